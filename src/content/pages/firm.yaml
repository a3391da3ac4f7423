# yaml-language-server: $schema=../../../.generated/schemas/pages/firm.json

title:
  en: "{firm} in brief"
  no: Kort om {firm}
summary:
  en: "An Oslo cybersecurity consultancy since 2023: the key figures, the first three years and the rules we work by."
  no: "Rådgivere i cybersikkerhet i Oslo siden 2023: nøkkeltallene, de tre første årene og reglene vi jobber etter."
keywords:
  en: "{firm}, cybersecurity consultancy, Oslo, company facts, history"
  no: "{firm}, cybersikkerhet, konsulentselskap, Oslo, nøkkeltall, historie"

hero:
  title:
    en: "{firm} in brief"
    no: Kort om {firm}
  lead:
    en: We are four consultants in Oslo who design, test and watch over other organisations' systems. This is the page to forward when a colleague asks who we are.
    no: Vi er fire konsulenter i Oslo som designer, tester og overvåker systemene til andre virksomheter. Send denne siden videre når en kollega lurer på hvem vi er.

figures:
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
  - value: "5"
    label:
      en: Projects delivered
      no: Leverte prosjekter
    evidence: ""
  - value:
      en: 98%
      no: 98 %
    label:
      en: Client satisfaction
      no: Kundetilfredshet
    evidence: ""

timeline:
  title:
    en: The first three years
    no: De tre første årene
  lead:
    en: Each new service began as a client's next question.
    no: Hver ny tjeneste begynte med et spørsmål fra en kunde.
  evidence: ""
  items:
    - when: "2023"
      title:
        en: “Where would they get in?”
        no: «Hvor ville de kommet inn?»
      text:
        en: "The firm opens with two kinds of work: testing systems, and redrawing the parts that fail the test."
        no: "Selskapet starter med to slags oppdrag: å teste systemer, og å tegne om de delene som stryker."
    - when: "2024"
      title:
        en: “Who is watching at night?”
        no: «Hvem følger med om natten?»
      text:
        en: A test shows one week of the year. We add monitoring, endpoint protection and an on-call rota for the other fifty-one.
        no: En test viser én uke av året. For de andre 51 bygger vi opp overvåking, endepunktsikring og en vaktordning.
    - when: "2025"
      title:
        en: “Can we prove it?”
        no: «Kan vi dokumentere det?»
      text:
        en: Our clients' customers start asking about NIS2, ISO 27001 and where their prompts end up. Compliance support and AI security become services of their own.
        no: Kundene våre får spørsmål om NIS2, ISO 27001 og hva språkmodellene gjør med dataene. Etterlevelse og KI-sikkerhet blir egne tjenester.

values:
  title:
    en: Four rules you can hold us to
    no: Fire regler vi kan måles på
  items:
    - icon: user-check
      title:
        en: Whoever scopes it does it
        no: Den dere møter, gjør jobben
      text:
        en: The consultant at the first meeting is named in the contract, and is replaced only if you agree.
        no: Konsulenten fra det første møtet står med navn i avtalen og byttes bare ut hvis dere sier ja.
    - icon: receipt-text
      title:
        en: The price comes first
        no: Prisen kommer først
      text:
        en: Scope, price and what is left out are in writing before a project starts. Extra work waits for your yes.
        no: Omfang, pris og det som ikke er med, avtales skriftlig før prosjektet starter. Tillegg må dere godkjenne på forhånd.
    - icon: phone-call
      title:
        en: Bad news goes by phone
        no: Dårlige nyheter tar vi på telefon
      text:
        en: You hear of a critical finding on the day we make it. The same goes for a mistake of our own.
        no: Kritiske funn får dere høre om samme dag. Det samme gjelder feil vi gjør selv.
    - icon: eraser
      title:
        en: We hand back the keys
        no: Vi leverer tilbake nøklene
      text:
        en: On the last day you get a list of every account, key and firewall opening we used, so that you can check each is closed.
        no: Siste dag får dere en liste over alle kontoer, nøkler og brannmuråpninger vi har brukt, så dere kan sjekke at de er stengt.

highlights:
  title:
    en: Design it, test it, watch it
    no: Design, testing og overvåking
  lead:
    en: Three services that show the range of the work.
    no: Tre tjenester som viser spennet i det vi gjør.
  items:
    - href: /services/security-architecture
      text:
        en: We map the routes from a laptop to your most valuable data, then close the first of them with your engineers.
        no: Vi kartlegger veiene fra en PC til de viktigste dataene, og stenger de første sammen med utviklerne deres.
    - href: /services/cloud-security-pentesting
      text:
        en: We read how your cloud accounts are set up, then attack them to see which mistakes link together.
        no: Vi leser oppsettet av skykontoene og angriper dem etterpå, for å se hvilke feil som kan kjedes sammen.
    - href: /security-solutions/security-monitoring
      text:
        en: We follow your identity, cloud and network logs. At night, automatic containment acts first and wakes the consultant on call.
        no: Vi følger loggene fra innlogging, sky og nettverk. Om natten griper automatikken inn først og vekker den som har vakt.
