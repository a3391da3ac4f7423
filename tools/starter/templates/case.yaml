# yaml-language-server: $schema=../../../.generated/schemas/cases.json
# Delete the line `draft: true` to publish. docs/sections.md has more sections to choose from.

draft: true
order: 1
icon: shield
title:
  en: TITLE
  no: TITLE
summary:
  en: TODO one or two sentences for lists and search engines.
  no: TODO én eller to setninger til lister og søk.
client:
  en: TODO the client, as they agree to be named
  no: TODO kunden, slik de vil bli omtalt
industry:
  en: TODO the industry
  no: TODO bransjen
months: 1
teamSize: 1
challenge:
  en: TODO the problem in a sentence
  no: TODO problemet i én setning
solution:
  en: TODO the solution in a sentence
  no: TODO løsningen i én setning
# The file names of the services that it used.
offerings: []
evidence: ""

sections:
  - type: text
    layout: beside
    title:
      en: TODO a heading
      no: TODO en overskrift
    body:
      en: TODO how things stood, what you chose, and how it went
      no: TODO slik sto det til, dette valgte dere, og slik gikk det

  - type: list
    of: related
    title:
      en: Services used
      no: Tjenester i oppdraget

  - type: form
