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

sections:
  - type: hero
    title:
      en: "{firm} in brief"
      no: Kort om {firm}
    lead:
      en: We are four consultants in Oslo who design, test and monitor security for other organisations. Forward this page when a colleague asks who we are.
      no: Vi er fire konsulenter i Oslo som hjelper virksomheter med å sikre, teste og overvåke IT-systemene sine. Send denne siden videre når en kollega lurer på hvem vi er.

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
          en: Years of 24/7 monitoring
          no: År med døgnovervåking
        evidence: ""
      - value: "5"
        label:
          en: Major projects completed
          no: Store prosjekter fullført
        evidence: ""
      - value:
          en: 98%
          no: 98 %
        label:
          en: Client satisfaction
          no: Kundetilfredshet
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
          en: "We start out with two kinds of work: testing systems, and redesigning the parts that fail the test."
          no: "Vi starter med to typer oppdrag: å teste systemer og å bygge om det som ikke holder mål."
      - label: "2024"
        title:
          en: “Who is watching at night?”
          no: «Hvem følger med om natten?»
        text:
          en: A test covers only a few weeks of the year. To cover the rest, we add round-the-clock monitoring, endpoint protection and an on-call rota.
          no: En test dekker bare noen få uker av året. For å dekke resten bygger vi opp døgnovervåking, endepunktsikring og en vaktordning.
      - label: "2025"
        title:
          en: “Can we prove it?”
          no: «Kan vi dokumentere det?»
        text:
          en: Our clients' customers start asking about NIS2, ISO 27001 and what AI tools do with their data. Compliance support and AI security become services of their own.
          no: Kundene våre får spørsmål om NIS2, ISO 27001 og hva KI-verktøyene gjør med dataene. Etterlevelse og KI-sikkerhet blir egne tjenester.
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
          en: We agree in writing what the project covers, what it leaves out and what it costs. We do no extra work without your approval.
          no: Vi avtaler skriftlig hva prosjektet omfatter, hva som ikke er med, og hva det koster. Vi gjør ikke tilleggsarbeid uten at dere har godkjent det.
      - icon: phone-call
        title:
          en: We phone you with bad news
          no: Dårlige nyheter tar vi på telefon
        text:
          en: If we find something critical, or make a mistake ourselves, we tell you the same day.
          no: Hvis vi finner noe kritisk eller gjør en feil selv, ringer vi dere samme dag.
      - icon: eraser
        title:
          en: We hand back the keys
          no: Vi leverer tilbake nøklene
        text:
          en: When the project ends, you get a list of every account, key and firewall opening we used, so that you can check that our access is gone.
          no: Når oppdraget er over, får dere en liste over alle kontoer, nøkler og brannmuråpninger vi har brukt, så dere kan kontrollere at tilgangen vår er borte.

  - type: list
    style: cards
    title:
      en: We design, test and monitor
      no: Vi designer, tester og overvåker
    lead:
      en: These three services show the range of our work.
      no: Disse tre tjenestene viser bredden i det vi gjør.
    items:
      - href: /services/security-architecture
        text:
          en: We map how an attacker could get from a laptop to your most valuable data. Then we close the first of those routes with your engineers.
          no: Vi kartlegger hvordan en angriper kan komme seg fra en PC til de viktigste dataene. Så tetter vi de første hullene sammen med utviklerne deres.
      - href: /services/cloud-security-pentesting
        text:
          en: We review how your cloud accounts are set up, then attack them to see which mistakes an intruder could combine.
          no: Vi går gjennom skyoppsettet og angriper det etterpå, for å se hvilke feil en inntrenger kan kombinere.
      - href: /security-solutions/security-monitoring
        text:
          en: We monitor your sign-in, cloud and network logs. At night, obvious attacks are stopped automatically, and the consultant on call is woken.
          no: Vi overvåker loggene fra innlogging, sky og nettverk. Om natten blir åpenbare angrep stanset automatisk, og konsulenten som har vakt, blir vekket.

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
