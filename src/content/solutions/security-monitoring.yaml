# yaml-language-server: $schema=../../../.generated/schemas/solutions.json

order: 3
icon: radar
image:
  drawing: signal
title:
  en: Security monitoring
  no: Sikkerhetsovervåking
summary:
  en: Round-the-clock detection in your identity, cloud and network logs, with a phone call when an account is taken over.
  no: Døgnkontinuerlig overvåking av identitets-, sky- og nettverkslogger. Vi ringer når en konto blir kapret.
keywords:
  en: security monitoring, 24/7 SOC, SIEM, account takeover, log analysis, MDR
  no: sikkerhetsovervåking, SOC, SIEM, kontokapring, logganalyse
subtitle:
  en: An intruder with a valid login looks like an employee, until you read the logs side by side.
  no: En inntrenger med gyldig innlogging ser ut som en ansatt, helt til loggene leses i sammenheng.

terms:
  duration:
    en: Live in five weeks. The notice period is {noticePeriod}
    no: I drift på fem uker, med oppsigelsestid på {noticePeriod}
  start:
    en: Usually within three weeks
    no: Vanligvis innen tre uker
  price:
    en: Monthly price by users and log sources
    no: Månedspris etter antall brukere og loggkilder
  evidence: ""

intro:
  title:
    en: Three ordinary log lines, one break-in
    no: Tre vanlige logglinjer, ett innbrudd
  body:
    en: |
      A sign-in from a new network. A new authenticator app. A mail rule that hides anything with “invoice” in it.
      Each can be innocent. On one account within minutes, they are how invoice fraud begins, and there is no
      malware for an antivirus to find.

      Our security operations centre (SOC) makes those connections around the clock. We are four consultants, so
      nobody sits before a wall of screens at night. Rules run continuously, the clearest cases are contained
      automatically, and whoever is on call is woken.
    no: |
      En innlogging fra et nytt nett. En ny autentiseringsapp. En e-postregel som skjuler alt med «faktura». Hver
      for seg kan de være uskyldige. På samme konto i løpet av minutter er de starten på en fakturasvindel, og
      antivirusprogrammet har ingen skadevare å finne.

      Sikkerhetssenteret vårt (SOC) ser slike sammenhenger hele døgnet. Vi er fire konsulenter, så ingen sitter
      foran en skjermvegg om natten. Reglene kjører hele tiden, de klareste tilfellene stanses automatisk, og den
      som har bakvakt, blir vekket.

audience:
  - en: Organisations that keep their mail, files and finances in the cloud.
    no: Virksomheter som har e-post, filer og økonomi i skyen.
  - en: SaaS companies that have promised customers 24/7 monitoring.
    no: SaaS-selskaper som har lovet kundene overvåking hele døgnet.
  - en: A lone security lead who would like a holiday.
    no: Sikkerhetsledere som er alene i rollen og gjerne vil ha ferie.

exhibit:
  kind: flow
  title:
    en: From log line to phone call
    no: Fra logglinje til telefonsamtale
  lead:
    en: "An invented example: an accountant's stolen session is used at night."
    no: "Et tenkt eksempel: Noen bruker en regnskapsførers stjålne innlogging om natten."
  note:
    en: Our clock starts when the log reaches us. Some cloud services deliver theirs late, so we measure that delay for each source.
    no: Klokken vår starter når loggen kommer fram. Noen skytjenester leverer sent, så vi måler forsinkelsen for hver kilde.
  asideLabel:
    en: That night
    no: Den natten
  stages:
    - title:
        en: Collect
        no: Samle inn
      text:
        en: Logs are copied out of an intruder's reach.
        no: Loggene kopieres dit en inntrenger ikke når dem.
      aside:
        en: 03:12. A sign-in from a rented server, then a new mail rule.
        no: "Kl. 03.12: Innlogging fra en leid server, så en ny e-postregel."
    - title:
        en: Connect
        no: Se sammenhengen
      text:
        en: Rules join events by account and time.
        no: Regler kobler hendelser ut fra konto og tidspunkt.
      aside:
        en: 03:14. Same session, and an address the company has never used.
        no: "Kl. 03.14: Samme økt, fra en adresse selskapet aldri har brukt."
    - title:
        en: Contain
        no: Stans
      text:
        en: Only actions that you have approved and can undo.
        no: Bare tiltak dere har godkjent og kan reversere.
      aside:
        en: 03:15. Account locked, sessions revoked.
        no: "Kl. 03.15: Kontoen sperres og øktene avsluttes."
    - title:
        en: Judge
        no: Vurder
      text:
        en: The engineer on call checks what was touched.
        no: Bakvakten undersøker hva som er berørt.
      aside:
        en: 03:31. The log shows two supplier threads opened.
        no: "Kl. 03.31: Loggen viser at to e-posttråder med leverandører er åpnet."
    - title:
        en: Ring
        no: Ring
      text:
        en: You are woken only if there is something to decide.
        no: Dere vekkes bare hvis noe må avgjøres.
      aside:
        en: 03:40. “Hold this morning's payments to these two.”
        no: "Kl. 03.40: «Hold igjen dagens betalinger til disse to.»"

