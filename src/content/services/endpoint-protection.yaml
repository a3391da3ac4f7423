# yaml-language-server: $schema=../../../.generated/schemas/services.json

order: 6
icon: laptop
image:
  drawing: endpoints
title:
  en: Endpoint protection as a service
  no: Endepunktsikring som tjeneste
summary:
  en: We harden and watch your laptops and servers, and isolate an infected one under rules you have signed.
  no: Vi herder og overvåker PC-er og servere, og isolerer infiserte maskiner etter regler dere har godkjent.
keywords:
  en: endpoint protection, managed EDR, ransomware, device hardening, isolation, MDR, antivirus
  no: endepunktsikring, EDR, løsepengevirus, herding, isolering, antivirus
subtitle:
  en: Someone will open the wrong file. The damage should end at that machine.
  no: Noen kommer til å åpne feil fil. Skaden skal stoppe på den maskinen.

terms:
  duration:
    en: Six weeks to roll out, then a year at a time
    no: Seks ukers utrulling, så ett år om gangen
  start:
    en: Usually within two weeks
    no: Vanligvis innen to uker
  price:
    en: Monthly price per device, licence included
    no: Månedspris per enhet, med lisens
  evidence: ""

intro:
  title:
    en: Who may pull the plug?
    no: Hvem får trekke ut kontakten?
  body:
    en: |
      An endpoint detection and response (EDR) agent can cut a machine off the network in seconds. It is often left
      in alert-only mode, because nobody wants to be the one who stopped the order system by mistake. So the warning
      sits in a console while the encryption spreads.

      We settle that question with you in advance, machine by machine. Then we run the agent and look for the
      machines that lack it, since those are where an intruder prefers to work.
    no: |
      En EDR-agent (deteksjon og respons på endepunktet) kan koble en maskin fra nettet på sekunder. Ofte får den bare
      lov til å varsle, for ingen vil være den som stoppet ordresystemet ved en feil. Dermed blir varselet liggende
      i en konsoll mens krypteringen sprer seg.

      Vi avklarer spørsmålet med dere på forhånd, maskin for maskin. Så drifter vi agenten og leter etter maskinene
      som mangler den, for det er der en inntrenger helst vil jobbe.

audience:
  - en: IT teams of two or three with hundreds of machines.
    no: IT-avdelinger på to–tre personer med flere hundre maskiner.
  - en: Companies whose laptops seldom see the office network.
    no: Virksomheter der PC-ene sjelden er innom kontornettet.
  - en: Anyone who pays for EDR and last opened it months ago.
    no: Alle som betaler for EDR og ikke har åpnet konsollen på flere måneder.

exhibit:
  kind: table
  title:
    en: When we act, and when we ask
    no: Når vi handler, og når vi spør
  lead:
    en: An example mandate. The more a wrong decision would cost you, the more evidence we need.
    no: Et eksempel på en fullmakt. Jo dyrere en feilvurdering blir for dere, desto sikrere må vi være.
  note:
    en: An isolated machine stays on and talks only to us. If we ask and get no answer in 15 minutes, we follow the default you chose for it.
    no: En isolert maskin står på og snakker bare med oss. Får vi ikke svar innen 15 minutter når vi spør, gjør vi det dere har valgt på forhånd for maskinen.
  table:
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
      - - en: Files are being encrypted
          no: Filer blir kryptert
        - en: We isolate it
          no: Vi isolerer
        - en: We isolate it
          no: Vi isolerer
        - en: We isolate it and ring you
          no: Vi isolerer, så ringer vi
      - - en: Passwords are read from memory
          no: Passord leses ut av minnet
        - en: We isolate it
          no: Vi isolerer
        - en: We isolate it
          no: Vi isolerer
        - en: We stop the process, then ask
          no: Vi stopper prosessen og spør
      - - en: The agent is tampered with
          no: Noen tukler med agenten
        - en: We isolate it
          no: Vi isolerer
        - en: We isolate it
          no: Vi isolerer
        - en: We ask first
          no: Vi spør først
      - - en: An unknown remote-control tool starts
          no: Et ukjent fjernstyringsverktøy starter
        - en: We stop the process
          no: Vi stopper prosessen
        - en: We ask first
          no: Vi spør først
        - en: We ask first
          no: Vi spør først
      - - en: The machine needs reinstalling
          no: Maskinen må installeres på nytt
        - en: We ask first
          no: Vi spør først
        - en: We ask first
          no: Vi spør først
        - en: You set the time
          no: Dere velger tidspunkt

