# yaml-language-server: $schema=../../../.generated/schemas/services.json
# Delete the line `draft: true` to publish.

draft: true
order: 10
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
subtitle:
  en: TODO what the client gets, in a sentence
  no: TODO hva kunden får, i én setning
intro:
  title:
    en: TODO a heading
    no: TODO en overskrift
  body:
    en: TODO what you do, and how
    no: TODO hva dere gjør, og hvordan
audience:
  - en: TODO one line for each kind of client
    no: TODO én linje for hver type kunde
