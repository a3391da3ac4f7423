# yaml-language-server: $schema=../../../.generated/schemas/solutions.json

order: 6
icon: graduation-cap
image:
  drawing: people
title:
  en: Security training
  no: Sikkerhetsopplæring
summary:
  en: Short exercises for each role, from payments to the board, measured by how quickly people speak up.
  no: Korte øvelser for hver rolle, fra økonomiavdelingen til styret, målt på hvor raskt folk sier fra.
keywords:
  en: security training, awareness, phishing simulation, tabletop exercise, secure coding
  no: sikkerhetsopplæring, sikkerhetskultur, nettfiskeøvelse, skrivebordsøvelse, sikker koding
subtitle:
  en: Make “I think I just clicked something” an easy thing to say.
  no: Gjør det lett å si «jeg tror jeg trykket på noe».

terms:
  duration:
    en: A twelve-month programme, or one workshop
    no: Program over tolv måneder, eller ett kurs
  start:
    en: Usually within four weeks
    no: Vanligvis innen fire uker
  price:
    en: Yearly per person; fixed price per workshop
    no: Årspris per person, fastpris per kurs
  evidence: ""

intro:
  title:
    en: Time the first report
    no: Ta tiden på den første som sier fra
  body:
    en: |
      Whoever writes a phishing test can choose its click rate: a good enough message fools almost anyone. The more
      useful number is how long it takes before somebody reports it. One early report lets IT pull the message from
      every other inbox.

      So all staff practise reporting. Those who can move money, reset passwords or ship code also rehearse the
      tricks aimed at their job, using your own procedures. We teach in Norwegian or English, at your office or by
      video.
    no: |
      Den som skriver en nettfisketest, kan selv velge klikkraten: En god nok melding lurer nesten hvem som helst.
      Det er nyttigere å vite hvor lang tid det tar før noen sier fra. Ett tidlig varsel er nok til at IT kan fjerne
      meldingen fra alle de andre innboksene.

      Derfor øver alle på å varsle. De som kan flytte penger, tilbakestille passord eller rulle ut kode, øver i
      tillegg på knepene som rettes mot akkurat dem, med deres egne rutiner. Vi underviser på norsk eller engelsk,
      hos dere eller på video.

audience:
  - en: Workplaces where the annual course is played on mute.
    no: Arbeidsplasser der det årlige kurset spilles av uten lyd.
  - en: Finance teams that have nearly paid a false invoice.
    no: Økonomiavdelinger som nesten har betalt en falsk faktura.
  - en: Boards that have never rehearsed a cyberattack.
    no: Styrer som aldri har øvd på et dataangrep.

exhibit:
  kind: table
  title:
    en: Who practises what
    no: Hvem øver på hva
  lead:
    en: A year's programme, with the working time it takes. Most people spend two hours in all.
    no: Programmet for ett år, med arbeidstiden det tar. De fleste bruker to timer til sammen.
  table:
    columns:
      - en: Role
        no: Rolle
      - en: Exercise
        no: Øvelse
      - en: Time
        no: Tid
      - en: Measured by
        no: Måles på
    rows:
      - - en: Everyone
          no: Alle
        - en: Reporting a suspicious message
          no: Varsle om en mistenkelig melding
        - en: 10 minutes a month
          no: 10 minutter i måneden
        - en: Minutes to first report
          no: Minutter til første varsel
      - - en: Finance
          no: Økonomi
        - en: A supplier “changes bank account”
          no: En leverandør «bytter kontonummer»
        - en: 2 hours
          no: 2 timer
        - en: Whether they ring a known number
          no: Om de ringer et kjent nummer
      - - en: Helpdesk
          no: Brukerstøtte
        - en: A director has “lost her phone”
          no: En direktør har «mistet mobilen»
        - en: 3 hours
          no: 3 timer
        - en: Identity checked before a reset
          no: Om identiteten sjekkes først
      - - en: Developers
          no: Utviklere
        - en: Exploiting, then fixing, a practice app
          no: Angripe og så rette en øvingsapp
        - en: 2 days
          no: 2 dager
        - en: Planted flaws caught in review
          no: Plantede feil funnet i kodegjennomgang
      - - en: Management and board
          no: Ledelse og styre
        - en: Systems down, a journalist on the line
          no: Systemene er nede, pressen ringer
        - en: Half a day
          no: En halv dag
        - en: Decisions with a named owner
          no: Beslutninger som har en eier

