# yaml-language-server: $schema=../../../.generated/schemas/solutions.json

order: 6
icon: graduation-cap
image:
  drawing: people
title:
  en: Security training
  no: Sikkerhetsopplæring
summary:
  en: Short exercises for each role, from finance to the board. We measure how quickly people report a scam.
  no: Korte øvelser for hver rolle, fra økonomi til styret. Vi måler hvor raskt de ansatte melder fra om svindel.
keywords:
  en: security training, awareness, phishing simulation, tabletop exercise, secure coding
  no: sikkerhetsopplæring, sikkerhetskultur, phishing, nettfiskeøvelse, skrivebordsøvelse, sikker koding
subtitle:
  en: Make “I think I just clicked something” an easy thing to say.
  no: Gjør det lett å si «jeg tror jeg trykket på noe».

technologies:
  - Microsoft Defender for Office 365
  - Google Workspace
  - Gophish
  - OWASP Juice Shop
  - NIST Phish Scale
  - SCORM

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
          en: A twelve-month programme, or one workshop
          no: Program over tolv måneder, eller ett kurs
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
          en: Yearly price per person, or a fixed price per workshop
          no: Årspris per person, eller fastpris per kurs
    isClaim: true
    evidence: ""

  - type: text
    title:
      en: What counts is how soon someone speaks up
      no: Det viktigste er hvor raskt noen sier fra
    body:
      en: |
        The number of clicks in a phishing test says little, because a well-made message fools almost anyone. It is more
        useful to know how long it takes before somebody reports the message. One early report lets IT remove it from
        every other inbox.

        That is why all staff practise reporting suspicious messages. Those who can move money, reset passwords or
        release code also practise handling the scams aimed at their job, using your own procedures. We teach in
        Norwegian or English, at your office or by video.
      no: |
        Antall klikk i en phishingtest sier lite, for en godt laget melding lurer nesten hvem som helst. Det er
        nyttigere å vite hvor lang tid det tar før noen sier fra. Ett tidlig varsel er nok til at IT kan fjerne
        meldingen fra alle de andre innboksene.

        Derfor øver alle på å melde fra. De som kan overføre penger, tilbakestille passord eller rulle ut kode, øver i
        tillegg på å avsløre svindelen som rettes mot akkurat dem. Øvelsene bygger på rutinene dere har. Vi underviser
        på norsk eller engelsk, hos dere eller på video.
    box:
      title:
        en: Who it is for
        no: Hvem det passer for
      items:
        - en: Workplaces where people play the annual security course with the sound off.
          no: Arbeidsplasser der det årlige sikkerhetskurset får rulle og gå uten lyd.
        - en: Finance teams that have nearly paid a fake invoice.
          no: Økonomiavdelinger som nesten har betalt en falsk faktura.
        - en: Boards that have never rehearsed a cyberattack.
          no: Styrer som aldri har øvd på et dataangrep.

  - type: table
    title:
      en: Who practises what
      no: Hvem øver på hva
    lead:
      en: The table shows a year's programme and the working time it takes. Most people spend two hours in all.
      no: Tabellen viser programmet for ett år og hvor mye arbeidstid det tar. De fleste bruker to timer til sammen.
    columns:
      - en: Role
        no: Rolle
      - en: Exercise
        no: Øvelse
      - en: Time
        no: Tid
      - en: What we measure
        no: Dette måler vi
    rows:
      - cells:
          - en: Everyone
            no: Alle
          - en: Reporting a suspicious message
            no: Varsle om en mistenkelig melding
          - en: 10 minutes a month
            no: 10 minutter i måneden
          - en: Minutes to first report
            no: Minutter til første varsel
      - cells:
          - en: Finance
            no: Økonomi
          - en: A supplier “changes bank account”
            no: En leverandør «bytter kontonummer»
          - en: 2 hours
            no: 2 timer
          - en: Whether they check by calling a number they already have
            no: Om de sjekker ved å ringe et kjent nummer
      - cells:
          - en: Helpdesk
            no: Brukerstøtte
          - en: A director has “lost her phone”
            no: En direktør har «mistet mobilen»
          - en: 3 hours
            no: 3 timer
          - en: Whether they check identity before resetting a password
            no: Om de sjekker identiteten før de tilbakestiller et passord
      - cells:
          - en: Developers
            no: Utviklere
          - en: Attacking, then fixing, a practice app
            no: Angripe en øvingsapp og rette feilene
          - en: 2 days
            no: 2 dager
          - en: How many planted flaws they find in code review
            no: Hvor mange plantede feil de finner i koden
      - cells:
          - en: Management and board
            no: Ledelse og styre
          - en: Systems are down and a journalist calls
            no: Systemene er nede, og pressen ringer
          - en: Half a day
            no: En halv dag
          - en: Whether someone is responsible for each decision
            no: Om noen har ansvaret for hver beslutning

  - type: points
    style: checklist
    layout: beside
    title:
      en: How we run exercises
      no: Slik gjennomfører vi øvelsene
    items:
      - title:
          en: One button for reporting
          no: Én knapp for å varsle
        text:
          en: Reporting takes one click in Outlook or Gmail. People are thanked even if it was a false alarm.
          no: Ett klikk i Outlook eller Gmail er nok til å varsle. Den som varsler, får en takk selv om det var falsk alarm.
      - title:
          en: Real scams
          no: Ekte svindel
        text:
          en: We base the exercises on scams that your own staff have received.
          no: Vi tar utgangspunkt i svindelforsøk de ansatte selv har fått.
      - title:
          en: More than email
          no: Mer enn e-post
        text:
          en: We also use text messages, QR codes and a caller who sounds like the boss.
          no: Vi bruker også SMS, QR-koder og oppringninger fra noen som høres ut som sjefen.
      - title:
          en: No cruel tricks
          no: Ingen stygge knep
        text:
          en: We never use bonuses, redundancies or illness in the family as bait.
          no: Vi bruker aldri bonuser, oppsigelser eller sykdom i familien som lokkemiddel.
      - title:
          en: Comparable results
          no: Resultater som kan sammenlignes
        text:
          en: We rate how hard each message is to spot, so that an easier test is not mistaken for progress.
          no: Vi vurderer hvor vanskelig hver melding er å avsløre, så en lettere test ikke blir tolket som framgang.
      - title:
          en: Better procedures
          no: Bedre rutiner
        text:
          en: If one person can change a bank account number alone, we suggest that a second person should approve the change.
          no: Kan én person endre et kontonummer alene, foreslår vi at en kollega må godkjenne endringen.

  - type: questions
    style: open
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
            No. Results are shown only for groups of ten or more. The only names that we report are those of the people
            who attended. A password typed in during an exercise is never stored.
          no: |
            Nei. Resultatene vises bare for grupper på minst ti. Navn oppgir vi bare i deltakerlisten. Passord som
            tastes inn i en øvelse, lagres aldri.
      - question:
          en: Must staff be told beforehand?
          no: Må de ansatte få vite det på forhånd?
        answer:
          en: |
            Yes. We treat phishing tests as a form of employee monitoring (kontrolltiltak). Under Norway's Working
            Environment Act § 9-2, an employer must discuss such measures with employee representatives and inform those
            affected before starting. We draft the notice to staff. It does not reveal when the test messages will come.
          no: |
            Ja. Vi behandler phishingtester som et kontrolltiltak. Etter arbeidsmiljøloven § 9-2 skal arbeidsgiver
            drøfte slike tiltak med de tillitsvalgte og informere de berørte før oppstart. Vi lager et utkast til
            informasjonsskriv, uten å røpe når testmeldingene kommer.
      - question:
          en: Does the board have to take part?
          no: Må styret delta?
        answer:
          en: |
            If NIS2 applies to you, Article 20(2) requires members of the management body to be trained. NIS2 was not
            yet Norwegian law when we last checked, but it can affect you if you are established in the EU or provide
            certain digital services there, or if customers write its requirements into your contracts.
            [Check whether NIS2 applies to you](/compliance/check).
          no: |
            Er dere omfattet av NIS2, krever artikkel 20 nr. 2 at medlemmene av ledelsesorganet får opplæring. NIS2 var
            ennå ikke norsk lov da vi sist sjekket, men kan få betydning hvis dere er etablert i EU eller leverer visse
            digitale tjenester der, eller hvis kundene tar kravene inn i kontraktene.
            [Sjekk om dere er omfattet av NIS2](/compliance/check).
    isClaim: true

  - type: points
    style: steps
    tone: dark
    title:
      en: A year of practice
      no: Et år med øving
    items:
      - label:
          en: Month 1
          no: Måned 1
        title:
          en: Tell everyone
          no: Informer alle
        text:
          en: You meet the employee representatives and install the reporting button.
          no: Dere drøfter opplegget med de tillitsvalgte og installerer varslingsknappen.
      - label:
          en: Month 2
          no: Måned 2
        title:
          en: Get a baseline
          no: Ta en nullmåling
        text:
          en: We run one phishing test before any teaching.
          no: Vi kjører én phishingtest før undervisningen begynner.
      - label:
          en: Month 3
          no: Måned 3
        title:
          en: Start at the top
          no: Begynn på toppen
        text:
          en: Managers train first, and tell staff about their own mistakes.
          no: Lederne øver først og forteller de ansatte hva de selv bommet på.
      - label:
          en: Months 4–6
          no: Måned 4–6
        title:
          en: Train by role
          no: Øv rolle for rolle
        text:
          en: Each role has its own workshop, with twelve people at most.
          no: Hver rolle får sitt eget kurs, med høyst tolv deltakere.
      - label:
          en: Months 7–11
          no: Måned 7–11
        title:
          en: Practise at work
          no: Øv i hverdagen
        text:
          en: Test calls and fake invoices arrive on ordinary working days.
          no: Testanrop og falske fakturaer dukker opp på vanlige arbeidsdager.
      - label:
          en: Month 12
          no: Måned 12
        title:
          en: Measure again
          no: Mål på nytt
        text:
          en: We send a new test message that is as hard to spot as the first.
          no: Vi sender en ny testmelding som er like vanskelig å avsløre som den første.

  - type: points
    title:
      en: What you get
      no: Dette får dere
    items:
      - title:
          en: Quarterly results
          no: Kvartalstall
        text:
          en: You see how many people reported, how many clicked, and how soon the first report came.
          no: Dere ser hvor mange som varslet, hvor mange som klikket, og hvor raskt det første varselet kom.
      - title:
          en: Reminder cards
          no: Huskekort
        text:
          en: They suggest what to say when refusing an urgent request from someone senior.
          no: Kortene viser hvordan man kan si nei når en overordnet ber om noe som haster.
      - title:
          en: Attendance record
          no: Deltakerliste
        text:
          en: It shows who was trained in what, and when.
          no: Listen viser hvem som har fått opplæring i hva, og når.
      - title:
          en: Kit for new staff
          no: Pakke for nyansatte
        text:
          en: You get a thirty-minute lesson that you can edit and keep.
          no: Dere får et opplegg på en halvtime som dere kan tilpasse og beholde.
    box:
      title:
        en: What is not included
        no: Dette inngår ikke
      items:
        - en: Evidence for disciplinary cases.
          no: Dokumentasjon til bruk i personalsaker.
        - en: Exam preparation for professional certifications.
          no: Kurs som forbereder til sertifiseringseksamener.
        - en: Email filters and passkeys. You need both, however well people are trained.
          no: E-postfilter og passnøkler. Dere trenger begge deler, uansett hvor godt folk er opplært.
      mark: cross

  - type: prices
    id: prices
    title:
      en: What it costs
      no: Dette koster det
    lead:
      en: Start with one workshop, or take the whole year.
      no: Begynn med én samling, eller ta hele årsprogrammet.
    note:
      en: Prices are without VAT. Travel outside Oslo is charged at cost.
      no: Prisene er uten mva. Reiser utenfor Oslo faktureres til kostpris.
    evidence: ""
    items:
      - title: { en: Board exercise, no: Øvelse for styret }
        text:
          en: For the board and management.
          no: For styret og ledelsen.
        price: { en: "NOK 32,000", no: 32 000 kr }
        per: { en: for half a day, no: for en halv dag }
        includes:
          - { en: A scenario written for your business, no: Et scenario skrevet for virksomheten }
          - { en: A list of who decides what, no: En liste over hvem som avgjør hva }
        button:
          label: { en: Ask for a date, no: Be om en dato }
          href: "#contact"
      - title: { en: A year of practice, no: Årsprogram }
        text:
          en: For all staff, from 50 people.
          no: For alle ansatte, fra 50 personer.
        price: { en: NOK 900, no: 900 kr }
        per: { en: per person and year, no: per person per år }
        highlighted: true
        includes:
          - { en: An exercise each month, no: En øvelse hver måned }
          - { en: Workshops for finance and the helpdesk, no: Samlinger for økonomi og brukerstøtte }
          - { en: Results each quarter, no: Resultater hvert kvartal }
        button:
          label: { en: Ask for an offer, no: Be om et tilbud }
          href: "#contact"
      - title: { en: Course for developers, no: Kurs for utviklere }
        text:
          en: For up to twelve developers.
          no: For inntil tolv utviklere.
        price: { en: "NOK 48,000", no: 48 000 kr }
        per: { en: for two days, no: for to dager }
        includes:
          - { en: A practice app to attack and fix, no: En øvingsapp å angripe og rette }
          - { en: A checklist for code review, no: En sjekkliste for kodegjennomgang }
        button:
          label: { en: Ask for a date, no: Be om en dato }
          href: "#contact"

  - type: figures
    eyebrow:
      en: In figures
      no: Nøkkeltall
    items:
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
          no: Færre klikk på phishing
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
          en: You get records that cover its requirements for competence and awareness.
          no: Dere får dokumentasjon for kravene til kompetanse og bevisstgjøring.
      - title:
          en: NIS2
          no: NIS2
        text:
          en: Training is among the measures in Article 21(2).
          no: Opplæring er blant tiltakene i artikkel 21 nr. 2.
      - title:
          en: OWASP Top 10
          no: OWASP Top 10
        text:
          en: The two-day course for developers follows this list.
          no: Todagerskurset for utviklere følger denne listen.
      - title:
          en: GDPR
          no: GDPR
        text:
          en: One lesson covers email sent to the wrong person.
          no: Én leksjon handler om e-post sendt til feil mottaker.
    law:
      sources:
        en: The Working Environment Act § 9-2; Directive (EU) 2022/2555 (NIS2) Articles 20 and 21
        no: Arbeidsmiljøloven § 9-2; direktiv (EU) 2022/2555 (NIS2) artikkel 20 og 21
      asOf: 2026-12-25

  - type: list
    layout: half
    title:
      en: Compare with related services
      no: Sammenlign med lignende tjenester
    items:
      - href: /security-solutions/incident-response
        text:
          en: In incident response, we lead the work during a real attack.
          no: I hendelseshåndteringen leder vi arbeidet under et ekte angrep.
      - href: /services/endpoint-protection
        text:
          en: Endpoint protection stops a harmful attachment that someone opens anyway. It cannot stop a payment made in good faith.
          no: Endepunktsikring stopper et skadelig vedlegg som noen åpner likevel, men ikke en betaling som gjøres i god tro.

  - type: list
    of: related
    count: 2
    layout: half
    title:
      en: In practice
      no: I praksis

  - type: form
    title:
      en: Which scam nearly worked?
      no: Hvilken svindel gikk dere nesten på?
    lead:
      en: Describe it, and say how many staff you have. We will suggest a first exercise based on it.
      no: Beskriv den, og skriv hvor mange ansatte dere er. Vi foreslår en første øvelse som bygger på den.
