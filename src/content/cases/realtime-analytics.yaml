# yaml-language-server: $schema=../../../.generated/schemas/cases.json

order: 4
icon: activity
image:
  drawing: streams
title:
  en: Catching a hijacked account before the payout
  no: Kaprede kontoer stoppes før utbetalingen
summary:
  en: A payments company joined its sign-in and payout logs, and cut the time to spot a takeover from 19 hours to 40 seconds.
  no: Et betalingsselskap koblet innlogginger mot utbetalinger og oppdager nå kontokapring etter 40 sekunder, mot 19 timer før.
keywords:
  en: account takeover, real-time detection, payment fraud, security monitoring
  no: kontokapring, sanntidsdeteksjon, betalingssvindel, sikkerhetsovervåking
client:
  en: A Nordic payments company
  no: Et nordisk betalingsselskap
industry:
  en: Fintech
  no: Finansteknologi
months: 10
teamSize: 12
budgetMillionUsd: 2.1
challenge:
  en: Thieves redirected merchants' payouts in minutes. The report that showed it ran once a night.
  no: Svindlere omdirigerte butikkenes utbetalinger på minutter. Rapporten som viste det, ble kjørt én gang i døgnet.
solution:
  en: Four event streams, fourteen readable rules, and an automatic hold on the one payout in doubt.
  no: Fire hendelsesstrømmer, fjorten lesbare regler og automatisk stans av den ene utbetalingen det er tvil om.

problem:
  title:
    en: Two teams each saw half of the theft
    no: To team så hver sin halvdel av tyveriet
  body:
    en: |
      The company settles card sales for 11,000 shops and restaurants. When it launched instant payouts, criminals
      began sending the owners to a copy of its sign-in page. They took over the session, changed the bank account
      and asked for the day's takings. The whole thing took about eleven minutes.

      The security team saw a sign-in from a new device, which happens hundreds of times a day. The fraud team saw
      a payout to a new account, which is also ordinary. Their data met in a nightly report, read on average 19 hours
      after the money had gone, and often the shop had phoned by then. Meanwhile two analysts worked through 600
      alerts a day, none of which described this sequence.
    no: |
      Selskapet gjør opp kortsalget for 11 000 butikker og restauranter. Da det lanserte straksutbetaling, begynte
      kriminelle å lokke eierne til en kopi av innloggingssiden. De tok over økten, byttet kontonummer og ba om å få
      dagens omsetning utbetalt. Det hele tok rundt elleve minutter.

      Sikkerhetsteamet så en innlogging fra en ny enhet, noe som skjer hundrevis av ganger om dagen. Svindelteamet så
      en utbetaling til en ny konto, og det er også dagligdags. Dataene møttes først i en nattlig rapport, som i snitt ble lest 19
      timer etter at pengene var borte. Da hadde butikken ofte ringt selv. Imens jobbet to analytikere seg gjennom
      600 alarmer om dagen, og ingen av alarmene fanget denne rekkefølgen.

