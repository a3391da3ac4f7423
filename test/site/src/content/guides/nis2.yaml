order: 2
name: NIS2
title:
  en: NIS2 for Norwegian organisations
  no: NIS2 for norske virksomheter
summary:
  en: How the EU's NIS2 directive reaches Norwegian firms, what it demands, and how it differs from digitalsikkerhetsloven.
  no: Hvordan EUs NIS2-direktiv berører norske selskaper, hva det krever, og hva som skiller det fra digitalsikkerhetsloven.
keywords:
  en: NIS2, NIS2 Norway, digitalsikkerhetsloven, article 21, essential entity, important entity, incident reporting
  no: NIS2, NIS2-direktivet, digitalsikkerhetsloven, artikkel 21, vesentlige virksomheter, viktige virksomheter, varslingsplikt

topic: compliance-support
status:
  en: EU law, not yet Norwegian law
  no: EU-rett, ennå ikke norsk lov

sections:
  - type: text
    id: status
    style: callout
    layout: chapter
    title:
      en: EU law, not yet Norwegian law
      no: EU-rett, ennå ikke norsk lov
    body:
      en: NIS2 was not yet Norwegian law when we last checked, and the EU was considering changes to it.
      no: NIS2 var ennå ikke norsk lov da vi sist sjekket, og EU hadde et forslag om endringer til behandling.

  - type: text
    id: covered
    layout: chapter
    title:
      en: Who is covered
      no: Hvem som er omfattet
    body:
      en: NIS2 binds you through an EU state's national law.
      no: NIS2 får virkning for dere gjennom nasjonal lov i et EU-land.

  - type: text
    id: asked
    layout: chapter
    title:
      en: What is asked
      no: Hva som kreves
    body:
      en: "### Management is accountable"
      no: "### Ledelsen har ansvaret"

  - type: points
    id: first-steps
    style: numbered
    layout: chapter
    title:
      en: The first five things to do
      no: Fem ting å gjøre først
    items:
      - title:
          en: Settle the scope
          no: Avklar om dere er omfattet
        text:
          en: Go through each company and country, and write down the conclusion.
          no: Gå gjennom hvert selskap og hvert land, og skriv ned konklusjonen.
      - title:
          en: Find your authority
          no: Finn riktig myndighet
        text:
          en: Read the national act, register where it tells you to, and get access to the reporting form.
          no: Les den nasjonale loven, registrer dere der den krever det, og skaff tilgang til varslingsskjemaet.

  - type: list
    id: help
    layout: chapter
    title:
      en: Where we can help
      no: Dette kan vi hjelpe med
    items:
      - href: /services/security-architecture
        text:
          en: Tests the ten measures against evidence, and gives the board a ranked plan.
          no: Kontrollerer de ti tiltakene mot dokumentasjonen og gir styret en prioritert plan.
      - href: /security-solutions/compliance-support
        text:
          en: Builds the routines and records that an authority or customer will ask for.
          no: Bygger rutinene og dokumentasjonen som tilsynet eller kunden vil be om.
    law:
      sources:
        en: Directive (EU) 2022/2555 (NIS2) arts. 2–4, 20, 21, 23, 26 and 32–34, recital 33, and Annexes I and II; Recommendation 2003/361/EC; digitalsikkerhetsloven § 8; digitalsikkerhetsforskriften §§ 1, 17 and 24
        no: Direktiv (EU) 2022/2555 (NIS2) art. 2–4, 20, 21, 23, 26 og 32–34, fortalepunkt 33 og vedlegg I og II; rekommandasjon 2003/361/EF; digitalsikkerhetsloven § 8; digitalsikkerhetsforskriften §§ 1, 17 og 24
      asOf: 2026-12-25

  - type: action
    title:
      en: Unsure what this means for you?
      no: Usikre på hva dette betyr for dere?
    lead:
      en: Describe it in a few lines. If we are not the right firm for the job, we will tell you.
      no: Beskriv det med noen få linjer. Er vi ikke de rette til jobben, sier vi fra.
    buttons:
      - label:
          en: Talk to us
          no: Snakk med oss
        href: /contact
      - href: /compliance/check
