# yaml-language-server: $schema=../../../.generated/schemas/solutions.json

order: 5
icon: siren
image:
  drawing: cordon
showsIncidentLine: true
title:
  en: Incident response
  no: Hendelseshåndtering
summary:
  en: "Help during a cyberattack, with or without a retainer: we contain it, find out what was taken and get you running again."
  no: Hjelp under et dataangrep, med eller uten beredskapsavtale. Vi stanser det, finner ut hva som er stjålet, og får dere i drift igjen.
keywords:
  en: incident response, ransomware, digital forensics, retainer, data breach
  no: hendelseshåndtering, løsepengevirus, digital gransking, beredskapsavtale, datainnbrudd
subtitle:
  en: Under attack now? Ring us. Disconnect affected machines, leave them switched on and delete nothing.
  no: Er dere under angrep? Ring oss. Koble berørte maskiner fra nettet, la dem stå på, og ikke slett noe.

links:
  - label:
      en: First steps
      no: De første tiltakene
    href: /incident

terms:
  duration:
    en: Often days of emergency work, then weeks to recover
    no: Ofte dager med akuttarbeid, så uker til full drift
  start:
    en: Within {retainerResponse} on a retainer
    no: Innen {retainerResponse} med beredskapsavtale
  price:
    en: By the hour; a yearly fee for the retainer
    no: Timepris, og årspris for beredskapsavtalen
  evidence: ""

intro:
  title:
    en: Restore too soon and you restore the intruder
    no: Gjenoppretter dere for tidlig, følger inntrengeren med
  body:
    en: |
      The ransom note is usually the last step of a break-in that began days or weeks earlier. Last night's backup
      may hold the attacker's accounts, and reinstalling a server erases the traces of what was stolen.

      We secure the evidence, find the way in and work out which backup you can trust. One of us leads the technical
      work and briefs management at fixed times, so that your engineers can get on with it. Decisions to shut down
      or reopen stay with you.
    no: |
      Løsepengekravet er som regel siste trinn i et innbrudd som begynte dager eller uker tidligere. Nattens
      sikkerhetskopi kan inneholde angriperens kontoer, og reinstallerer dere en server, forsvinner sporene etter
      det som ble hentet ut.

      Vi sikrer bevisene, finner veien inn og avklarer hvilken kopi dere kan stole på. En av oss leder det tekniske
      arbeidet og orienterer ledelsen til faste tider, så driftsfolkene får arbeidsro. Det er dere som bestemmer hva
      som skal stenges og åpnes.

audience:
  - en: Organisations facing ransomware, a hijacked mailbox or a leaked cloud key.
    no: Virksomheter som er rammet av løsepengevirus, en kapret e-postkonto eller en lekket skynøkkel.
  - en: Anyone who has seen something odd and cannot rule out a break-in.
    no: Alle som har sett noe rart og ikke kan utelukke innbrudd.
  - en: Managers who want the contract signed before they need it.
    no: Ledere som vil ha avtalen på plass før de trenger den.

exhibit:
  kind: bars
  title:
    en: The first 72 hours
    no: De første 72 timene
  lead:
    en: An example ransomware case with intact backups, counted from discovery. The first notices fall due before the investigation ends.
    no: Et eksempel med løsepengevirus og intakte sikkerhetskopier, regnet fra angrepet blir oppdaget. De første meldefristene går ut før granskingen er ferdig.
  note:
    en: "GDPR Article 33: a controller reports a personal data breach to the data protection authority without undue delay, where feasible within 72 hours of awareness, unless it is unlikely to put people at risk. Providers of essential services under Norway's Digital Security Act give first notice of a significant incident within 24 hours (digitalsikkerhetsforskriften § 17). Financial entities may have less time."
    no: "Personvernforordningen artikkel 33: Den behandlingsansvarlige melder brudd på personopplysningssikkerheten til Datatilsynet uten ugrunnet opphold, om mulig innen 72 timer etter å ha fått kjennskap til det, med mindre bruddet sannsynligvis ikke medfører risiko for de berørte. Tilbydere av samfunnsviktige tjenester etter digitalsikkerhetsloven varsler om betydelige hendelser innen 24 timer (digitalsikkerhetsforskriften § 17). Finansforetak kan ha kortere frist."
  max: 72
  bars:
    - title:
        en: Contain
        no: Begrens skaden
      text:
        en: Cut remote access and take backups offline.
        no: Steng fjerntilgangen og koble fra sikkerhetskopiene.
      from: 0
      to: 6
      value:
        en: 0–6 h
        no: 0–6 t
    - title:
        en: Preserve
        no: Sikre spor
      text:
        en: Memory and short-lived logs first, then disks.
        no: Først minne og logger med kort levetid, så disker.
      from: 1
      to: 12
      value:
        en: 1–12 h
        no: 1–12 t
    - title:
        en: Notify
        no: Varsle
      text:
        en: Insurer, police and authorities get what is known so far.
        no: Forsikringsselskap, politi og tilsyn får det vi vet så langt.
      from: 2
      to: 72
      value:
        en: 2–72 h
        no: 2–72 t
    - title:
        en: Trace
        no: Følg sporene
      text:
        en: Back to the first machine and the first day.
        no: Tilbake til første maskin og første dag.
      from: 6
      to: 60
      value:
        en: 6–60 h
        no: 6–60 t
    - title:
        en: Evict
        no: Kast ut
      text:
        en: Every known way in closes in one operation.
        no: Alle kjente veier inn stenges i én operasjon.
      from: 40
      to: 48
      value:
        en: 40–48 h
        no: 40–48 t
    - title:
        en: Begin restoring
        no: Start gjenopprettingen
      text:
        en: Sign-in first, then the system you miss most.
        no: Først innloggingen, så systemet dere savner mest.
      from: 48
      to: 72
      value:
        en: 48–72 h
        no: 48–72 t

