order: 5
icon: siren
# Its enquiries also go to whoever is on call, marked as urgent.
urgent: true
title:
  en: Incident response
  no: Hendelseshåndtering
summary:
  en: We help during a cyberattack, with or without a retainer.
  no: "Vi hjelper under dataangrep, med eller uten beredskapsavtale: stanser det, finner ut hva som er stjålet, og får dere i drift igjen."
keywords:
  en: incident response, ransomware, digital forensics, retainer, data breach
  no: hendelseshåndtering, løsepengevirus, digital gransking, beredskapsavtale, datainnbrudd
subtitle:
  en: Under attack now? Ring us.
  no: Er dere under angrep? Ring oss.

technologies:
  - Velociraptor
  - Volatility

redirectFrom: [ /services/emergency-help ]

sections:
  - type: hero
    showsIncidentLine: true
    buttons:
      - label:
          en: Discuss your needs
          no: Fortell oss hva dere trenger
        href: '#contact'
      - label:
          en: What to do first
          no: Dette gjør dere først
        href: /incident
    facts:
      - label:
          en: How long it takes
          no: Varighet
        value:
          en: Often days of emergency work, then weeks to recover
          no: Ofte noen dager med akutt arbeid, og noen uker til full drift
      - label:
          en: When we can start
          no: Oppstart
        value:
          en: Within {retainerResponse} if you have a retainer
          no: Innen {retainerResponse} med beredskapsavtale
      - label:
          en: How it is priced
          no: Prismodell
        value:
          en: Hourly rate, and a yearly fee if you have a retainer
          no: Timepris, og fast årspris for beredskapsavtalen
    isClaim: true
    evidence: ""

  - type: text
    title:
      en: If you restore too soon, the intruder comes back too
      no: Gjenoppretter dere for tidlig, følger inntrengeren med
    body:
      en: The ransom note is usually the last step of a break-in that began days or weeks earlier.
      no: Kravet om løsepenger er som regel siste trinn i et innbrudd som begynte dager eller uker tidligere.
    box:
      title:
        en: Who it is for
        no: Hvem det passer for
      items:
        - en: Organisations facing ransomware, a hijacked mailbox or a leaked cloud key.
          no: Virksomheter som er rammet av løsepengevirus, en kapret e-postkonto eller en lekket skynøkkel.
        - en: Anyone who has seen something odd and cannot rule out a break-in.
          no: Alle som har sett noe rart og ikke kan utelukke innbrudd.

  - type: diagram
    style: bars
    title:
      en: The first 72 hours
      no: De første 72 timene
    lead:
      en: The example is a ransomware attack in which the backups survived.
      no: Eksempelet er et angrep med løsepengevirus der sikkerhetskopiene er intakte.
    note:
      en: If you are the controller of personal data that is breached, you must tell the data protection authority without undue delay, and where feasible within 72 hours of becoming aware of it.
      no: Ved brudd på personopplysningssikkerheten skal den behandlingsansvarlige melde fra til Datatilsynet uten ugrunnet opphold, og om mulig innen 72 timer etter å ha fått kjennskap til bruddet.
    max: 72
    items:
      - title:
          en: Limit the damage
          no: Begrens skaden
        text:
          en: Shut off remote access and disconnect the backups.
          no: Steng fjerntilgangen og koble fra sikkerhetskopiene.
        from: 0
        to: 6
        label:
          en: 0–6 h
          no: 0–6 t
      - title:
          en: Secure the evidence
          no: Sikre sporene
        text:
          en: Copy memory and any logs that expire soon, then the disks.
          no: Kopier først minnet og logger som snart slettes, deretter diskene.
        from: 1
        to: 12
        label:
          en: 1–12 h
          no: 1–12 t
      - title:
          en: Notify
          no: Varsle
        text:
          en: Tell the insurer, the police and the authorities what is known so far.
          no: Fortell forsikringsselskapet, politiet og tilsynet det dere vet så langt.
        from: 2
        to: 72
        label:
          en: 2–72 h
          no: 2–72 t
      - title:
          en: Trace the attack
          no: Følg sporene
        text:
          en: Find out which machine was broken into first, and when.
          no: Finn ut hvilken maskin angriperen kom inn på først, og når.
        from: 6
        to: 60
        label:
          en: 6–60 h
          no: 6–60 t
      - title:
          en: Lock the attacker out
          no: Steng angriperen ute
        text:
          en: Close every known way in at the same time.
          no: Steng alle kjente veier inn samtidig.
        from: 40
        to: 48
        label:
          en: 40–48 h
          no: 40–48 t
      - title:
          en: Begin restoring
          no: Start gjenopprettingen
        text:
          en: Restore sign-in first, then the system that you need most.
          no: Få opp innloggingen først, deretter systemet dere trenger mest.
        from: 48
        to: 72
        label:
          en: 48–72 h
          no: 48–72 t

  - type: points
    style: checklist
    layout: beside
    title:
      en: Four questions we work to answer
      no: Fire spørsmål vi skal finne svar på
    items:
      - title:
          en: How did they get in?
          no: Hvordan kom de inn?
        text:
          en: We build one timeline from disks, memory and logs. Where evidence is missing, we say so.
          no: Vi setter sammen én tidslinje fra disker, minne og logger.
      - title:
          en: Are they still here?
          no: Er de fortsatt inne?
        text:
          en: We search for accounts, scheduled tasks and remote-control tools that the attacker has left behind.
          no: Vi leter etter kontoer, planlagte oppgaver og fjernstyringsverktøy som angriperen har lagt igjen.

  - type: questions
    style: open
    title:
      en: With or without a retainer
      no: Med eller uten beredskapsavtale
    evidence: ""
    items:
      - question:
          en: Can we ring without an agreement?
          no: Kan vi ringe uten avtale?
        answer:
          en: Yes, ring {incidentPhone}.
          no: Ja, ring {incidentPhone}.
      - question:
          en: What does a retainer add?
          no: Hva får vi med en beredskapsavtale?
        answer:
          en: We start work remotely within {retainerResponse}, day or night.
          no: Vi begynner arbeidet via fjerntilgang innen {retainerResponse}, hele døgnet.
    isClaim: true

  - type: points
    style: steps
    tone: dark
    title:
      en: What we need from you
      no: Dette trenger vi fra dere
    items:
      - label:
          en: First call
          no: Første samtale
        title:
          en: Say what you saw
          no: Fortell hva dere så
        text:
          en: Ring from a mobile phone. Tell us what has happened and what you have already tried.
          no: Ring fra en mobiltelefon. Fortell hva som har skjedd, og hva dere allerede har prøvd.
      - label:
          en: First hour
          no: Første time
        title:
          en: Put someone in charge
          no: Utpek en leder
        text:
          en: Choose someone with the authority to stop production. Ask another person to keep a log.
          no: Velg en som har myndighet til å stanse driften. Be en annen om å føre logg.
      - label:
          en: Day 1
          no: Dag 1
        title:
          en: Use other channels
          no: Bruk andre kanaler
        text:
          en: Do not discuss the attack in company email or chat. Assume that the attacker reads them.
          no: Ikke omtal angrepet i virksomhetens e-post eller chat. Gå ut fra at angriperen leser med.
      - label:
          en: Day 2
          no: Dag 2
        title:
          en: Rank the systems
          no: Prioriter systemene
        text:
          en: Decide what must be restored first, such as payroll or the warehouse.
          no: Bestem hva som skal opp først, for eksempel lønnssystemet eller lagersystemet.
      - label:
          en: Weeks 1–3
          no: Uke 1–3
        title:
          en: Work in shifts
          no: Jobb i skift
        text:
          en: Your team rebuilds the systems while we watch for signs that the attacker is back.
          no: Teamet deres bygger opp systemene igjen, mens vi følger med på om angriperen kommer tilbake.
      - label:
          en: Week 4
          no: Uke 4
        title:
          en: Review
          no: Evaluer
        text:
          en: Set aside two hours with everyone involved, to learn and not to assign blame.
          no: Sett av to timer med alle involverte. Målet er å lære, ikke å fordele skyld.

  - type: points
    title:
      en: What you get
      no: Dette får dere
    items:
      - title:
          en: Daily status
          no: Daglig status
        text:
          en: We tell you what we know, what we assume and what our work has cost so far.
          no: Vi forteller hva vi vet, hva vi antar, og hva arbeidet vårt har kostet så langt.
      - title:
          en: Draft notifications
          no: Utkast til varsler
        text:
          en: We draft the messages to authorities and customers, and you send them.
          no: Vi skriver utkast til meldingene til myndigheter og kunder. Dere sender dem selv.
    box:
      title:
        en: What is not included
        no: Dette inngår ikke
      items:
        - en: Negotiating or paying a ransom.
          no: Å forhandle om eller betale løsepenger.
        - en: Legal advice and dealing with the press.
          no: Juridisk rådgivning og mediehåndtering.
      mark: cross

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
          en: NIST SP 800-61
          no: NIST SP 800-61
        text:
          en: We base the response plans of clients with a retainer on it.
          no: Beredskapsplanene vi lager for avtalekunder, bygger på denne veiledningen.
      - title:
          en: ISO/IEC 27037
          no: ISO/IEC 27037
        text:
          en: We follow it when we collect and preserve evidence.
          no: Vi følger standarden når vi samler inn og sikrer bevis.
    law:
      sources:
        en: GDPR Article 33; digitalsikkerhetsforskriften § 17; Regulation (EU) 2025/301 (under DORA) Article 5
        no: Personvernforordningen artikkel 33; digitalsikkerhetsforskriften § 17; forordning (EU) 2025/301 (til DORA) artikkel 5
      asOf: 2026-12-25

  - type: list
    layout: half
    title:
      en: Compare with related services
      no: Sammenlign med lignende tjenester
    items:
      - href: /security-solutions/incident-response
        text:
          en: Monitoring raises the alarm, and keeps the logs that an investigation depends on.
          no: Overvåkingen slår alarm og tar vare på loggene vi trenger i en gransking.

  - type: list
    of: related
    count: 2
    layout: half
    title:
      en: In practice
      no: I praksis

  - type: form
    title:
      en: Ask about a retainer
      no: Spør om beredskapsavtale
    lead:
      en: Tell us how large your organisation is and who runs your IT. If you are under attack now, do not use this form.
      no: Fortell hvor stor virksomheten er, og hvem som drifter IT-systemene.
