order: 1
icon: layers
title:
  en: Security architecture
  no: Sikkerhetsarkitektur
summary:
  en: Zero-trust designs that your own engineers can build, run and explain to an auditor.
  no: Zero trust-arkitektur som dere selv kan bygge, drifte og forklare for en revisor.
keywords:
  en: security architecture, zero trust, network segmentation, identity, threat modelling
  no: sikkerhetsarkitektur, zero trust, nulltillit, segmentering, tilgangsstyring, trusselmodellering
subtitle:
  en: We design your systems so that one stolen password can do only limited damage.
  no: Vi utformer systemene slik at ett stjålet passord bare kan gjøre begrenset skade.

technologies:
  - Microsoft Entra ID
  - Okta

useCases:
  - title:
      en: A bank wants to be your customer
      no: En bank vil bli kunde
    text:
      en: You need to show how its data is kept apart from everyone else's.
      no: Dere må vise hvordan bankens data holdes adskilt fra alle andres.
  - title:
      en: The data centre is closing
      no: Datasenteret skal legges ned
    text:
      en: You want to move to the cloud without copying a network where everything can reach everything.
      no: Dere vil til skyen uten å ta med et flatt nettverk der alle systemer har tilgang til hverandre.
covers:
  - en: Threat model
    no: Trusselmodell
  - en: Identity
    no: Identitet