capabilities:
  title:
    en: Four questions we work to answer
    no: Fire spørsmål vi skal finne svar på
  items:
    - title:
        en: How did they get in?
        no: Hvordan kom de inn?
      text:
        en: Disks, memory and logs become one timeline. Where evidence is missing, we say so.
        no: Disker, minne og logger blir til én tidslinje. Der sporene mangler, sier vi det.
    - title:
        en: Are they still here?
        no: Er de her fortsatt?
      text:
        en: We search for added accounts, scheduled tasks and remote-control tools.
        no: Vi leter etter nye kontoer, planlagte oppgaver og fjernstyringsverktøy.
    - title:
        en: What did they take?
        no: Hva tok de?
      text:
        en: We separate what was copied from what was merely within reach.
        no: Vi skiller det som ble kopiert, fra det som bare var innen rekkevidde.
    - title:
        en: What can we trust?
        no: Hva kan vi stole på?
      text:
        en: Each restored server is examined in a closed network before it returns.
        no: Hver gjenopprettet server undersøkes i et lukket nett før den settes i drift.

shortlist:
  title:
    en: With or without a retainer
    no: Med eller uten beredskapsavtale
  evidence: ""
  items:
    - question:
        en: Can we ring without an agreement?
        no: Kan vi ringe uten avtale?
      answer:
        en: |
          Yes, on {incidentPhone}. The first half hour is free. We are a small team and retainer clients come first, so you hear during that call whether we can take the case.
        no: |
          Ja, på {incidentPhone}. Den første halvtimen er gratis. Vi er få, og avtalekunder går først, så dere får vite i samme samtale om vi kan ta saken.
    - question:
        en: What does a retainer add?
        no: Hva får vi med en beredskapsavtale?
      answer:
        en: |
          We start remotely within {retainerResponse}, day or night. Rates are agreed, emergency accounts are tested and we already know your network. Unused hours go towards a yearly exercise.
        no: |
          Vi starter over nett innen {retainerResponse}, hele døgnet. Prisene er avtalt, nødkontoene er testet, og vi kjenner nettet deres fra før. Ubrukte timer går til en årlig øvelse.
    - question:
        en: Will our insurance pay?
        no: Dekker forsikringen dette?
      answer:
        en: |
          Ask the insurer early. Some policies name the responders you must use, or require approval before costs are incurred.
        no: |
          Spør forsikringsselskapet tidlig. Noen forsikringsavtaler bestemmer hvem dere skal bruke, eller krever at kostnadene godkjennes på forhånd.
    - question:
        en: Should we pay the ransom?
        no: Bør vi betale løsepengene?
      answer:
        en: |
          We advise against it. You cannot verify that stolen data is deleted, and the systems need cleaning either way.
        no: |
          Vi fraråder det. Dere får aldri bekreftet at stjålne data er slettet, og systemene må renses uansett.

