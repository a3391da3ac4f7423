# yaml-language-server: $schema=../../../.generated/schemas/services.json

order: 1
icon: layers
image:
  drawing: zones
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
  - Keycloak
  - FIDO2
  - AWS Organizations
  - Azure Policy
  - Terraform
  - Kubernetes
  - Cilium
  - Open Policy Agent
  - HashiCorp Vault
  - WireGuard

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
  - title:
      en: After a breach
      no: Etter et datainnbrudd
    text:
      en: You want to rebuild so that nobody can get in the same way again.
      no: Dere vil bygge opp systemene slik at ingen kommer inn samme vei igjen.
covers:
  - en: Threat model
    no: Trusselmodell
  - en: Identity
    no: Identitet
  - en: Privileged access
    no: Privilegert tilgang
  - en: Segmentation
    no: Segmentering
  - en: Cloud accounts
    no: Skykontoer
  - en: Passwords and keys
    no: Passord og nøkler
  - en: Build pipeline
    no: CI/CD-pipeline
  - en: Logging and recovery
    no: Logging og gjenoppretting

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
          en: 8–12 weeks until you have a tested design
          no: 8–12 uker fram til designet er ferdig utprøvd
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
      en: Most IT environments have grown without a plan
      no: De fleste IT-miljøer har vokst fram uten en plan
    body:
      en: |
        A test server was connected to production. A supplier was given a VPN account in 2019. The pipeline that
        releases your code got administrator rights, because that was the quickest way to get it working. Each choice
        was sensible at the time. Together, they let an attacker get from one employee's laptop to the customer
        database.

        We map these routes, agree with you which must be closed, and work out how to close them with as few changes as
        possible. Then we build the first part with your engineers, so that the design has been tried in production
        before we leave.
      no: |
        En testserver ble koblet til produksjon. En leverandør fikk VPN-konto i 2019. Pipelinen som ruller ut koden,
        fikk administratorrettigheter fordi det løste et problem. Hvert valg var fornuftig der og da. Til sammen gjør de
        at en angriper kan komme seg fra PC-en til én ansatt og helt inn i kundedatabasen.

        Vi kartlegger disse angrepsveiene, blir enige med dere om hvilke som må stenges, og finner ut hvordan det kan
        gjøres med færrest mulig endringer. Så bygger vi den første delen sammen med utviklerne deres, slik at designet
        er prøvd i produksjon før vi avslutter.
    box:
      title:
        en: Who it is for
        no: Hvem det passer for
      items:
        - en: SaaS companies whose first large customer has asked how its data is kept apart from other customers' data.
          no: SaaS-selskaper som har fått spørsmål fra sin første store kunde om hvordan kundenes data holdes adskilt.
        - en: Organisations about to move to the cloud, or to merge two networks.
          no: Virksomheter som skal flytte til skyen eller slå sammen to nettverk.
        - en: Teams whose penetration tests reveal the same weakness every time.
          no: Team som får påvist den samme svakheten i hver penetrasjonstest.

  - type: diagram
    style: zones
    title:
      en: Four zones, and a different key to each
      no: Fire soner med hver sin nøkkel
    lead:
      en: Most of our designs start from these four zones. Access to one zone is never enough to enter the next.
      no: Vi tar som regel utgangspunkt i disse fire sonene. Tilgang til én sone er aldri nok til å komme inn i den neste.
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
          en: A reviewed and signed release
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
          en: Two people together, for one hour only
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
          en: We work out who would attack you, what they want, and the three shortest routes they could take to get it.
          no: Vi finner ut hvem som kan tenkes å angripe dere, hva de er ute etter, og hva som er de tre korteste veiene dit.
      - title:
          en: Identity
          no: Identitet
        text:
          en: All users are in one directory, sign-in is phishing-resistant, and access ends when someone leaves.
          no: Alle brukere ligger i én katalog, innloggingen er sikret mot phishing, og tilgangene fjernes når noen slutter.
      - title:
          en: Privileged access
          no: Privilegert tilgang
        text:
          en: Administrator rights are granted on request, are logged, and expire after a few hours.
          no: Administratorrettigheter gis på forespørsel, logges og utløper etter noen timer.
      - title:
          en: Segmentation
          no: Segmentering
        text:
          en: We divide the network into segments. The rules are based on your real traffic, so normal work carries on when they take effect.
          no: Vi deler opp nettverket etter regler som bygger på den faktiske trafikken, så driften går som normalt når de slås på.
      - title:
          en: Cloud accounts
          no: Skykontoer
        text:
          en: Accounts are separated so that a mistake in the test environment cannot affect production.
          no: Kontoene skilles fra hverandre, slik at en feil i testmiljøet ikke kan ramme produksjon.
      - title:
          en: Passwords and keys
          no: Passord og nøkler
        text:
          en: The credentials that your systems use expire quickly, and you have practised replacing them.
          no: Nøklene systemene bruker, har kort levetid, og dere har øvd på å bytte dem.
      - title:
          en: Build pipeline
          no: CI/CD-pipeline
        text:
          en: No single person or access token can put code into production.
          no: Ingen kan sette kode i produksjon alene, heller ikke med en stjålet tilgangsnøkkel.
      - title:
          en: Logging and recovery
          no: Logging og gjenoppretting
        text:
          en: Even an intruder with administrator rights cannot delete your logs and backups.
          no: Selv en inntrenger med administratorrettigheter får ikke slettet logger og sikkerhetskopier.

  - type: points
    style: tiles
    title:
      en: Six ways to start
      no: Seks oppdrag å begynne med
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
          en: Staff get access to individual applications instead of the whole network. We move one team at a time.
          no: De ansatte får tilgang til enkeltapplikasjoner i stedet for hele nettverket. Vi flytter ett team om gangen.
      - title:
          en: Cloud landing zone
          no: Landingssone i skyen
        text:
          en: We set up cloud accounts, security rules and logging as Terraform code in your repository.
          no: Vi setter opp skykontoer, sikkerhetsregler og logging som Terraform-kode i deres eget repo.
      - title:
          en: Separating customers' data
          no: Adskilte kundedata
        text:
          en: One customer cannot see another's data, even if a developer forgets a filter in a query.
          no: Ingen kunde får se andres data, selv om en utvikler glemmer et filter i en spørring.
      - title:
          en: Directory clean-up
          no: Opprydding i AD
        text:
          en: We tidy up an Active Directory that has been growing for twenty years, and divide administrator rights into tiers.
          no: Vi rydder i et Active Directory-miljø som har fått vokse i tjue år, og deler administratorrettighetene inn i nivåer.
      - title:
          en: Merger plan
          no: Plan for fusjon
        text:
          en: We settle which systems can be connected on day one, and which must be checked first.
          no: Vi avklarer hvilke systemer som kan kobles sammen fra første dag, og hvilke som må undersøkes først.

  - type: points
    style: numbered
    layout: beside
    title:
      en: Four building blocks in every design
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
      - title:
          en: An access check at every system
          no: Tilgangskontroll foran hvert system
        text:
          en: Each request is checked against the rules, and there is no way around the check.
          no: Hver forespørsel sjekkes mot reglene, og det finnes ingen vei utenom.
      - title:
          en: A log of every access request
          no: Logg over alle tilgangsforsøk
        text:
          en: Each granted or refused request is logged, and the log is stored outside the zone it covers.
          no: Både godkjente og avviste forsøk logges, og loggen lagres utenfor sonen den gjelder.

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
          en: Identify key assets
          no: Pek ut verdiene
        text:
          en: Management lists the five assets that must not be lost or leaked.
          no: Ledelsen velger de fem verdiene som ikke må gå tapt eller komme på avveie.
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
          en: With your engineers, we trace how an attacker could get from a laptop to each of the five assets.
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
      - title:
          en: Working code
          no: Kode som er i drift
        text:
          en: The infrastructure code and access rules from the pilot are in your own repository.
          no: Infrastrukturkoden og tilgangsreglene fra piloten ligger i deres eget repo.
      - title:
          en: Migration plan
          no: Migreringsplan
        text:
          en: It lists the remaining services, starting with those where a week's work removes the most risk.
          no: Planen tar for seg resten av tjenestene og begynner der en ukes arbeid reduserer risikoen mest.
    box:
      title:
        en: What is not included
        no: Dette inngår ikke
      items:
        - en: Licences and hardware. We design around what you own where we can.
          no: Lisenser og maskinvare. Vi bygger på det dere har, så langt det går.
        - en: Running the finished systems. Your team or your IT provider does that.
          no: Drift av løsningen. Det gjør dere selv eller driftspartneren deres.
        - en: Safety systems in industrial plants. We leave them out of the design.
          no: Nødavstengingssystemer i industrianlegg. Dem holder vi utenfor designet.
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
          no: Dere trenger bare å gjenopprette én sone, ikke alle systemene i virksomheten.
      - label:
          en: In sales
          no: I salgsarbeidet
        title:
          en: Customers get a clear answer
          no: Kundene får et klart svar
        text:
          en: When customers ask how their data is kept apart, you can answer with one diagram.
          no: Når kundene spør hvordan dataene holdes adskilt, kan dere svare med én skisse.
      - label:
          en: In development
          no: I utviklingen
        title:
          en: The safe way is quickest
          no: Det går raskest å gjøre det sikkert
        text:
          en: A new service gets its sign-in and logging ready-made from a template.
          no: Nye tjenester får innlogging og logging ferdig satt opp fra en mal.
      - label:
          en: In the budget
          no: I budsjettet
        title:
          en: You see which tools you can drop
          no: Dere ser hvilke verktøy som er overflødige
        text:
          en: If a tool blocks none of the attack routes on the map, you can cancel it.
          no: Et verktøy som ikke stenger noen av angrepsveiene på kartet, kan sies opp.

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
          en: Each decision record names the Annex A controls that the decision meets.
          no: Beslutningsloggen viser hvilke tiltak i vedlegg A hvert valg dekker.
      - title:
          en: NIST CSF
          no: NIST CSF
        text:
          en: We use it to check that the design covers detection and recovery as well as protection.
          no: Vi bruker rammeverket til å sjekke at designet dekker deteksjon og gjenoppretting, ikke bare beskyttelse.
      - title:
          en: Zero Trust
          no: Zero Trust
        text:
          en: "We follow NIST SP 800-207: nobody gets access just by being on the network."
          no: "Vi følger NIST SP 800-207: Ingen får tilgang bare fordi de er på nettverket."
      - title:
          en: SOC 2
          no: SOC 2
        text:
          en: Access logs are organised so that an auditor can take samples from them.
          no: Tilgangsloggene legges opp slik at revisor kan ta stikkprøver.

  - type: list
    layout: half
    title:
      en: Compare with related services
      no: Sammenlign med lignende tjenester
    items:
      - href: /services/security-gap-assessment
        text:
          en: A gap assessment measures you against a standard and lists what is missing. In architecture work, we decide how to close the technical gaps.
          no: En gap-analyse måler dere mot en standard og viser hva som mangler. I arkitekturarbeidet bestemmer vi hvordan de tekniske manglene skal løses.
      - href: /security-solutions/penetration-testing
        text:
          en: A penetration test tries to break into what has been built. It should be done by someone other than the designer.
          no: I en penetrasjonstest prøver noen å bryte seg inn i det som er bygget. Testen bør gjøres av andre enn arkitekten.

  - type: list
    of: related
    count: 2
    layout: half
    title:
      en: In practice
      no: I praksis

  - type: form
    title:
      en: What must never leak?
      no: Hva må aldri komme på avveie?
    lead:
      en: Tell us which system you want to protect and roughly how it is hosted. An architect will reply with our first three questions.
      no: Skriv hvilket system det gjelder, og litt om hvordan det driftes. Så får dere svar fra en arkitekt, med tre spørsmål å begynne med.
