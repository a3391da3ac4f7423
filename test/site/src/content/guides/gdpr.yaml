order: 1
name: GDPR
title:
  en: "GDPR: what it asks of your systems"
  no: "GDPR: Dette kreves av systemene deres"
summary:
  en: Who GDPR covers in Norway, what it demands of security and breach reporting, and the five things to do first.
  no: Hvem GDPR gjelder for i Norge, hva som kreves av sikkerhet og melding om brudd, og de fem tingene dere bør gjøre først.
keywords:
  en: GDPR, personopplysningsloven, article 32, data breach, Datatilsynet, data processing agreement
  no: GDPR, personvernforordningen, personopplysningsloven, artikkel 32, avviksmelding, Datatilsynet, databehandleravtale

topic: compliance-support
status:
  en: Norwegian law
  no: Norsk lov

sections:
  - type: text
    id: status
    style: callout
    layout: chapter
    title:
      en: Norwegian law
      no: Norsk lov
    body:
      en: GDPR has applied in Norway since 20 July 2018. Personopplysningsloven § 1 makes it law, the rest of that act adds national rules, and Datatilsynet supervises both.
      no: Personvernforordningen (GDPR) har vært norsk lov siden 20. juli 2018, etter personopplysningsloven § 1. Resten av loven gir norske særregler, og Datatilsynet fører tilsyn med begge.

  - type: text
    id: covered
    layout: chapter
    title:
      en: Who is covered
      no: Hvem som er omfattet
    body:
      en: Practically every organisation in Norway.
      no: Så godt som alle virksomheter i Norge.

  - type: text
    id: asked
    layout: chapter
    title:
      en: What is asked
      no: Hva som kreves
    body:
      en: "### Know what you hold, and why"
      no: "### Vit hva dere har, og hvorfor"

  - type: points
    id: first-steps
    style: numbered
    layout: chapter
    title:
      en: The first five things to do
      no: Fem ting å gjøre først
    items:
      - title:
          en: List the systems
          no: List opp systemene
        text:
          en: For each, note whose data it holds, why, on what legal basis and for how long.
          no: "Én rad per system: hvem opplysningene gjelder, formål, grunnlag og lagringstid."
      - title:
          en: Delete what you no longer need
          no: Slett det dere ikke trenger
        text:
          en: Start with old exports, job applications and copies of production.
          no: Begynn med gamle uttrekk, jobbsøknader og kopier av produksjon.

  - type: list
    id: help
    layout: chapter
    title:
      en: Where we can help
      no: Dette kan vi hjelpe med
    items:
      - href: /services/security-architecture
        text:
          en: Compares your security with art. 32 and ranks what is missing.
          no: Vurderer sikkerheten deres mot art. 32 og rangerer det som mangler.
      - href: /services/development
        text:
          en: Follows personal data through an AI feature, from the user's question to the supplier and the logs.
          no: Følger personopplysningene gjennom en KI-funksjon, fra brukerens spørsmål til leverandør og logg.
    law:
      sources:
        en: Personopplysningsloven §§ 1, 2 and 4; GDPR arts. 4–6, 12–17, 28, 30, 32–35, 37, 44–46 and 83
        no: Personopplysningsloven §§ 1, 2 og 4; personvernforordningen art. 4–6, 12–17, 28, 30, 32–35, 37, 44–46 og 83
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
