# yaml-language-server: $schema=../../../.generated/schemas/services.json

order: 6
icon: laptop
image:
  drawing: endpoints
title:
  en: Endpoint protection as a service
  no: Endepunktsikring som tjeneste
summary:
  en: We secure and monitor your laptops and servers, and isolate infected ones under rules you approve.
  no: Vi sikrer og overvåker PC-er og servere, og isolerer infiserte maskiner etter regler dere har godkjent.
keywords:
  en: endpoint protection, managed EDR, ransomware, device hardening, isolation, MDR, antivirus
  no: endepunktsikring, EDR, løsepengevirus, herding, isolering, antivirus
subtitle:
  en: Sooner or later, someone will open the wrong file. The damage should stop at that machine.
  no: Før eller siden kommer noen til å åpne feil fil. Da skal skaden stoppe på den maskinen.

technologies:
  - Microsoft Defender for Endpoint
  - CrowdStrike Falcon
  - SentinelOne
  - Microsoft Intune
  - Jamf Pro
  - Windows LAPS
  - BitLocker
  - FileVault

useCases:
  - title:
      en: The insurer asks
      no: Forsikringsselskapet spør
    text:
      en: You can hand over a list that shows whether every machine has EDR.
      no: Dere kan legge fram en liste som viser om alle maskinene har EDR.
  - title:
      en: You buy a company
      no: Dere kjøper et selskap
    text:
      en: You see what runs on its machines before they join your network.
      no: Dere ser hva som kjører på maskinene før de kobles til nettverket deres.
  - title:
      en: An old server cannot be retired
      no: En gammel server kan ikke fases ut
    text:
      en: We let it run its one application and nothing else.
      no: Vi lar den kjøre den ene applikasjonen dere trenger, og ingenting annet.