capabilities:
  title:
    en: How we run exercises
    no: Slik gjennomfører vi øvelsene
  items:
    - title:
        en: One button
        no: Én knapp
      text:
        en: Reporting takes a click in Outlook or Gmail. False alarms get a thank-you too.
        no: Ett klikk i Outlook eller Gmail er nok til å varsle. Også falske alarmer får en takk.
    - title:
        en: Real bait
        no: Agn fra virkeligheten
      text:
        en: We adapt scams that have reached your own staff.
        no: Vi tar utgangspunkt i svindel de ansatte selv har fått.
    - title:
        en: Beyond email
        no: Mer enn e-post
      text:
        en: Text messages, QR codes and a caller who sounds like the boss.
        no: SMS, QR-koder og en innringer som høres ut som sjefen.
    - title:
        en: No cruel tricks
        no: Ingen stygge knep
      text:
        en: We never fake bonuses, redundancies or illness in the family.
        no: Vi dikter aldri opp bonuser, oppsigelser eller sykdom i familien.
    - title:
        en: Equal difficulty
        no: Lik vanskelighetsgrad
      text:
        en: Each message is graded, so an easier test cannot pass for progress.
        no: Hver melding graderes, så en lettere test ikke blir tatt for framgang.
    - title:
        en: Procedures get fixed
        no: Rutinene rettes
      text:
        en: If one person can change an account number alone, we propose a second approver.
        no: Kan én person endre et kontonummer alene, foreslår vi at to må godkjenne.

shortlist:
  title:
    en: What HR and the board will ask
    no: Dette vil HR og styret spørre om
  evidence: ""
  items:
    - question:
        en: Do managers see who clicked?
        no: Får ledere se hvem som klikket?
      answer:
        en: |
          No. Results are shown for groups of ten or more. Only attendance is reported by name, and a password typed into a simulation is never stored.
        no: |
          Nei. Resultatene vises for grupper på minst ti. Bare deltakelse rapporteres med navn, og passord som tastes inn i en øvelse, lagres aldri.
    - question:
        en: Must staff be told beforehand?
        no: Må de ansatte få vite det på forhånd?
      answer:
        en: |
          We treat simulations as a form of employee monitoring (kontrolltiltak). Under Norway's Working Environment Act § 9-2, an employer discusses such measures with employee representatives and informs those affected before starting. We draft the notice, which leaves out the date of each message.
        no: |
          Vi behandler nettfiskeøvelser som et kontrolltiltak. Etter arbeidsmiljøloven § 9-2 skal arbeidsgiver drøfte slike tiltak med de tillitsvalgte og informere de berørte før oppstart. Vi skriver utkast til informasjonen, uten å røpe når meldingene kommer.
    - question:
        en: Does the board have to take part?
        no: Må styret delta?
      answer:
        en: |
          Where NIS2 applies, Article 20(2) requires training for members of the management body. The directive was not Norwegian law according to our newest source, from early 2026, and we have not confirmed its status since. [Check whether NIS2 reaches you](/compliance/check).
        no: |
          Der NIS2 gjelder, krever artikkel 20 nr. 2 at medlemmene av ledelsesorganet får opplæring. Direktivet var ikke norsk rett ifølge vår nyeste kilde, fra tidlig i 2026, og vi har ikke bekreftet status etter det. [Sjekk om NIS2 gjelder dere](/compliance/check).

process:
  title:
    en: A year of practice
    no: Et år med øving
  items:
    - when:
        en: Month 1
        no: Måned 1
      title:
        en: Tell everyone
        no: Informer alle
      text:
        en: Meet employee representatives and install the button.
        no: Møt de tillitsvalgte, og få knappen på plass.
    - when:
        en: Month 2
        no: Måned 2
      title:
        en: Take a baseline
        no: Ta en nullmåling
      text:
        en: One simulation before any teaching.
        no: Én øvelse før undervisningen begynner.
    - when:
        en: Month 3
        no: Måned 3
      title:
        en: Start at the top
        no: Begynn på toppen
      text:
        en: Management goes first and tells staff what it got wrong.
        no: Ledelsen går først og forteller de ansatte hva den bommet på.
    - when:
        en: Months 4–6
        no: Måned 4–6
      title:
        en: Train by role
        no: Øv rolle for rolle
      text:
        en: Workshops of twelve people at most.
        no: Kurs med høyst tolv deltakere.
    - when:
        en: Months 7–11
        no: Måned 7–11
      title:
        en: Try it for real
        no: Prøv i hverdagen
      text:
        en: Test calls and false invoices arrive on ordinary working days.
        no: Testanrop og falske fakturaer dukker opp på vanlige arbeidsdager.
    - when:
        en: Month 12
        no: Måned 12
      title:
        en: Measure again
        no: Mål på nytt
      text:
        en: A new message, as hard as the first.
        no: En ny melding, like vanskelig som den første.