capabilities:
  title:
    en: What we look for
    no: Dette ser vi etter
  items:
    - title:
        en: Hijacked accounts
        no: Kaprede kontoer
      text:
        en: One session in two places, or one password tried on every account.
        no: Samme økt på to steder, eller ett passord prøvd mot alle kontoer.
    - title:
        en: New privileges
        no: Nye rettigheter
      text:
        en: A new global administrator, or an app allowed to read everyone's mail.
        no: En ny global administrator, eller en app som får lese alles e-post.
    - title:
        en: Cloud changes
        no: Endringer i skyen
      text:
        en: A database snapshot shared with an unknown account.
        no: En databasekopi som deles med en ukjent konto.
    - title:
        en: Data leaving
        no: Data på vei ut
      text:
        en: A whole SharePoint site downloaded, or a server uploading all night.
        no: Et helt SharePoint-område som lastes ned, eller en server som laster opp hele natten.
    - title:
        en: Decoys
        no: Feller
      text:
        en: We plant keys that no real system uses. Any use is an alarm.
        no: Vi legger ut nøkler som ingen ekte systemer bruker. All bruk utløser alarm.
    - title:
        en: Silence
        no: Stillhet
      text:
        en: A log source that stops sending is investigated too.
        no: En loggkilde som slutter å sende, blir også undersøkt.

shortlist:
  title:
    en: Questions to ask any SOC
    no: Spør alle SOC-leverandører om dette
  evidence: ""
  items:
    - question:
        en: How soon does a person look?
        no: Hvor raskt ser et menneske på alarmen?
      answer:
        en: |
          For a critical alert, within 15 minutes in office hours and 30 otherwise. If the first engineer does not acknowledge it, a second is paged. If your contracts demand a staffed night shift, you need a larger provider.
        no: |
          Ved kritiske alarmer innen 15 minutter i kontortiden og 30 ellers. Kvitterer ikke bakvakten, varsles nestemann. Krever kontraktene deres bemannet nattskift, trenger dere en større leverandør.
    - question:
        en: Where do the logs live?
        no: Hvor ligger loggene?
      answer:
        en: |
          In a separate cloud account that you own, in the region you choose, normally for twelve months. If you leave us, you keep both the logs and the rules.
        no: |
          På en separat skykonto som dere eier, i regionen dere velger, normalt i tolv måneder. Sier dere opp avtalen, beholder dere både loggene og reglene.
    - question:
        en: Should we collect everything?
        no: Bør vi samle inn alt?
      answer:
        en: |
          No. You pay for storage by volume, so a source must feed a rule or answer an investigator's question. Sign-in logs come first. Routine firewall traffic goes to a cheap archive.
        no: |
          Nei. Lagring betales etter volum, så en kilde må enten brukes i en regel eller være til nytte i en gransking. Innloggingslogger kommer først. Vanlig brannmurtrafikk går til et billig arkiv.