capabilities:
  title:
    en: What each machine gets
    no: Dette får hver maskin
  items:
    - title:
        en: Behavioural detection
        no: Atferdsbasert deteksjon
      text:
        en: A spreadsheet that launches PowerShell is stopped, even if nobody has seen the file before.
        no: Et regneark som starter PowerShell, blir stoppet selv om ingen har sett filen før.
    - title:
        en: Hardening
        no: Herding
      text:
        en: Macros from the internet and programs in the downloads folder do not run.
        no: Makroer fra internett og programmer i nedlastingsmappen får ikke kjøre.
    - title:
        en: No shared admin password
        no: Eget administratorpassord
      text:
        en: Each machine has its own, changed after use.
        no: Hver maskin har sitt eget, som byttes etter bruk.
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
        en: New agent versions run on a test group before they reach your servers.
        no: Nye agentversjoner kjører i en testgruppe før de når serverne.
    - title:
        en: A weekly roll call
        no: Ukentlig opprop
      text:
        en: We compare agents with your directory and chase those that have gone quiet.
        no: Vi sammenligner agentene med katalogen og følger opp dem som har sluttet å svare.

shortlist:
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
          The agent records programs, file names and network connections. We collect no keystrokes or screen images, and refuse requests to report on how someone works. Each remote session we open is logged where you can read it.
        no: |
          Agenten registrerer programmer, filnavn og nettverksforbindelser. Vi samler ikke inn tastetrykk eller skjermbilder, og sier nei til å rapportere om hvordan noen jobber. Hver gang vi kobler oss til en maskin, havner det i en logg dere kan lese.
    - question:
        en: Will it slow down developers?
        no: Blir utviklermaskinene tregere?
      answer:
        en: |
          It can, since a build writes thousands of files. We time your builds in the pilot and make narrow exceptions, each with an owner and an expiry date.
        no: |
          Det kan skje, siden et bygg skriver tusenvis av filer. Vi tar tiden på byggene i piloten og lager smale unntak, hvert med eier og utløpsdato.
    - question:
        en: Can we keep the product we have?
        no: Kan vi beholde produktet vi har?
      answer:
        en: |
          Yes, if it is Defender for Endpoint, CrowdStrike or SentinelOne. We then take the licence out of the price.
        no: |
          Ja, hvis det er Defender for Endpoint, CrowdStrike eller SentinelOne. Da trekker vi lisensen fra prisen.

process:
  title:
    en: Six weeks to blocking mode
    no: Seks uker til blokkeringen er på
  items:
    - when:
        en: Week 1
        no: Uke 1
      title:
        en: Count
        no: Tell maskinene
      text:
        en: Directory, device management and purchasing lists rarely agree. We reconcile them.
        no: Katalogen, enhetsstyringen og innkjøpslisten er sjelden enige. Vi avstemmer dem.
    - when:
        en: Week 2
        no: Uke 2
      title:
        en: Pilot
        no: Kjør pilot
      text:
        en: Twenty machines, including the oldest and the busiest.
        no: Tjue maskiner, blant dem den eldste og den travleste.
    - when:
        en: Weeks 3–4
        no: Uke 3–4
      title:
        en: Roll out
        no: Rull ut
      text:
        en: The agent only observes. Your old antivirus stays on meanwhile.
        no: Agenten bare observerer. Det gamle antivirusprogrammet står på så lenge.
    - when:
        en: Week 5
        no: Uke 5
      title:
        en: Sign the mandate
        no: Signer fullmakten
      text:
        en: System owners mark which servers are critical.
        no: Systemeierne peker ut hvilke servere som er kritiske.
    - when:
        en: Week 6
        no: Uke 6
      title:
        en: Switch on
        no: Slå på
      text:
        en: Blocking starts. We isolate one laptop as a drill.
        no: Blokkeringen starter. Vi isolerer én PC som øvelse.
    - when:
        en: Monthly
        no: Hver måned
      title:
        en: Tighten
        no: Stram inn
      text:
        en: Expired exceptions go, and one more hardening rule is enforced.
        no: Utløpte unntak fjernes, og én ny herderegel slås på.

