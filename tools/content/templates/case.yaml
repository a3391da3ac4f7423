# yaml-language-server: $schema=../../../.generated/schemas/cases.json
# Delete the line `draft: true` to publish.

draft: true
order: 1
icon: shield
title:
  en: TITLE
  no: TITLE
summary:
  en: TODO one or two sentences for lists and search engines.
  no: TODO én eller to setninger til lister og søk.
keywords:
  en: TODO a few search words, with commas between
  no: TODO noen søkeord, med komma mellom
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
problem:
  title:
    en: TODO a heading
    no: TODO en overskrift
  body:
    en: TODO how things stood
    no: TODO slik sto det til
decisions:
  title:
    en: TODO a heading
    no: TODO en overskrift
  items:
    - title:
        en: TODO a decision
        no: TODO et valg
      text:
        en: TODO why
        no: TODO hvorfor
outcome:
  title:
    en: TODO a heading
    no: TODO en overskrift
  body:
    en: TODO how it went
    no: TODO slik gikk det
results:
  - value: "0"
    label:
      en: TODO what was measured
      no: TODO hva som ble målt
    text:
      en: TODO how
      no: TODO hvordan
technologies:
  - TODO a product
offerings: []
evidence: ""
