# yaml-language-server: $schema=../../../.generated/schemas/pages.json

title: { en: Services, no: Tjenester }
summary:
  en: What {firm} can do for you, and who each service is for.
  no: Hva {firm} kan gjøre for dere, og hvem hver tjeneste passer for.

sections:
  - type: list
    of: services
    layout: hidden-title
    title: { en: All services, no: Alle tjenester }

  - type: list
    of: solutions
    title: { en: Solutions, no: Løsninger }

  - type: action
    title: { en: "Not sure what you need?", no: "Usikre på hva dere trenger?" }
    buttons:
      - href: /contact
        label: { en: Talk to us, no: Snakk med oss }
