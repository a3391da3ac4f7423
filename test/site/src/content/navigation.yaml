# yaml-language-server: $schema=../../.generated/schemas/navigation.json
# The menus. An item without a label gets its page's title, and `all` lists every entry of a folder.
# An item whose page is deleted is left out.

header:
  - href: /services
  - href: /about
    label: { en: About, no: Om oss }
  - href: /cases
    label: { en: Cases, no: Kundehistorier }
  - href: /testimonials
    label: { en: Testimonials, no: Uttalelser }
  - href: /news
  - href: /faq
    label: { en: FAQ, no: Spørsmål }
  - href: /careers

# The red link in the header, which also stands beside each enquiry form.
alarm:
  href: /incident
  label:
    en: Under attack?
    no: Under angrep?

footer:
  - title: { en: Services, no: Tjenester }
    items:
      - all: services
      - href: /services
        label: { en: All services, no: Alle tjenester }
  - title: { en: Solutions, no: Løsninger }
    items:
      - all: solutions
  - title: { en: Guidance, no: Veiledning }
    items:
      - href: /incident
      - href: /compliance
      - all: guides
      - href: /compliance/check
      - href: /estimate
      - href: /sample-report
      - href: /faq
  - title: { en: Company, no: Selskapet }
    items:
      - href: /about
      - href: /about-{slug}
      - href: /cases
      - href: /testimonials
      - href: /news
      - href: /careers
      - href: /supplier-facts
      - href: /other-projects
      - href: /#contact
        label: { en: Contact, no: Kontakt }

legal:
  - all: documents
  - href: /trust
  - href: /brand-assets

# Offered on the 404 page, after an enquiry, and when a search finds nothing.
startingPoints:
  - href: /services
  - href: /incident
  - href: /compliance
  - href: /news
  - href: /faq
  - href: /contact

# Its day is past, so only a test that sets the clock back sees it.
notice:
  text:
    en: Our ransomware webinar is on 5 June. Save a seat
    no: Webinaret om løsepengevirus er 5. juni. Sikre deg plass
  href: /contact
  until: 2020-06-05

notFoundNote:
  en: Did you forget to add the page to the router?
  no: Har du glemt å legge siden til i ruteren?
