# yaml-language-server: $schema=../../../.generated/schemas/services.json
# Delete the line `draft: true` to publish. docs/sections.md has more sections to choose from.

draft: true
order: 10
icon: shield
title:
  en: TITLE
  no: TITLE
summary:
  en: TODO one or two sentences for lists and search engines.
  no: TODO én eller to setninger til lister og søk.

sections:
  - type: hero
    buttons:
      - href: "#contact"
        label:
          en: Discuss your needs
          no: Fortell oss hva dere trenger

  - type: text
    title:
      en: TODO a heading
      no: TODO en overskrift
    body:
      en: TODO what you do, and how
      no: TODO hva dere gjør, og hvordan

  - type: list
    of: related
    title:
      en: In practice
      no: I praksis

  - type: form