decisions:
  title:
    en: Designing for an eleven-minute attack
    no: Fire valg mot et angrep på elleve minutter
  items:
    - title:
        en: Stream four sources
        no: Bare fire kilder i sanntid
      text:
        en: Sign-ins, device changes, account changes and payouts are joined as they happen. Sending every log to the existing SIEM would have tripled the licence fee, and its searches ran only every fifteen minutes.
        no: Innlogginger, enhetsbytter, kontoendringer og utbetalinger kobles sammen idet de skjer. Å sende alle logger til SIEM-løsningen de hadde, ville tredoblet lisensen, og søkene der gikk bare hvert kvarter.
    - title:
        en: Rules that support staff can read
        no: Regler kundesenteret kan lese
      text:
        en: "We wrote fourteen rules and replayed a year of events through each. A machine-learning product was turned down: 83 confirmed thefts were too few to train it, and nobody could have explained its score to an angry shopkeeper."
        no: "Vi skrev fjorten regler og prøvde hver av dem mot ett års hendelser. Et maskinlæringsprodukt ble valgt bort: 83 bekreftede tyverier var for lite å trene på, og ingen kunne ha forklart poengsummen til en sint butikkeier."
    - title:
        en: Hold the payout, keep the shop open
        no: Utbetalingen venter, butikken holder åpent
      text:
        en: A match holds one payout until someone has called the owner on a previously verified number. Locking the account was the obvious response, but it also stops the card terminals, so each false alarm would have closed a business.
        no: Ved treff holdes én utbetaling igjen til noen har ringt eieren på et nummer som er bekreftet fra før. Å sperre kontoen lå nærmest, men det stopper også kortterminalene, så hver falske alarm ville stengt en butikk.
    - title:
        en: Decide what happens when it breaks
        no: Avklar hva som skjer ved feil
      text:
        en: If detection is down, payouts to known accounts go through and those to new accounts wait. Stopping them all would have made our system the likeliest cause of an outage.
        no: Er deteksjonen nede, går utbetalinger til kjente kontoer som vanlig, mens de til nye kontoer venter. Hadde vi stanset alle, ville systemet vårt blitt den mest sannsynlige årsaken til nedetid.

outcome:
  title:
    en: Losses fell, and the thieves picked up the phone
    no: Tapene falt, og svindlerne begynte å ringe
  body:
    en: |
      In the last quarter of the programme, the rules held 31 of 34 fraudulent payouts. The two teams now share one
      queue and review rule changes together.

      Our worst day was a Friday in month seven. A bank merger gave 400 merchants new account numbers at once, and
      we held all their money over the weekend. Nothing like it had occurred in the year we replayed. A sudden rise
      in holds now wakes a person. The three thefts that succeeded came through the support desk, where a caller
      talked staff into changing the account in a tool that we had left out of the streams. That tool is now included.
      We also trained the support staff to ring the owner back before any such change, and they practise on our test calls.
      Passkeys would defeat the copied sign-in page altogether, but only a third of merchants have switched.
    no: |
      I programmets siste kvartal stanset reglene 31 av 34 svindelutbetalinger. De to teamene deler nå én kø og går
      gjennom regelendringer sammen.

      Den verste dagen var en fredag i sjuende måned. En bankfusjon ga 400 butikker nytt kontonummer samtidig, og vi
      holdt igjen pengene deres over helgen. Noe slikt fantes ikke i året vi hadde testet mot. Nå blir vakten varslet hvis
      uvanlig mange utbetalinger stanses. De tre tyveriene som lyktes, gikk via kundesenteret. Der overtalte en innringer
      de ansatte til å bytte kontonummer i et verktøy vi hadde holdt utenfor strømmene. Nå er verktøyet tatt med.
      Vi lærte også opp kundesenteret til å ringe eieren tilbake før slike endringer, og de øver på testsamtaler fra oss.
      Passnøkler ville gjort den falske innloggingssiden ubrukelig, men bare en tredel av butikkene har gått over.

results:
  - value:
      en: 40 s
      no: 40 sek
    label:
      en: To detect a takeover
      no: Til kapringen oppdages
    text:
      en: The average, counted from the change of account.
      no: I snitt, regnet fra kontonummeret blir endret.
  - value:
      en: 88%
      no: 88 %
    label:
      en: Less money lost
      no: Lavere tap
    text:
      en: The last quarter against the one before we began.
      no: Siste kvartal målt mot kvartalet før vi begynte.
  - value: "25"
    label:
      en: Alerts a day
      no: Alarmer per dag
    text:
      en: Down from 600, and each one gets read.
      no: Ned fra 600, og alle blir lest.
  - value: 12 min
    label:
      en: Typical wait when held
      no: Vanlig ventetid ved stans
    text:
      en: For an honest merchant, in opening hours.
      no: For en ærlig butikkeier, i åpningstiden.

technologies:
  - Apache Kafka
  - Apache Flink
  - ClickHouse
  - Grafana
  - OpenTelemetry
  - FIDO2

offerings:
  - security-monitoring
  - incident-response
  - security-training
evidence: ""
