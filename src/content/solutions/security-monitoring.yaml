# yaml-language-server: $schema=../../../.generated/schemas/solutions.json

order: 3
icon: radar
image:
  drawing: signal
title:
  en: Security monitoring
  no: Sikkerhetsovervåking
summary:
  en: We watch your sign-in, cloud and network logs around the clock, and call you if an account is taken over.
  no: Vi overvåker innlogginger, sky og nettverk hele døgnet, og ringer dere hvis en konto blir kapret.
keywords:
  en: security monitoring, 24/7 SOC, SIEM, account takeover, log analysis, MDR
  no: sikkerhetsovervåking, SOC, SIEM, kontokapring, logganalyse
subtitle:
  en: An intruder with a stolen login looks like an employee, until someone compares the logs.
  no: En inntrenger med stjålet passord ser ut som en ansatt, helt til noen ser loggene i sammenheng.

technologies:
  - Microsoft Sentinel
  - Elastic Security
  - Splunk
  - Sigma
  - Microsoft Entra ID
  - Google Workspace
  - AWS CloudTrail
  - Zeek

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
          en: Up and running in five weeks, with a notice period of {noticePeriod}
          no: I drift etter fem uker, med oppsigelsestid på {noticePeriod}
      - label:
          en: When we can start
          no: Oppstart
        value:
          en: Usually within three weeks
          no: Vanligvis innen tre uker
      - label:
          en: How it is priced
          no: Prismodell
        value:
          en: Monthly price, based on the number of users and log sources
          no: Månedspris etter antall brukere og loggkilder
    isClaim: true
    evidence: ""

  - type: text
    title:
      en: Three ordinary events can add up to a break-in
      no: Tre hverdagslige hendelser kan til sammen avsløre et datainnbrudd
    body:
      en: |
        Someone signs in from a new network, adds an authenticator app and creates a mail rule that hides anything with
        “invoice” in it. Each of these can be innocent. When all three happen on one account within minutes, they are
        the typical start of invoice fraud. Antivirus will not notice, because there is no malware to find.

        Our security operations centre (SOC) looks for such patterns around the clock. There are only four of us, so
        nobody sits in front of a wall of screens at night. Instead, detection rules run all the time, the clearest
        attacks are stopped automatically, and an alarm wakes the consultant on call.
      no: |
        Noen logger inn fra et nytt nettverk, legger til en autentiseringsapp og lager en e-postregel som skjuler alt
        med ordet «faktura». Hver for seg kan dette være uskyldig. Skjer alt på samme konto i løpet av noen minutter, er
        det en typisk start på fakturasvindel. Antivirusprogrammet merker ingenting, for det er ingen skadevare å finne.

        Sikkerhetssenteret vårt (SOC) ser etter slike mønstre hele døgnet. Vi er bare fire konsulenter, så ingen sitter
        foran en vegg av skjermer om natten. I stedet kjører deteksjonsreglene hele tiden, de tydeligste angrepene
        stanses automatisk, og den som har bakvakt, blir vekket.
    box:
      title:
        en: Who it is for
        no: Hvem det passer for
      items:
        - en: Organisations that keep their email, files and finances in the cloud.
          no: Virksomheter som har e-post, filer og økonomi i skyen.
        - en: SaaS companies that have promised customers 24/7 monitoring.
          no: SaaS-selskaper som har lovet kundene overvåking hele døgnet.
        - en: Security leads who work alone and would like a holiday.
          no: Sikkerhetsledere som er alene i rollen og gjerne vil ha ferie.

  - type: diagram
    style: flow
    title:
      en: From log line to phone call
      no: Fra logglinje til telefonsamtale
    lead:
      en: In this invented example, an attacker uses an accountant's stolen login at night.
      no: I dette tenkte eksempelet tar en angriper seg inn på kontoen til en regnskapsfører om natten.
    note:
      en: We count our response time from when the log reaches us. Some cloud services send their logs late, so we measure that delay for each source.
      no: Responstiden begynner å løpe når vi mottar loggen. Noen skytjenester sender loggene sent, så vi måler forsinkelsen for hver kilde.
    labelTitle:
      en: What happened
      no: Dette skjedde
    items:
      - title:
          en: Collect
          no: Samle inn
        text:
          en: Logs are copied to a place that an intruder cannot reach.
          no: Loggene kopieres til et sted der en inntrenger ikke får tak i dem.
        label:
          en: 03:12. Someone signs in from a rented server and adds a mail rule.
          no: "Kl. 03.12: Noen logger inn fra en leid server og lager en e-postregel."
      - title:
          en: Link the events
          no: Se sammenhengen
        text:
          en: Our rules link events that involve the same account at about the same time.
          no: Reglene våre kobler hendelser som skjer på samme konto omtrent samtidig.
        label:
          en: 03:14. Both actions came from the same session, and from an IP address that the company has never used.
          no: "Kl. 03.14: Begge deler kom fra samme sesjon, fra en IP-adresse selskapet aldri har brukt."
      - title:
          en: Stop
          no: Stans
        text:
          en: We take only actions that you have approved and that can be undone.
          no: Vi bruker bare tiltak som dere har godkjent, og som kan reverseres.
        label:
          en: 03:15. The account is locked and signed out on all devices.
          no: "Kl. 03.15: Kontoen sperres og logges ut på alle enheter."
      - title:
          en: Investigate
          no: Undersøk
        text:
          en: The consultant on call checks what the attacker has seen or changed.
          no: Bakvakten undersøker hva angriperen har sett eller endret.
        label:
          en: 03:31. The log shows that email threads with two suppliers were opened.
          no: "Kl. 03.31: Loggen viser at to e-posttråder med leverandører er åpnet."
      - title:
          en: Call you
          no: Ring
        text:
          en: We wake you only if you need to make a decision.
          no: Vi vekker dere bare hvis dere må ta en avgjørelse.
        label:
          en: 03:40. “Hold this morning's payments to these two suppliers.”
          no: "Kl. 03.40: «Hold igjen dagens betalinger til disse to leverandørene.»"

  - type: points
    style: checklist
    layout: beside
    title:
      en: What we look for
      no: Dette ser vi etter
    items:
      - title:
          en: Hijacked accounts
          no: Kaprede kontoer
        text:
          en: The same login is used from two places at once, or one password is tried on every account.
          no: Samme innlogging brukes fra to steder samtidig, eller ett passord prøves mot alle kontoer.
      - title:
          en: New privileges
          no: Nye rettigheter
        text:
          en: Someone becomes a global administrator, or an app is allowed to read everyone's email.
          no: Noen blir global administrator, eller en app får lov til å lese e-posten til alle.
      - title:
          en: Cloud changes
          no: Endringer i skyen
        text:
          en: A copy of a database is shared with an unknown account.
          no: En kopi av en database deles med en ukjent konto.
      - title:
          en: Data leaving the company
          no: Data på vei ut
        text:
          en: A whole SharePoint site is downloaded, or a server uploads data all night.
          no: Et helt SharePoint-område lastes ned, eller en server sender ut data hele natten.
      - title:
          en: Decoys
          no: Feller
        text:
          en: We plant fake keys that no real system uses. If anyone tries one, the alarm goes off.
          no: Vi legger ut falske nøkler som ingen systemer bruker. Prøver noen en av dem, går alarmen.
      - title:
          en: Missing logs
          no: Logger som uteblir
        text:
          en: If a system stops sending logs, we investigate that too.
          no: Slutter et system å sende logger, undersøker vi det også.

  - type: questions
    style: open
    title:
      en: Questions to ask any SOC
      no: Spør alle SOC-leverandører om dette
    evidence: ""
    items:
      - question:
          en: How soon does a person look at an alert?
          no: Hvor raskt ser et menneske på alarmen?
        answer:
          en: |
            We look at a critical alert within 15 minutes in office hours, and within 30 minutes at other times. If the
            consultant on call does not respond, a second one is called. If your contracts demand a staffed night shift,
            you need a larger provider.
          no: |
            Vi ser på kritiske alarmer innen 15 minutter i kontortiden og innen 30 minutter ellers. Svarer ikke
            bakvakten, går alarmen videre til nestemann. Krever kontraktene deres bemannet nattskift, trenger dere en
            større leverandør.
      - question:
          en: Where are the logs stored?
          no: Hvor lagres loggene?
        answer:
          en: |
            They are stored in a separate cloud account that you own, in the region you choose, normally for twelve
            months. If you leave us, you keep both the logs and the rules.
          no: |
            De lagres på en egen skykonto som dere eier, i regionen dere velger, normalt i tolv måneder. Sier dere opp
            avtalen, beholder dere både loggene og reglene.
      - question:
          en: Should we collect everything?
          no: Bør vi samle inn alt?
        answer:
          en: |
            No. You pay for storage by volume, so collect a log only if a rule uses it or an investigation would need
            it. Sign-in logs matter most. Routine firewall traffic goes to a cheap archive.
          no: |
            Nei. Dere betaler for lagring etter volum, så samle bare inn logger som brukes i en regel eller trengs i en
            gransking. Innloggingsloggene er viktigst. Vanlig brannmurtrafikk legger vi i et rimelig arkiv.
    isClaim: true

  - type: points
    style: steps
    tone: dark
    title:
      en: How we learn what is normal for you
      no: Slik lærer vi hva som er normalt hos dere
    items:
      - label:
          en: Week 1
          no: Uke 1
        title:
          en: Choose scenarios
          no: Velg scenarioer
        text:
          en: Together we pick the ten attacks that are most important to detect.
          no: Sammen velger vi de ti angrepene det er viktigst å oppdage.
      - label:
          en: Week 2
          no: Uke 2
        title:
          en: Connect the logs
          no: Koble til loggene
        text:
          en: We start with sign-ins, then add email, cloud, VPN and DNS.
          no: Vi begynner med innlogginger og fortsetter med e-post, sky, VPN og DNS.
      - label:
          en: Weeks 3–4
          no: Uke 3–4
        title:
          en: Observe
          no: Observer
        text:
          en: We learn which jobs run at night, and which of your staff travel.
          no: Vi ser hvilke jobber som kjører om natten, og hvem av de ansatte som reiser.
      - label:
          en: Week 4
          no: Uke 4
        title:
          en: Agree who we call
          no: Avtal hvem vi vekker
        text:
          en: You give us a list of three people to call, in order, and say which accounts may be locked automatically.
          no: Dere gir oss en ringeliste med tre navn og bestemmer hvilke kontoer som kan sperres automatisk.
      - label:
          en: Week 5
          no: Uke 5
        title:
          en: Test at night
          no: Test om natten
        text:
          en: We hijack a test account and see who answers the phone.
          no: Vi kaprer en testkonto og ser hvem som tar telefonen.
      - label:
          en: Quarterly
          no: Hvert kvartal
        title:
          en: Test again
          no: Test på nytt
        text:
          en: We run all ten scenarios again, because a change in a log's format can break a rule without warning.
          no: Vi kjører alle de ti scenarioene igjen, for en regel kan slutte å virke uten forvarsel når et loggformat endres.

  - type: points
    title:
      en: What you get
      no: Dette får dere
    items:
      - title:
          en: Map of blind spots
          no: Kart over blindsoner
        text:
          en: It shows what we can see today, and which logs we would need to see the rest.
          no: Kartet viser hva vi kan se i dag, og hvilke logger vi trenger for å se resten.
      - title:
          en: Detection rules
          no: Deteksjonsregler
        text:
          en: They are kept in your own repository, each with a test event that triggers it.
          no: Reglene ligger i deres eget repo, hver med en testhendelse som utløser den.
      - title:
          en: Case records
          no: Sakslogg
        text:
          en: You can read how we assessed every alert, including those that we dismissed.
          no: Dere kan lese hvordan vi vurderte hver alarm, også de vi avskrev som ufarlige.
      - title:
          en: Monthly response times
          no: Månedsrapport med responstider
        text:
          en: You see how many minutes it took us to detect each attack, stop it and call you. The report also lists every time we missed a target.
          no: Dere ser hvor mange minutter vi brukte på å oppdage og stanse hvert angrep og ringe dere. Rapporten viser også hver gang vi ikke holdt responstiden.
    box:
      title:
        en: What is not included
        no: Dette inngår ikke
      items:
        - en: Log storage and platform licences, which your provider bills directly.
          no: Logglagring og plattformlisenser. Leverandøren fakturerer dere direkte.
        - en: Uptime and performance alerts.
          no: Varsler om oppetid og ytelse.
        - en: Investigating a confirmed break-in after the first two hours.
          no: Gransking av et bekreftet innbrudd utover de to første timene.
      mark: cross

  - type: figures
    eyebrow:
      en: In figures
      no: Nøkkeltall
    items:
      - value: 24/7
        label:
          en: Detection, with a consultant on call
          no: Overvåking, med konsulent på bakvakt
        evidence: ""
      - value: 2 min
        label:
          en: Average time to detect
          no: I snitt før vi oppdager et angrep
        evidence: ""
      - value:
          en: 90%
          no: 90 %
        label:
          en: Fewer incidents
          no: Færre hendelser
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
          en: MITRE ATT&CK
          no: MITRE ATT&CK
        text:
          en: Each rule names the technique it catches.
          no: Hver regel er merket med angrepsteknikken den fanger opp.
      - title:
          en: NSM's principles
          no: NSMs grunnprinsipper
        text:
          en: Monitoring supports the principles in the Detect category.
          no: Overvåkingen støtter prinsippene i kategorien «Oppdage».
      - title:
          en: SOC 2
          no: SOC 2
        text:
          en: Case records show an auditor that alerts were followed up.
          no: Saksloggen viser revisor at alarmene ble fulgt opp.
      - title:
          en: PCI DSS
          no: PCI DSS
        text:
          en: Logs from systems that handle card data are reviewed automatically.
          no: Logger fra systemer med kortdata blir gjennomgått automatisk.

  - type: list
    layout: half
    title:
      en: Compare with related services
      no: Sammenlign med lignende tjenester
    items:
      - href: /services/endpoint-protection
        text:
          en: Endpoint protection works through an agent installed on laptops and servers. Monitoring covers the places where no agent can be installed.
          no: Endepunktsikring virker gjennom en agent på PC-er og servere. Overvåkingen dekker stedene der det ikke går an å installere en agent.
      - href: /security-solutions/incident-response
        text:
          en: Incident response takes over when locking an account is no longer enough.
          no: Hendelseshåndteringen tar over når det ikke lenger holder å sperre en konto.

  - type: list
    of: related
    count: 2
    layout: half
    title:
      en: In practice
      no: I praksis

  - type: form
    title:
      en: Who would notice a break-in tonight?
      no: Ville noen ha merket et datainnbrudd i natt?
    lead:
      en: Tell us how many users you have and which services they sign in to. We will tell you which logs to switch on first.
      no: Fortell hvor mange brukere dere har, og hvilke tjenester de logger inn på. Så får dere vite hvilke logger dere bør slå på først.