covers:
  - en: Suspicious behaviour is stopped
    no: Mistenkelig atferd stoppes
  - en: Safer settings
    no: Sikrere innstillinger
  - en: No shared administrator password
    no: Eget administratorpassord
  - en: Disk encryption
    no: Diskkryptering
  - en: Staged updates
    no: Oppdatering i puljer
  - en: A weekly check
    no: Ukentlig kontroll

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
          en: Six weeks to roll out, then renewed a year at a time
          no: Utrulling på seks uker, deretter avtale for ett år om gangen
      - label:
          en: When we can start
          no: Oppstart
        value:
          en: Usually within two weeks
          no: Vanligvis innen to uker
      - label:
          en: How it is priced
          no: Prismodell
        value:
          en: Monthly price per device, licence included
          no: Månedspris per enhet, inkludert lisens
    isClaim: true
    evidence: ""

  - type: text
    title:
      en: Who is allowed to pull the plug?
      no: Hvem har lov til å koble fra en maskin?
    body:
      en: |
        An endpoint detection and response (EDR) agent is a program on each machine that can disconnect that machine from the network
        in seconds. It is often set only to warn, because nobody wants to be the one who stopped the order system by
        mistake. So the warning goes unread while ransomware spreads.

        We agree with you in advance when we may disconnect each machine. Then we run the agent for you and look for
        machines that lack it, since that is where an intruder prefers to work.
      no: |
        En EDR-agent (endpoint detection and response) er et program som ligger på hver maskin og kan koble den fra
        nettet i løpet av sekunder. Ofte får agenten bare lov til å varsle, for ingen vil være den som stoppet
        ordresystemet ved en feil. Dermed blir varselet liggende ulest mens løsepengeviruset sprer seg.

        Vi avtaler på forhånd når vi kan koble fra hver enkelt maskin. Så drifter vi agenten for dere og leter etter
        maskiner som mangler den, for det er der en inntrenger helst vil jobbe.
    box:
      title:
        en: Who it is for
        no: Hvem det passer for
      items:
        - en: IT teams of two or three people who look after hundreds of machines.
          no: IT-avdelinger på to–tre personer som har ansvar for flere hundre maskiner.
        - en: Companies whose laptops are seldom on the office network.
          no: Virksomheter der PC-ene sjelden er innom kontornettet.
        - en: Anyone who pays for EDR but has not looked at its alerts for months.
          no: Alle som betaler for EDR, men ikke har sett på varslene på flere måneder.

  - type: table
    title:
      en: When we act, and when we ask
      no: Når vi griper inn, og når vi spør først
    lead:
      en: This is an example of what you might authorise us to do. The more a wrong decision would cost you, the more certain we must be before we act.
      no: Tabellen er et eksempel på hva dere kan gi oss fullmakt til. Jo mer en feilvurdering vil koste dere, desto sikrere må vi være før vi griper inn.
    columns:
      - en: Event
        no: Hendelse
      - en: Laptop
        no: PC
      - en: Ordinary server
        no: Vanlig server
      - en: Critical server
        no: Kritisk server
    rows:
      - cells:
          - en: Files are being encrypted
            no: Filer blir kryptert
          - en: We isolate it
            no: Vi isolerer
          - en: We isolate it
            no: Vi isolerer
          - en: We isolate it and call you
            no: Vi isolerer og ringer dere
      - cells:
          - en: Passwords are being stolen from memory
            no: Passord blir stjålet fra minnet
          - en: We isolate it
            no: Vi isolerer
          - en: We isolate it
            no: Vi isolerer
          - en: We stop the program, then ask
            no: Vi stopper programmet og spør
      - cells:
          - en: The agent is tampered with
            no: Noen tukler med agenten
          - en: We isolate it
            no: Vi isolerer
          - en: We isolate it
            no: Vi isolerer
          - en: We ask first
            no: Vi spør først
      - cells:
          - en: An unknown remote-control tool starts
            no: Et ukjent fjernstyringsverktøy starter
          - en: We stop the program
            no: Vi stopper programmet
          - en: We ask first
            no: Vi spør først
          - en: We ask first
            no: Vi spør først
      - cells:
          - en: The machine needs reinstalling
            no: Maskinen må installeres på nytt
          - en: We ask first
            no: Vi spør først
          - en: We ask first
            no: Vi spør først
          - en: You set the time
            no: Dere velger tidspunkt
    note:
      en: An isolated machine stays switched on, but can communicate only with us. If we ask and you do not answer within 15 minutes, we do what you chose in advance for that machine.
      no: En isolert maskin er fortsatt slått på, men kan bare kommunisere med oss. Hvis vi spør og ikke får svar innen 15 minutter, gjør vi det dere på forhånd har bestemt for maskinen.

  - type: points
    style: checklist
    layout: beside
    title:
      en: What each machine gets
      no: Dette får hver maskin
    items:
      - title:
          en: Suspicious behaviour is stopped
          no: Mistenkelig atferd stoppes
        text:
          en: If a spreadsheet starts running system commands, the agent blocks it, even if the file is not known malware.
          no: Et regneark som begynner å kjøre systemkommandoer, blir stoppet selv om filen ikke er kjent skadevare.
      - title:
          en: Safer settings
          no: Sikrere innstillinger
        text:
          en: Macros from the internet and programs in the downloads folder are not allowed to run.
          no: Makroer fra internett og programmer i nedlastingsmappen får ikke kjøre.
      - title:
          en: No shared administrator password
          no: Eget administratorpassord
        text:
          en: Each machine has its own password, which is changed after use.
          no: Hver maskin har sitt eget passord, og det byttes etter bruk.
      - title:
          en: Disk encryption
          no: Diskkryptering
        text:
          en: If a laptop is left on the train, you can show that it was encrypted.
          no: Blir en PC liggende igjen på toget, kan dere vise at den var kryptert.
      - title:
          en: Staged updates
          no: Oppdatering i puljer
        text:
          en: New versions of the agent are tried on a test group before they reach your servers.
          no: Nye versjoner av agenten prøves i en testgruppe før de installeres på serverne.
      - title:
          en: A weekly check
          no: Ukentlig kontroll
        text:
          en: We check that every machine in your directory has an agent, and follow up any that have stopped reporting.
          no: Vi sjekker at alle registrerte maskiner har agenten, og følger opp dem som har sluttet å svare.

  - type: questions
    style: open
    title:
      en: Before you install an agent
      no: Før dere installerer en agent
    evidence: ""
    items:
      - question:
          en: Can you see what our staff do?
          no: Kan dere se hva de ansatte gjør?
        answer:
          en: |
            The agent records programs, file names and network connections. We collect no keystrokes or screen images,
            and we refuse requests to report on how someone works. Every time we connect to a machine, it is recorded in
            a log that you can read.
          no: |
            Agenten registrerer programmer, filnavn og nettverksforbindelser. Vi samler ikke inn tastetrykk eller skjermbilder, og sier nei til å rapportere om hvordan noen jobber. Hver gang vi kobler oss til en maskin, havner det i en logg dere kan lese.
      - question:
          en: Will it slow down developers' machines?
          no: Blir utviklermaskinene tregere?
        answer:
          en: |
            It can, because compiling software writes thousands of files. We time your builds during the pilot and make
            narrow exceptions where needed. Each exception has an owner and an expiry date.
          no: |
            Det kan skje, for kompilering skriver tusenvis av filer. Vi måler byggetiden i piloten og lager avgrensede
            unntak der det trengs. Hvert unntak får en ansvarlig og en utløpsdato.
      - question:
          en: Can we keep the product we have?
          no: Kan vi beholde produktet vi har?
        answer:
          en: |
            Yes, if it is Defender for Endpoint, CrowdStrike or SentinelOne. We then deduct the licence from our price.
          no: |
            Ja, hvis det er Defender for Endpoint, CrowdStrike eller SentinelOne. Da trekker vi lisensen fra prisen.
    isClaim: true

  - type: points
    style: steps
    tone: dark
    title:
      en: After six weeks, the agent is blocking attacks
      no: Etter seks uker er blokkeringen slått på
    items:
      - label:
          en: Week 1
          no: Uke 1
        title:
          en: Count the machines
          no: Tell maskinene
        text:
          en: The lists in your directory, your device management system and your purchase records rarely agree. We merge them into one.
          no: Maskinlistene i katalogtjenesten, administrasjonsverktøyet og innkjøpssystemet stemmer sjelden overens. Vi lager én felles liste.
      - label:
          en: Week 2
          no: Uke 2
        title:
          en: Run a pilot
          no: Kjør pilot
        text:
          en: We start with twenty machines, including the oldest and the busiest.
          no: Vi begynner med tjue maskiner, blant dem den eldste og den mest belastede.
      - label:
          en: Weeks 3–4
          no: Uke 3–4
        title:
          en: Roll out
          no: Rull ut
        text:
          en: At first the agent only observes, and your old antivirus stays on.
          no: I starten skal agenten bare observere, og dere beholder det gamle antivirusprogrammet.
      - label:
          en: Week 5
          no: Uke 5
        title:
          en: Sign the authorisation
          no: Signer fullmakten
        text:
          en: System owners mark which servers are critical.
          no: Systemeierne peker ut hvilke servere som er kritiske.
      - label:
          en: Week 6
          no: Uke 6
        title:
          en: Switch on blocking
          no: Slå på blokkering
        text:
          en: The agent starts blocking. We isolate one laptop as a drill.
          no: Agenten begynner å blokkere. Vi isolerer én PC som øvelse.
      - label:
          en: Monthly
          no: Hver måned
        title:
          en: Tighten the settings
          no: Stram inn
        text:
          en: We remove expired exceptions and switch on one more security setting.
          no: Vi fjerner utløpte unntak og slår på én ny sikkerhetsinnstilling.

  - type: points
    title:
      en: What you get
      no: Dette får dere
    items:
      - title:
          en: Authorisation to isolate
          no: Fullmakt til å isolere
        text:
          en: This is the table above, filled in with your machines and contact people.
          no: Dette er tabellen ovenfor, fylt ut med deres maskiner og kontaktpersoner.
      - title:
          en: Coverage report
          no: Dekningsrapport
        text:
          en: Each month, you get a list of every machine that is unprotected.
          no: Hver måned får dere en liste over alle maskiner som står uten beskyttelse.
      - title:
          en: A note on each isolation
          no: Notat etter hver isolering
        text:
          en: It says what ran on the machine, how it got there and when the user can work again.
          no: Vi beskriver hva som kjørte på maskinen, hvordan det kom inn, og når brukeren kan jobbe igjen.
      - title:
          en: Notice to staff
          no: Informasjon til de ansatte
        text:
          en: A one-page notice explains what the agent records.
          no: Et skriv på én side forklarer hva agenten registrerer.
    box:
      title:
        en: What is not included
        no: Dette inngår ikke
      items:
        - en: Phones, tablets, printers and industrial controllers.
          no: Mobiler, nettbrett, skrivere og industrielle styringssystemer.
        - en: Helpdesk work. Your IT team reinstalls machines and lends out spares.
          no: Brukerstøtte. Det er IT-avdelingen deres som setter opp maskiner på nytt og låner ut reservemaskiner.
        - en: Backups. If files are encrypted before we stop the attack, you must restore them from your own backup.
          no: Sikkerhetskopiering. Filer som blir kryptert før vi får stoppet angrepet, må dere gjenopprette fra egne kopier.
      mark: cross

  - type: figures
    eyebrow:
      en: In figures
      no: Nøkkeltall
    items:
      - value:
          en: 5,000+
          no: 5 000+
        label:
          en: Devices protected
          no: Beskyttede enheter
        evidence: ""
      - value:
          en: 99.9%
          no: 99,9 %
        label:
          en: Of ransomware detected
          no: Av løsepengevirus oppdages
        evidence: ""
      - value:
          en: 95%
          no: 95 %
        label:
          en: Fewer incidents on devices
          no: Færre hendelser på enhetene
        evidence: ""
      - value: 24/7
        label:
          en: Automatic isolation, with an engineer on call
          no: Automatisk isolering, med konsulent på bakvakt
        evidence: ""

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
          en: CIS Benchmarks
          no: CIS Benchmarks
        text:
          en: Our settings for Windows, macOS and Linux are based on these benchmarks.
          no: Innstillingene våre for Windows, macOS og Linux bygger på disse anbefalingene.
      - title:
          en: ISO 27001
          no: ISO 27001
        text:
          en: You get evidence for the controls on user devices and malware.
          no: Dere får dokumentasjon for tiltakene om brukerutstyr og skadevare.
      - title:
          en: PCI DSS
          no: PCI DSS
        text:
          en: You can show that the machines handling card data are protected against malware.
          no: Dere kan vise at maskiner med kortdata er beskyttet mot skadevare.
      - title:
          en: HIPAA
          no: HIPAA
        text:
          en: You can show whether each laptop that holds US patient data is encrypted.
          no: Dere kan vise om hver PC med amerikanske pasientdata er kryptert.

  - type: list
    layout: half
    title:
      en: Compare with related services
      no: Sammenlign med lignende tjenester
    items:
      - href: /security-solutions/security-monitoring
        text:
          en: Monitoring covers accounts, cloud and network. Our agent cannot see an attacker who uses a stolen login on their own computer.
          no: Overvåkingen dekker kontoer, sky og nettverk. Agenten ser ikke en angriper som bruker et stjålet passord fra sin egen maskin.
      - href: /services/vulnerability-management
        text:
          en: Vulnerability management makes sure that known flaws get patched. The agent steps in when someone exploits one that is not fixed yet.
          no: Sårbarhetshåndtering sørger for at kjente hull blir tettet. Agenten griper inn når noen utnytter et hull som fortsatt står åpent.

  - type: list
    of: related
    count: 2
    layout: half
    title:
      en: In practice
      no: I praksis

  - type: form
    title:
      en: How many machines do you have?
      no: Hvor mange maskiner har dere?
    lead:
      en: Tell us roughly how many laptops and servers you have, and what protects them today. That is enough for us to give you a price.
      no: Skriv omtrent hvor mange PC-er og servere dere har, og hva som beskytter dem i dag. Mer trenger vi ikke for å gi en pris.
