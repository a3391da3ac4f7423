header:
  - href: /#services
    label: { en: Services, no: Tjenester }
  - href: /#about
    label: { en: About, no: Om oss }
  - href: /compliance

footer:
  - title: { en: Services, no: Tjenester }
    items:
      - all: services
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
      - href: /contact

# The red link in the header, which also stands beside each enquiry form.
alarm:
  href: /incident
  label:
    en: Under attack?
    no: Under angrep?
