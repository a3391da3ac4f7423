# yaml-language-server: $schema=../../../.generated/schemas/solutions.json

order: 5
icon: siren
image:
  drawing: cordon
# Its enquiries also go to whoever is on call, marked as urgent.
urgent: true
title:
  en: Incident response
  no: Hendelseshåndtering
summary:
  en: We help during a cyberattack, with or without a retainer. We stop it, find out what was taken and get you running again.
  no: Vi stanser dataangrepet, finner ut hva som er stjålet, og får dere i drift igjen. Vi hjelper også dem som ikke har beredskapsavtale.
keywords:
  en: incident response, ransomware, digital forensics, retainer, data breach
  no: hendelseshåndtering, løsepengevirus, digital gransking, beredskapsavtale, datainnbrudd
subtitle:
  en: Under attack now? Call us. Disconnect affected machines from the network, but leave them switched on. Do not delete anything.
  no: Er dere under angrep? Ring oss. Koble berørte maskiner fra nettverket, men ikke slå dem av. Ikke slett noe.

technologies:
  - Velociraptor
  - Volatility
  - Plaso
  - Timesketch
  - YARA
  - Hayabusa
  - Wireshark
  - Ghidra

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
          no: Ofte noen dager med akutt arbeid, og deretter noen uker før alt er i drift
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
          en: Hourly rate, plus a yearly fee if you have a retainer
          no: Timepris, pluss fast årspris hvis dere har beredskapsavtale
    isClaim: true
    evidence: ""

  - type: text
    title:
      en: Restore too soon, and you may let the intruder back in
      no: Gjenoppretter dere for tidlig, kan angriperen komme tilbake
    body:
      en: |
        The ransom note is usually the last step of a break-in that began days or weeks earlier. Last night's backup may
        therefore contain the attacker's accounts. And if you reinstall a server, you erase the evidence of what was
        stolen.

        We secure the evidence, find out how the attacker got in and work out which backup you can trust. One of us
        leads the technical work and briefs management at fixed times, so that your engineers can work undisturbed. You
        decide what is shut down and what is reopened.
      no: |
        Kravet om løsepenger er som regel siste trinn i et innbrudd som begynte dager eller uker tidligere.
        Sikkerhetskopien fra i natt kan derfor inneholde angriperens kontoer. Og installerer dere en server på nytt,
        sletter dere sporene som viser hva som ble stjålet.

        Vi sikrer bevisene, finner ut hvordan angriperen kom inn, og avklarer hvilken sikkerhetskopi dere kan stole på.
        En av oss leder det tekniske arbeidet og orienterer ledelsen til faste tider, så driftsfolkene får arbeidsro.
        Det er dere som bestemmer hva som skal stenges og åpnes.
    box:
      title:
        en: Who it is for
        no: Hvem det passer for
      items:
        - en: Organisations facing ransomware, a hijacked mailbox or a leaked cloud key.
          no: Virksomheter som er rammet av løsepengevirus, en kapret e-postkonto eller en lekket skynøkkel.
        - en: Anyone who has seen something odd and cannot rule out a break-in.
          no: Alle som har sett noe rart og ikke kan utelukke innbrudd.
        - en: Managers who want an agreement in place (a retainer) before anything happens.
          no: Ledere som vil ha en beredskapsavtale på plass før noe skjer.

  - type: diagram
    style: bars
    title:
      en: The first 72 hours
      no: De første 72 timene
    lead:
      en: The example is a ransomware attack in which the backups survived. Hours are counted from when the attack is discovered. The first reporting deadlines come before the investigation is finished.
      no: Eksempelet er et angrep med løsepengevirus der sikkerhetskopiene er intakte. Timene regnes fra angrepet blir oppdaget. De første meldefristene går ut før granskingen er ferdig.
    note:
      en: If you are the controller of personal data that is breached, you must tell the data protection authority without undue delay, and where feasible within 72 hours of becoming aware of it. The exception is a breach that is unlikely to put people at risk (GDPR Article 33). Providers of essential services under Norway's Digital Security Act must give first notice of a significant incident within 24 hours (digitalsikkerhetsforskriften § 17). Financial firms under DORA must report within 4 hours of classifying an incident as major, and normally no later than 24 hours after becoming aware of it.
      no: Ved brudd på personopplysningssikkerheten skal den behandlingsansvarlige melde fra til Datatilsynet uten ugrunnet opphold, og om mulig innen 72 timer etter å ha fått kjennskap til bruddet. Unntaket er brudd som sannsynligvis ikke medfører risiko for de berørte (personvernforordningen artikkel 33). Tilbydere av samfunnsviktige tjenester etter digitalsikkerhetsloven skal varsle om betydelige hendelser innen 24 timer (digitalsikkerhetsforskriften § 17). Finansforetak under DORA skal rapportere innen 4 timer etter at de har klassifisert en hendelse som alvorlig, og normalt senest 24 timer etter at de ble kjent med den.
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
          en: First copy the memory and any logs that will soon be deleted, then the disks.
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
          en: Restore the sign-in system first, then the system that you need most.
          no: Gjenopprett innloggingen først, deretter systemet dere trenger mest.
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
          no: Vi setter sammen én tidslinje fra disker, minne og logger. Mangler det spor, sier vi fra om det.
      - title:
          en: Are they still inside?
          no: Er de fortsatt inne?
        text:
          en: We search for accounts, scheduled tasks and remote-control tools that the attacker has left behind.
          no: Vi leter etter kontoer, planlagte oppgaver og fjernstyringsverktøy som angriperen har lagt igjen.
      - title:
          en: What did they take?
          no: Hva tok de?
        text:
          en: We distinguish between data that was copied and data that the attacker only had access to.
          no: Vi skiller mellom data som ble kopiert, og data angriperen bare hadde tilgang til.
      - title:
          en: What can we trust?
          no: Hva kan vi stole på?
        text:
          en: We examine each restored server in a closed network before it goes back into use.
          no: Vi undersøker alle gjenopprettede servere i et lukket nett før de settes i drift.

  - type: questions
    style: open
    title:
      en: With or without a retainer
      no: Med eller uten beredskapsavtale
    evidence: ""
    items:
      - question:
          en: Can we call if we have no retainer?
          no: Kan vi ringe uten avtale?
        answer:
          en: |
            Yes, call {incidentPhone}. The first half hour is free. We are a small team, and clients with a retainer
            come first. We tell you during that call whether we can take the case.
          no: |
            Ja, ring {incidentPhone}. Den første halvtimen er gratis. Vi er et lite team, og kunder med beredskapsavtale
            går først. Dere får vite i samme samtale om vi kan ta saken.
      - question:
          en: What do we get with a retainer?
          no: Hva får vi med en beredskapsavtale?
        answer:
          en: |
            We start work remotely within {retainerResponse}, day or night. The rates are already agreed, our emergency
            accounts are tested and we know your network. Hours that you do not use go towards a yearly exercise.
          no: |
            Vi begynner arbeidet via fjerntilgang innen {retainerResponse}, hele døgnet. Prisene er avtalt, nødkontoene
            er testet, og vi kjenner nettverket deres fra før. Timer dere ikke bruker, går til en årlig øvelse.
      - question:
          en: Will our insurance pay?
          no: Dekker forsikringen dette?
        answer:
          en: |
            Ask your insurer early. Some policies say which response firm you must use, or require the insurer to
            approve costs in advance.
          no: |
            Spør forsikringsselskapet tidlig. Noen forsikringsavtaler bestemmer hvem dere skal bruke, eller krever at kostnadene godkjennes på forhånd.
      - question:
          en: Should we pay the ransom?
          no: Bør vi betale løsepengene?
        answer:
          en: |
            We advise against it. You cannot check that the stolen data is deleted, and your systems must be cleaned
            whether you pay or not.
          no: |
            Vi fraråder det. Dere kan aldri vite om de stjålne dataene blir slettet, og systemene må renses uansett.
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
          en: Call from a mobile phone. Tell us what has happened and what you have already tried.
          no: Ring fra en mobiltelefon. Fortell hva som har skjedd, og hva dere allerede har prøvd.
      - label:
          en: First hour
          no: Første time
        title:
          en: Put someone in charge
          no: Utpek en leder
        text:
          en: Choose someone with the authority to stop operations. Ask another person to keep a log.
          no: Velg en som har myndighet til å stanse driften. Be en annen om å føre logg.
      - label:
          en: Day 1
          no: Dag 1
        title:
          en: Use other channels
          no: Bruk andre kanaler
        text:
          en: Do not discuss the attack in company email or chat. Assume that the attacker can read both.
          no: Ikke omtal angrepet i virksomhetens e-post eller chat. Gå ut fra at angriperen leser med.
      - label:
          en: Day 2
          no: Dag 2
        title:
          en: Rank the systems
          no: Prioriter systemene
        text:
          en: Decide what must be restored first, such as the payroll or warehouse system.
          no: Bestem hva som skal gjenopprettes først, for eksempel lønnssystemet eller lagersystemet.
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
          en: Set aside two hours with everyone involved. The aim is to learn, not to assign blame.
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
          no: Vi skriver utkast til det dere skal melde til myndigheter og kunder. Dere sender meldingene selv.
      - title:
          en: Evidence
          no: Bevismateriale
        text:
          en: You get copies for the police and your insurer, with checksums and a record of who has handled them.
          no: Dere får kopier til politiet og forsikringsselskapet, med sjekksummer og en logg over hvem som har håndtert dem.
      - title:
          en: Final report
          no: Sluttrapport
        text:
          en: It sets out the timeline, the cause and what would have stopped the attack.
          no: Rapporten beskriver hendelsesforløpet, årsaken og hva som ville ha stoppet angrepet.
    box:
      title:
        en: What is not included
        no: Dette inngår ikke
      items:
        - en: Negotiating or paying a ransom.
          no: Forhandling om eller betaling av løsepenger.
        - en: Legal advice and dealing with the press.
          no: Juridisk rådgivning og mediehåndtering.
        - en: A guarantee that files can be recovered. Without a backup, they may be lost.
          no: Garanti for at filene kan reddes. Uten sikkerhetskopi kan de være tapt.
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
          en: The response plans that we write for retainer clients are based on this guide.
          no: Beredskapsplanene vi lager for avtalekunder, bygger på denne veiledningen.
      - title:
          en: ISO/IEC 27037
          no: ISO/IEC 27037
        text:
          en: We follow this standard when we collect and preserve evidence.
          no: Vi følger standarden når vi samler inn og sikrer bevis.
      - title:
          en: GDPR
          no: GDPR
        text:
          en: We establish whose personal data was affected.
          no: Vi finner ut hvilke personer og opplysninger som er berørt.
      - title:
          en: MITRE ATT&CK
          no: MITRE ATT&CK
        text:
          en: We use its standard names for the attacker's methods.
          no: Vi omtaler angriperens metoder med navnene fra dette rammeverket.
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
      - href: /security-solutions/security-monitoring
        text:
          en: Monitoring raises the alarm, and keeps the logs that an investigation depends on.
          no: Overvåkingen slår alarm og tar vare på loggene vi trenger i en gransking.
      - href: /security-solutions/security-training
        text:
          en: Training lets management rehearse these decisions before a real attack.
          no: I opplæringen får ledelsen øve på disse beslutningene før det er alvor.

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
      en: Tell us how large your organisation is and who runs your IT. If you are under attack now, do not use this form. Call {incidentPhone}.
      no: Fortell hvor stor virksomheten er, og hvem som drifter IT-systemene. Er dere under angrep nå, skal dere ikke bruke skjemaet. Ring {incidentPhone}.