sections:
  - type: hero
    buttons:
      - label:
          en: Discuss your needs
          no: Fortell oss hva dere trenger
        href: '#contact'
    facts:
      - label:
          en: How long it takes
          no: Varighet
        value:
          en: 8–12 weeks to a tested design
          no: 8–12 uker til et ferdig utprøvd design
      - label:
          en: When we can start
          no: Oppstart
        value:
          en: Usually within four weeks
          no: Vanligvis innen fire uker
      - label:
          en: How it is priced
          no: Prismodell
        value:
          en: Fixed price for the design, day rate for building it
          no: Fastpris for designet, dagpris for innføringen
    isClaim: true
    evidence: ""

  - type: text
    title:
      en: Most systems were never designed. They grew.
      no: De fleste IT-miljøer har vokst fram uten en plan
    body:
      en: A test server was connected to production.
      no: En testserver ble koblet til produksjon.
    box:
      title:
        en: Who it is for
        no: Hvem det passer for
      items:
        - en: SaaS companies whose first large customer has asked how its data is kept apart from other customers' data.
          no: SaaS-selskaper som har fått spørsmål fra sin første store kunde om hvordan kundenes data holdes adskilt.
        - en: Organisations about to move to the cloud, or to merge two networks.
          no: Virksomheter som skal flytte til skyen eller slå sammen to nettverk.

  - type: diagram
    style: zones
    title:
      en: Four zones, and a different key to each
      no: Fire soner med hver sin nøkkel
    lead:
      en: Most of our designs start from these four zones.
      no: Vi tar som regel utgangspunkt i disse fire sonene.
    items:
      - title:
          en: Workplace
          no: Arbeidsflate
        text:
          en: Email, chat and documents. Assume that someone here will fall for phishing.
          no: E-post, chat og dokumenter. Regn med at noen her blir lurt av phishing.
        label:
          en: A passkey on a company-managed device
          no: Passnøkkel på en enhet dere administrerer
      - title:
          en: Production
          no: Produksjon
        text:
          en: The services that customers use. They can be changed only through the release pipeline.
          no: Tjenestene kundene bruker. De kan bare endres gjennom pipelinen.
        label:
          en: Reviewed, signed release
          no: Godkjent og signert versjon
      - title:
          en: Data
          no: Data
        text:
          en: Databases and file storage. No person has permanent access.
          no: Databaser og fillagring. Ingen personer har permanent tilgang.
        label:
          en: A service identity for each customer
          no: Egen tjenesteidentitet for hver kunde
      - title:
          en: Keys and backups
          no: Nøkler og sikkerhetskopier
        text:
          en: Everything you need to rebuild after an attack, kept in a separate account.
          no: Alt dere trenger for å komme i drift igjen etter et angrep, lagret på en egen konto.
        label:
          en: Two people, and for one hour only
          no: To personer sammen, og bare i én time

  - type: points
    style: checklist
    layout: beside
    title:
      en: What we design
      no: Dette designer vi
    items:
      - title:
          en: Threat model
          no: Trusselmodell
        text:
          en: We work out who would attack you, what they want, and their three shortest routes to it.
          no: Vi finner ut hvem som kan tenkes å angripe dere, hva de er ute etter, og hvilke tre veier dit som er kortest.
      - title:
          en: Identity
          no: Identitet
        text:
          en: All users are in one directory, sign-in resists phishing, and access ends when someone leaves.
          no: Alle brukere ligger i én katalog, innloggingen tåler phishing, og tilgangene fjernes når noen slutter.

  - type: points
    style: tiles
    title:
      en: Six ways to start
      no: Seks steder å begynne
    lead:
      en: You can order each one separately.
      no: Dere kan bestille dem hver for seg.
    items:
      - title:
          en: Design review
          no: Designgjennomgang
        text:
          en: We spend a week reviewing your design before the code is written.
          no: Vi bruker en uke på å gå gjennom løsningsskissene før koden blir skrevet.
      - title:
          en: Replacing the VPN
          no: Utfasing av VPN
        text:
          en: Staff get access to single applications instead of the whole network.
          no: De ansatte får tilgang til enkeltapplikasjoner i stedet for hele nettverket.

  - type: points
    style: numbered
    layout: beside
    title:
      en: Four parts in every design
      no: Fire byggeklosser vi alltid har med
    items:
      - title:
          en: One register of identities
          no: Ett identitetsregister
        text:
          en: Every person, device and service is registered in one place.
          no: Alle personer, enheter og tjenester er registrert på ett sted.
      - title:
          en: One set of access rules
          no: Ett sett med tilgangsregler
        text:
          en: The rules are kept in version control and reviewed like any other code.
          no: Reglene ligger i versjonskontroll og godkjennes på samme måte som annen kode.

  - type: points
    style: steps
    tone: dark
    title:
      en: From whiteboard to production
      no: Fra tavle til produksjon
    items:
      - label:
          en: Week 1
          no: Uke 1
        title:
          en: Name what matters
          no: Finn verdiene
        text:
          en: Management lists the five things that must not be lost or leaked.
          no: Ledelsen peker ut de fem verdiene som ikke må gå tapt eller komme på avveie.
      - label:
          en: Weeks 2–3
          no: Uke 2–3
        title:
          en: Map what exists
          no: Kartlegg
        text:
          en: We read your configuration and traffic logs, since old diagrams may be out of date.
          no: Vi går gjennom konfigurasjon og trafikklogger, for gamle skisser kan være utdaterte.
      - label:
          en: Week 4
          no: Uke 4
        title:
          en: Trace the routes
          no: Finn angrepsveiene
        text:
          en: With your engineers, we trace how an attacker could get from a laptop to each of the five.
          no: Sammen med utviklerne finner vi ut hvordan en angriper kan komme fra en PC til hver av de fem verdiene.
      - label:
          en: Weeks 5–7
          no: Uke 5–7
        title:
          en: Choose a design
          no: Velg løsning
        text:
          en: You get two options for each decision, with the running cost of both.
          no: Dere får to alternativer for hvert valg, med driftskostnaden for begge.
      - label:
          en: Weeks 8–11
          no: Uke 8–11
        title:
          en: Build a pilot
          no: Bygg en pilot
        text:
          en: We move one real service to the new design. The move can be undone.
          no: Vi flytter én av tjenestene deres til det nye designet. Endringen kan rulles tilbake.
      - label:
          en: Week 12
          no: Uke 12
        title:
          en: Hand over
          no: Ta over selv
        text:
          en: Your team moves the second service while we watch.
          no: Teamet deres flytter tjeneste nummer to mens vi ser på.

  - type: points
    title:
      en: What you get
      no: Dette får dere
    items:
      - title:
          en: Map of attack routes
          no: Kart over angrepsveier
        text:
          en: It shows today's routes to your five most important assets, and where the design blocks each one.
          no: Kartet viser hvordan en angriper i dag kan nå de fem viktigste verdiene deres, og hvor designet stenger veien.
      - title:
          en: Decision records
          no: Beslutningslogg
        text:
          en: Each decision gets one page, which also says what we turned down and why.
          no: Hvert valg beskrives på én side, sammen med alternativet vi forkastet og grunnen til det.
    box:
      title:
        en: What is not included
        no: Dette inngår ikke
      items:
        - en: Licences and hardware. We design around what you own where we can.
          no: Lisenser og maskinvare. Vi bygger på det dere har, så langt det går.
        - en: Running the finished systems. Your team or your IT provider does that.
          no: Drift av løsningen. Det gjør dere selv eller driftspartneren deres.
      mark: cross

  - type: points
    style: ruled
    layout: beside
    title:
      en: What you gain
      no: Dette oppnår dere
    items:
      - label:
          en: In an attack
          no: Under et angrep
        title:
          en: The damage is limited
          no: Skaden blir begrenset
        text:
          en: You rebuild one zone instead of every system in the company.
          no: Dere må gjenopprette én sone, ikke alle systemene i virksomheten.
      - label:
          en: In sales
          no: I salgsarbeidet
        title:
          en: Customers get a clear answer
          no: Kundene får et klart svar
        text:
          en: One diagram shows every customer who asks how their data is kept apart.
          no: Den samme skissen viser alle som spør, hvordan dataene deres holdes adskilt.

  - type: tags
    layout: half
    title:
      en: Technologies
      no: Teknologi

  - type: points
    style: glossary
    layout: half
    title:
      en: Frameworks
      no: Rammeverk
    items:
      - title:
          en: ISO 27001
          no: ISO 27001
        text:
          en: Each decision record names the Annex A controls that it meets.
          no: Beslutningsloggen viser hvilke tiltak i vedlegg A hvert valg dekker.
      - title:
          en: NIST CSF
          no: NIST CSF
        text:
          en: We use it to check that the design covers detection and recovery as well as protection.
          no: Vi bruker det til å sjekke at designet dekker deteksjon og gjenoppretting, ikke bare beskyttelse.

  - type: list
    layout: half
    title:
      en: Compare with related services
      no: Sammenlign med lignende tjenester
    items:
      - href: /services/security-architecture
        text:
          en: A gap assessment measures you against a standard and lists what is missing.
          no: En gap-analyse måler dere mot en standard og viser hva som mangler.

  - type: list
    of: related
    count: 2
    layout: half
    title:
      en: In practice
      no: I praksis

  - type: form
    title:
      en: Tell us what must never leak
      no: Fortell oss hva som aldri må komme på avveie
    lead:
      en: Tell us which system it is and roughly how it is hosted.
      no: Skriv hvilket system det gjelder, og litt om hvordan det driftes.