process:
  title:
    en: What we need from you
    no: Dette trenger vi fra dere
  items:
    - when:
        en: First call
        no: Første samtale
      title:
        en: Say what you saw
        no: Fortell hva dere så
      text:
        en: And what has already been tried. Use a mobile phone.
        no: Og hva som allerede er forsøkt. Ring fra mobil.
    - when:
        en: First hour
        no: Første time
      title:
        en: Name a lead
        no: Utpek en leder
      text:
        en: Someone who may stop production, and another to keep the log.
        no: En som kan stanse produksjonen, og en annen som fører logg.
    - when:
        en: Day 1
        no: Dag 1
      title:
        en: Move the conversation
        no: Flytt samtalen
      text:
        en: Assume that company mail and chat are being read.
        no: Gå ut fra at angriperen leser e-posten og chatten deres.
    - when:
        en: Day 2
        no: Dag 2
      title:
        en: Rank the systems
        no: Prioriter systemene
      text:
        en: Decide whether payroll or the warehouse comes back first.
        no: Avgjør om lønn eller lager skal opp først.
    - when:
        en: Weeks 1–3
        no: Uke 1–3
      title:
        en: Work in shifts
        no: Jobb i skift
      text:
        en: Your team rebuilds while we watch for a return.
        no: Teamet deres bygger opp igjen mens vi ser etter nye forsøk.
    - when:
        en: Week 4
        no: Uke 4
      title:
        en: Review
        no: Evaluer
      text:
        en: Two hours with everyone involved, without assigning blame.
        no: To timer med alle involverte, uten å fordele skyld.

deliverables:
  - title:
      en: Daily status
      no: Daglig status
    text:
      en: What is known, what is assumed and what we have cost so far.
      no: Hva vi vet, hva vi antar, og hva vi har kostet så langt.
  - title:
      en: Facts for notices
      no: Grunnlag for varsling
    text:
      en: Drafts for authorities and customers, which you send.
      no: Utkast til meldinger til myndigheter og kunder. Dere sender dem selv.
  - title:
      en: Evidence
      no: Bevismateriale
    text:
      en: Copies with checksums and a custody record, for police and insurer.
      no: Kopier med sjekksummer og logg over hvem som har hatt dem, til politi og forsikring.
  - title:
      en: Final report
      no: Sluttrapport
    text:
      en: The timeline, the cause and what would have stopped it.
      no: Tidslinjen, årsaken og hva som ville ha stoppet angrepet.

exclusions:
  - en: Negotiating or paying a ransom.
    no: Forhandling om eller betaling av løsepenger.
  - en: Legal advice and press handling.
    no: Juridisk rådgivning og pressehåndtering.
  - en: A promise to recover files. Without a backup, they may be lost.
    no: Løfter om å redde filer. Uten sikkerhetskopi kan de være tapt.

technologies:
  - Velociraptor
  - Volatility
  - Plaso
  - Timesketch
  - YARA
  - Hayabusa
  - Wireshark
  - Ghidra

frameworks:
  - name: NIST SP 800-61
    text:
      en: The basis for retainer clients' response plans.
      no: Grunnlaget for avtalekundenes beredskapsplaner.
  - name: ISO/IEC 27037
    text:
      en: Guides how we collect and preserve evidence.
      no: Rettesnor for hvordan vi samler inn og sikrer bevis.
  - name: GDPR
    text:
      en: We establish whose personal data was affected.
      no: Vi finner ut hvilke personer og opplysninger som er berørt.
  - name: MITRE ATT&CK
    text:
      en: Shared names for the attacker's methods.
      no: Felles navn på angriperens metoder.

related:
  - href: /security-solutions/security-monitoring
    difference:
      en: Raises the alarm, and keeps the logs that an investigation depends on.
      no: Slår alarm, og tar vare på loggene en gransking er avhengig av.
  - href: /security-solutions/security-training
    difference:
      en: Lets management rehearse these decisions on a quiet day.
      no: Lar ledelsen øve på disse beslutningene en rolig dag.

law:
  sources:
    en: GDPR Article 33; digitalsikkerhetsforskriften § 17; Regulation (EU) 2025/301 Article 5
    no: Personvernforordningen artikkel 33; digitalsikkerhetsforskriften § 17; forordning (EU) 2025/301 artikkel 5
  asOf: 2025-11-09

closing:
  title:
    en: Ask about a retainer
    no: Spør om beredskapsavtale
  text:
    en: Tell us your size and who runs your IT. If an attack is under way, skip the form and ring {incidentPhone}.
    no: Fortell hvor store dere er, og hvem som drifter IT. Pågår det et angrep, hopp over skjemaet og ring {incidentPhone}.