process:
  title:
    en: Learning what normal looks like
    no: Slik lærer vi hva som er normalt
  items:
    - when:
        en: Week 1
        no: Uke 1
      title:
        en: Choose scenarios
        no: Velg scenarioer
      text:
        en: The ten attacks you most need to hear about.
        no: De ti angrepene det er viktigst å oppdage.
    - when:
        en: Week 2
        no: Uke 2
      title:
        en: Connect sources
        no: Koble til kilder
      text:
        en: Identity first, then mail, cloud, VPN and DNS.
        no: Først identitet, så e-post, sky, VPN og DNS.
    - when:
        en: Weeks 3–4
        no: Uke 3–4
      title:
        en: Listen
        no: Lytt
      text:
        en: We learn your night jobs and who travels.
        no: Vi blir kjent med nattjobbene og hvem som reiser.
    - when:
        en: Week 4
        no: Uke 4
      title:
        en: Agree whom to wake
        no: Avtal hvem vi vekker
      text:
        en: Three names in order, and which accounts may be locked automatically.
        no: Tre navn i rekkefølge, og hvilke kontoer som kan sperres automatisk.
    - when:
        en: Week 5
        no: Uke 5
      title:
        en: Test at night
        no: Test om natten
      text:
        en: We stage a takeover of a test account and see who answers.
        no: Vi kaprer en testkonto og ser hvem som tar telefonen.
    - when:
        en: Quarterly
        no: Hvert kvartal
      title:
        en: Replay
        no: Gjenta
      text:
        en: All ten scenarios again, because log formats change and rules break quietly.
        no: Alle de ti scenarioene på nytt, for loggformater endres og regler ryker uten å si fra.

deliverables:
  - title:
      en: Blind-spot map
      no: Kart over blindsoner
    text:
      en: What we can see, and which log would reveal the rest.
      no: Hva vi kan se, og hvilken logg som ville vist resten.
  - title:
      en: Detection rules
      no: Deteksjonsregler
    text:
      en: In your repository, each with a test event.
      no: I deres eget kodelager, hver med en testhendelse.
  - title:
      en: Case records
      no: Sakslogg
    text:
      en: Our reasoning for every alert, including those we dismissed.
      no: Vurderingen vår av alle alarmene, også dem vi la bort.
  - title:
      en: Monthly timings
      no: Responstider hver måned
    text:
      en: Minutes to detect, contain and ring, with every missed target.
      no: Minutter til vi oppdaget, stanset og ringte, og hver frist vi brøt.

exclusions:
  - en: Log storage and platform licences, which your provider bills directly.
    no: Logglagring og plattformlisenser. Leverandøren fakturerer dere direkte.
  - en: Uptime and performance alerts.
    no: Varsler om oppetid og ytelse.
  - en: Investigation beyond the first two hours of a confirmed intrusion.
    no: Gransking utover de to første timene av et bekreftet innbrudd.

figures:
  - value: 24/7
    label:
      en: Detection, with an on-call rota
      no: Deteksjon, med bakvakt
    evidence: ""
  - value: 2 min
    label:
      en: Average time to detect
      no: Snittid til deteksjon
    evidence: ""
  - value:
      en: 90%
      no: 90 %
    label:
      en: Fewer incidents
      no: Færre hendelser
    evidence: ""

technologies:
  - Microsoft Sentinel
  - Elastic Security
  - Splunk
  - Sigma
  - Microsoft Entra ID
  - Google Workspace
  - AWS CloudTrail
  - Zeek

frameworks:
  - name: MITRE ATT&CK
    text:
      en: Each rule names the technique it catches.
      no: Hver regel viser hvilken angrepsteknikk den fanger.
  - name:
      en: NSM's principles
      no: NSMs grunnprinsipper
    text:
      en: Supports the Detect category.
      no: Støtter kategorien «Oppdage».
  - name: SOC 2
    text:
      en: Case records show an auditor that alerts were followed up.
      no: Saksloggen viser revisor at alarmene ble fulgt opp.
  - name: PCI DSS
    text:
      en: Automated log review for the card environment.
      no: Automatisk gjennomgang av logger for kortmiljøet.

related:
  - href: /services/endpoint-protection
    difference:
      en: Acts inside laptops and servers. Monitoring covers the places where no agent can be installed.
      no: Griper inn på PC-er og servere. Overvåkingen dekker stedene der det ikke går an å installere en agent.
  - href: /security-solutions/incident-response
    difference:
      en: Takes over when locking an account is no longer enough.
      no: Tar over når det ikke lenger holder å sperre en konto.

closing:
  title:
    en: Who would notice tonight?
    no: Hvem ville merket det i natt?
  text:
    en: Tell us how many users you have and where they sign in. We reply with the logs to switch on first.
    no: Fortell hvor mange brukere dere har, og hvor de logger inn. Vi svarer med loggene dere bør slå på først.