deliverables:
  - title:
      en: Isolation mandate
      no: Fullmakt til å isolere
    text:
      en: The table above, with your machines and contacts.
      no: Tabellen ovenfor, med deres maskiner og kontaktpersoner.
  - title:
      en: Coverage report
      no: Dekningsrapport
    text:
      en: Every unprotected machine by name, each month.
      no: Alle ubeskyttede maskiner med navn, hver måned.
  - title:
      en: A note per isolation
      no: Notat for hver isolering
    text:
      en: What ran, how it arrived and when the user can work again.
      no: Hva som kjørte, hvordan det kom inn, og når brukeren kan jobbe igjen.
  - title:
      en: Notice to staff
      no: Informasjon til de ansatte
    text:
      en: One page on what the agent records.
      no: Én side om hva agenten registrerer.

exclusions:
  - en: Phones, tablets, printers and industrial controllers.
    no: Mobiler, nettbrett, skrivere og industrielle styringssystemer.
  - en: Helpdesk work. Your IT team reinstalls machines and lends out spares.
    no: Brukerstøtte. IT-avdelingen deres reinstallerer og låner ut reservemaskiner.
  - en: Backups. Files encrypted before the block must be restored from yours.
    no: Sikkerhetskopier. Filer som ble kryptert før blokkeringen, må hentes fra deres egne.

figures:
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
      en: Ransomware detection rate
      no: Deteksjonsrate for løsepengevirus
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

technologies:
  - Microsoft Defender for Endpoint
  - CrowdStrike Falcon
  - SentinelOne
  - Microsoft Intune
  - Jamf Pro
  - Windows LAPS
  - BitLocker
  - FileVault

frameworks:
  - name: CIS Benchmarks
    text:
      en: Our starting settings for Windows, macOS and Linux.
      no: Utgangspunktet for innstillingene i Windows, macOS og Linux.
  - name: ISO 27001
    text:
      en: Evidence for the controls on user devices and malware.
      no: Dokumentasjon for tiltakene om brukerutstyr og skadevare.
  - name: PCI DSS
    text:
      en: Anti-malware records for machines that handle card data.
      no: Viser at maskiner med kortdata er beskyttet mot skadevare.
  - name: HIPAA
    text:
      en: Encryption status for each laptop holding US patient data.
      no: Krypteringsstatus for hver PC med amerikanske pasientdata.

useCases:
  - title:
      en: The insurer asks
      no: Forsikringsselskapet spør
    text:
      en: Answer “EDR on every machine?” with a list.
      no: Svar på «EDR på alle maskiner?» med en liste.
  - title:
      en: You buy a company
      no: Dere kjøper et selskap
    text:
      en: See what runs on its machines before they join your network.
      no: Se hva som kjører på maskinene før de slipper inn i nettet.
  - title:
      en: An old server must stay
      no: En gammel server må bli stående
    text:
      en: Let it run its one application and nothing else.
      no: La den kjøre den ene applikasjonen sin og ingenting annet.

related:
  - href: /security-solutions/security-monitoring
    difference:
      en: Watches accounts, cloud and network. A stolen login used on the attacker's own computer never meets our agent.
      no: Følger med på kontoer, sky og nettverk. En stjålet innlogging som brukes fra angriperens egen maskin, møter aldri agenten vår.
  - href: /services/vulnerability-management
    difference:
      en: Gets known holes patched. The agent steps in when someone uses one that is still open.
      no: Sørger for at kjente hull blir tettet. Agenten griper inn når noen bruker et som fortsatt står åpent.

closing:
  title:
    en: How many machines do you have?
    no: Hvor mange maskiner har dere?
  text:
    en: A rough count of laptops and servers, and what protects them today, is enough for a price.
    no: Omtrent hvor mange PC-er og servere, og hva som beskytter dem i dag. Mer trenger vi ikke for å gi en pris.
