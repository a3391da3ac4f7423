title:
  en: "{firm} in brief"
  no: Kort om {firm}
summary:
  en: "An Oslo cybersecurity consultancy since 2023: the key figures, the first three years and the rules we work by."
  no: "Rådgivere i cybersikkerhet i Oslo siden 2023: nøkkeltallene, de tre første årene og reglene vi jobber etter."
keywords:
  en: "{firm}, cybersecurity consultancy, Oslo, company facts, history"
  no: "{firm}, cybersikkerhet, konsulentselskap, Oslo, nøkkeltall, historie"

sections:
  - type: hero
    title:
      en: "{firm} in brief"
      no: Kort om {firm}
    lead:
      en: We are four consultants in Oslo who design, test and monitor security for other organisations.
      no: Vi er fire konsulenter i Oslo som hjelper virksomheter med å sikre, teste og overvåke IT-systemene sine.

  - type: figures
    tone: dark
    eyebrow:
      en: In figures
      no: Nøkkeltall
    items:
      - value: "2023"
        label:
          en: Founded in Oslo
          no: Etablert i Oslo
        evidence: ""
      - value: 2+
        label:
          en: Years in business
          no: År i drift
        evidence: ""

  - type: points
    style: steps
    title:
      en: The first three years
      no: De tre første årene
    lead:
      en: Each new service began with a question from a client.
      no: Hver ny tjeneste begynte med et spørsmål fra en kunde.
    evidence: ""
    items:
      - label: "2023"
        title:
          en: “Where could someone break in?”
          no: «Hvor kan noen bryte seg inn?»
        text:
          en: "The firm opens with two kinds of work: testing systems, and redesigning the parts that fail the test."
          no: "Vi starter med to typer oppdrag: å teste systemer og å bygge om det som ikke holder mål."
      - label: "2024"
        title:
          en: “Who is watching at night?”
          no: «Hvem følger med om natten?»
        text:
          en: A test covers only one week of the year.
          no: En test dekker bare én uke av året.
    isClaim: true

  - type: points
    layout: beside
    title:
      en: Four rules you can hold us to
      no: Fire ting vi lover dere
    items:
      - icon: user-check
        title:
          en: The person you meet does the work
          no: Den dere møter, gjør jobben
        text:
          en: The consultant at the first meeting is named in the contract, and is replaced only if you agree.
          no: Konsulenten fra det første møtet står med navn i avtalen og byttes bare ut hvis dere sier ja.
      - icon: receipt-text
        title:
          en: You know the price before we start
          no: Dere vet prisen før vi begynner
        text:
          en: We agree in writing what the project covers, what it leaves out and what it costs.
          no: Omfang, pris og det som ikke er med, avtales skriftlig før prosjektet starter.

  - type: list
    style: cards
    title:
      en: We design, test and monitor
      no: Design, testing og overvåking
    lead:
      en: These three services show the range of our work.
      no: Disse tre tjenestene viser bredden i det vi gjør.
    items:
      - href: /services/security-architecture
        text:
          en: We map how an attacker could get from a laptop to your most valuable data.
          no: Vi kartlegger hvordan en angriper kan komme seg fra en PC til de viktigste dataene.
      - href: /services/development
        text:
          en: We review how your cloud accounts are set up, then attack them to see which mistakes an intruder could combine.
          no: Vi går gjennom skyoppsettet og angriper det etterpå, for å se hvilke feil en inntrenger kan kombinere.

  - type: action
    title:
      en: Tell us what you need to protect
      no: Fortell oss hva dere må beskytte
    lead:
      en: Describe it in a few lines. If we are not the right firm for the job, we will tell you.
      no: Beskriv det med noen få linjer. Er vi ikke de rette til jobben, sier vi fra.
    buttons:
      - label:
          en: Talk to us
          no: Snakk med oss
        href: /contact
      - label:
          en: View our services
          no: Se tjenestene våre
        href: /services
