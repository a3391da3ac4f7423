# yaml-language-server: $schema=../../.generated/schemas/navigation.json
# The menus. An item without a label gets its page's title, and `all` lists every entry of a folder.
# A list, such as /news, is shown once it has an entry.

header:
  - href: /services
  - href: /#about
    label: { en: About, no: Om oss }
  - href: /cases
  - href: /news
  - href: /compliance
  - href: /careers

# The red link in the header, which also stands beside each enquiry form.
alarm:
  href: /incident
  label: { en: "Under attack?", no: "Under angrep?" }

footer:
  - title: { en: Services, no: Tjenester }
    items:
      - all: services
      - all: solutions
  - title: { en: Guidance, no: Veiledning }
    items:
      - href: /incident
      - href: /compliance
      - all: guides
      - href: /compliance/check
  - title: { en: Company, no: Selskapet }
    items:
      - href: /#about
        label: { en: About, no: Om oss }
      - href: /cases
      - href: /testimonials
      - href: /news
      - href: /careers
      - href: /contact

# Offered on the 404 page, after an enquiry, and when a search finds nothing.
startingPoints:
  - all: services
  - href: /contact
