# yaml-language-server: $schema=../../.generated/schemas/navigation.json
# The menus. An item without a label gets its page's title, and `all` lists every entry of a folder.

header:
  - href: /#services
    label: { en: Services, no: Tjenester }
  - href: /#about
    label: { en: About, no: Om oss }

footer:
  - title: { en: Services, no: Tjenester }
    items:
      - all: services
  - title: { en: Company, no: Selskapet }
    items:
      - href: /#about
        label: { en: About, no: Om oss }
      - href: /contact

startingPoints:
  - all: services
  - href: /contact
