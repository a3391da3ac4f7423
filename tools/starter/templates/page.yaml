# yaml-language-server: $schema=../../../.generated/schemas/pages.json
# Delete the line `draft: true` to publish, and add the page to navigation.yaml or write `unlisted: true`.
# docs/sections.md has more sections to choose from.

draft: true
title:
  en: TITLE
  no: TITLE
summary:
  en: TODO one or two sentences for lists and search engines.
  no: TODO én eller to setninger til lister og søk.

sections:
  - type: text
    body:
      en: TODO what the page has to say
      no: TODO det siden skal fortelle

  - type: action
    title:
      en: Do you have a question?
      no: Lurer dere på noe?
    buttons:
      - href: /contact