deliverables:
  - title:
      en: Quarterly results
      no: Kvartalstall
    text:
      en: Reports, clicks and time to first report.
      no: Varsler, klikk og tid til første varsel.
  - title:
      en: Desk cards
      no: Huskekort
    text:
      en: What to say when refusing an urgent request from someone senior.
      no: Hvordan man sier nei når en overordnet har det travelt.
  - title:
      en: Attendance record
      no: Deltakerliste
    text:
      en: Who was trained in what, and when.
      no: Hvem som har fått opplæring i hva, og når.
  - title:
      en: Starter kit
      no: Pakke for nyansatte
    text:
      en: Thirty minutes for new colleagues, yours to edit and keep.
      no: En halvtimes opplegg som dere kan endre og beholde.

exclusions:
  - en: Material for disciplinary cases.
    no: Grunnlag for personalsaker.
  - en: Exam courses for professional certifications.
    no: Eksamenskurs til fagsertifiseringer.
  - en: Mail filters and passkeys. You need both, however well people are trained.
    no: E-postfilter og passnøkler. Dere trenger begge deler, uansett hvor godt folk er opplært.

figures:
  - value:
      en: 98%
      no: 98 %
    label:
      en: Complete the training
      no: Fullfører opplæringen
    evidence: ""
  - value:
      en: 87%
      no: 87 %
    label:
      en: Fewer phishing clicks
      no: Færre klikk på nettfiske
    evidence: ""
  - value:
      en: 250%
      no: 250 %
    label:
      en: More incident reports from staff
      no: Flere varsler fra ansatte
    evidence: ""
  - value:
      en: 85%
      no: 85 %
    label:
      en: Of the material remembered
      no: Av stoffet huskes
    evidence: ""

technologies:
  - Microsoft Defender for Office 365
  - Google Workspace
  - Gophish
  - OWASP Juice Shop
  - NIST Phish Scale
  - SCORM

frameworks:
  - name: ISO 27001
    text:
      en: Records for the competence and awareness requirements.
      no: Dokumentasjon for kravene til kompetanse og bevisstgjøring.
  - name: NIS2
    text:
      en: Training is among the measures in Article 21(2).
      no: Opplæring er blant tiltakene i artikkel 21 nr. 2.
  - name: OWASP Top 10
    text:
      en: The syllabus for the developer days.
      no: Pensum for utviklerdagene.
  - name: GDPR
    text:
      en: One lesson covers mail sent to the wrong person.
      no: Én leksjon handler om e-post sendt til feil mottaker.

related:
  - href: /security-solutions/incident-response
    difference:
      en: Leads the work when the attack is real.
      no: Leder arbeidet når angrepet er ekte.
  - href: /services/endpoint-protection
    difference:
      en: Stops the attachment that gets opened anyway. It cannot stop a payment made in good faith.
      no: Stopper vedlegget som blir åpnet likevel, men ikke en betaling som gjøres i god tro.

law:
  sources:
    en: The Working Environment Act § 9-2; Directive (EU) 2022/2555 (NIS2) Articles 20 and 21
    no: Arbeidsmiljøloven § 9-2; direktiv (EU) 2022/2555 (NIS2) artikkel 20 og 21
  asOf: 2025-11-09

closing:
  title:
    en: Which scam nearly worked?
    no: Hvilken svindel lyktes nesten?
  text:
    en: Describe it, and say how many staff you have. We suggest a first exercise built on it.
    no: Beskriv den, og si hvor mange dere er. Vi foreslår en første øvelse som bygger på den.
