# yaml-language-server: $schema=../../../.generated/schemas/cases.json

order: 4
icon: activity
image:
  drawing: streams
title:
  en: Catching a hijacked account before the payout
  no: Kaprede kontoer stoppes før utbetalingen
summary:
  en: A payments company used to need 19 hours to spot a hijacked account. It now takes 40 seconds.
  no: Et betalingsselskap brukte 19 timer på å oppdage at en konto var kapret. Nå tar det 40 sekunder.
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
  en: Thieves redirected merchants' payouts in minutes. The report that revealed the thefts ran only once a night.
  no: Svindlere omdirigerte butikkenes utbetalinger på få minutter. Rapporten som avslørte det, ble bare kjørt én gang i døgnet.
solution:
  en: Fourteen simple rules watch four sources of data in real time, and automatically hold back any suspicious payout.
  no: Fjorten enkle regler følger fire datakilder i sanntid og holder automatisk igjen mistenkelige utbetalinger.

results:
  - value:
      en: 40 s
      no: 40 sek
    label:
      en: Time needed to detect a takeover
      no: Tid det tar å oppdage en kapring
    text:
      en: This is the average, counted from the moment the bank account is changed.
      no: Dette er snittet, regnet fra kontonummeret blir endret.
  - value:
      en: 88%
      no: 88 %
    label:
      en: Less money lost
      no: Lavere tap
    text:
      en: This compares the project's last quarter with the quarter before we began.
      no: Vi har sammenlignet prosjektets siste kvartal med kvartalet før vi begynte.
  - value:
      en: "25"
      no: "25"
    label:
      en: Alerts a day
      no: Alarmer per dag
    text:
      en: There used to be 600. Now every one gets read.
      no: Før var det 600. Nå blir alle lest.
  - value:
      en: 12 min
      no: 12 min
    label:
      en: Typical delay to a held payout
      no: Vanlig ventetid når en utbetaling stanses
    text:
      en: This is how long a genuine merchant has to wait during opening hours.
      no: Så lenge må en ærlig butikkeier vente i åpningstiden.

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

sections:
  - type: hero
    buttons:
      - label:
          en: Back to case studies
          no: Tilbake til kundehistoriene
        href: /cases
        style: link
        icon: undo-2
    note:
      en: The team includes the client's own staff. The budget is for the client's whole project, and our fee is only part of it.
      no: Teamet omfatter kundens egne ansatte. Budsjettet gjelder hele prosjektet hos kunden, og honoraret vårt er bare en del av det.

  - type: text
    layout: beside
    title:
      en: Two teams each saw half of the theft
      no: To team så hver sin halvdel av tyveriet
    body:
      en: |
        The company settles card sales for 11,000 shops and restaurants. When it launched instant payouts, criminals
        began luring the owners to a fake copy of its sign-in page. The criminals then took over the account, changed
        the bank details and had the day's takings paid out. The whole thing took about eleven minutes.

        The security team saw a sign-in from a new device, which happens hundreds of times a day. The fraud team saw a
        payout to a new account, which is also ordinary. The two facts came together only in a nightly report, which was
        read on average 19 hours after the money had gone. By then the shop had often phoned to ask where its money was.
        Meanwhile two analysts worked through 600 alerts a day, and none of those alerts caught this pattern.
      no: |
        Selskapet gjør opp kortsalget for 11 000 butikker og restauranter. Da det lanserte straksutbetaling, begynte
        kriminelle å lokke eierne til en falsk innloggingsside. Så tok de over kontoen, byttet kontonummer og ba om å få
        dagens omsetning utbetalt. Det hele tok rundt elleve minutter.

        Sikkerhetsteamet så en innlogging fra en ny enhet, noe som skjer hundrevis av ganger om dagen. Antisvindelteamet så en
        utbetaling til en ny konto, og det er også dagligdags. Opplysningene ble først satt sammen i en nattlig rapport,
        som i snitt ble lest 19 timer etter at pengene var borte. Da hadde butikken ofte allerede ringt og etterlyst dem.
        Imens jobbet to analytikere seg gjennom 600 alarmer om dagen, og ingen av alarmene fanget opp dette mønsteret.

  - type: points
    style: numbered
    layout: beside
    title:
      en: How to stop an attack that takes eleven minutes
      no: Slik stopper vi et angrep som tar elleve minutter
    items:
      - title:
          en: Watch only four sources in real time
          no: Bare fire kilder i sanntid
        text:
          en: Sign-ins, device changes, account changes and payouts are compared as they happen. Sending every log to the company's existing log analysis system (SIEM) would have tripled the licence fee, and its searches ran only every fifteen minutes.
          no: Innlogginger, enhetsbytter, kontoendringer og utbetalinger kobles sammen idet de skjer. Å sende alle logger til loggverktøyet de allerede hadde (SIEM), ville tredoblet lisenskostnaden, og søkene der gikk bare hvert kvarter.
      - title:
          en: Write rules that support staff can explain
          no: Regler som kundesenteret kan forklare
        text:
          en: We wrote fourteen rules and tested each against a year of past events. We ruled out machine learning. The 83 confirmed thefts were too few to train a model on, and nobody could have explained its decisions to an angry shopkeeper.
          no: Vi skrev fjorten regler og testet hver av dem mot ett års historikk. Maskinlæring valgte vi bort. De 83 bekreftede tyveriene var for få til å trene en modell på, og ingen kunne ha forklart avgjørelsene for en sint butikkeier.
      - title:
          en: Hold the payout, keep the shop open
          no: Vi stanser utbetalingen, ikke butikken
        text:
          en: When a rule is triggered, that one payout waits until someone has called the owner on a previously verified number. Locking the account was the obvious response, but it also stops the card terminals, so each false alarm would have closed a business.
          no: Når en regel slår ut, holdes den ene utbetalingen igjen til noen har ringt eieren på et nummer som er bekreftet fra før. Det mest nærliggende var å sperre kontoen, men det stopper også kortterminalene, så hver falske alarm ville stengt en butikk.
      - title:
          en: Plan for the day that detection fails
          no: En plan for når overvåkingen svikter
        text:
          en: If detection is down, payouts to known accounts go through and those to new accounts wait. If we had stopped every payout, our own system would have become the likeliest cause of an outage.
          no: Er overvåkingen nede, går utbetalinger til kjente kontoer som vanlig, mens utbetalinger til nye kontoer må vente. Hadde vi stanset alle, ville systemet vårt blitt den mest sannsynlige årsaken til nedetid.

  - type: figures
    tone: dark
    title:
      en: Results
      no: Resultater

  - type: text
    layout: beside
    title:
      en: Losses fell, and the thieves turned to the support desk
      no: Tapene falt, og svindlerne prøvde seg på kundesenteret
    body:
      en: |
        In the last quarter of the project, the rules stopped 31 of 34 fraudulent payouts. The two teams now work from
        the same list of alerts and review rule changes together.

        Our worst day was a Friday in the seventh month. A bank merger gave 400 merchants new account numbers at once, and
        our rules held all their money over the weekend. Nothing like it had happened in the year of data that we had
        tested against. Now the person on call is alerted if unusually many payouts are held.

        The three thefts that succeeded came through the support desk. A caller talked staff into changing the bank
        account in an internal tool that we were not monitoring. We monitor it now. We also trained the support staff to ring
        the owner back before any such change, and they practise on our test calls.

        Passkeys, which replace passwords, would make the fake sign-in page useless. So far only a third of merchants
        have switched to them.
      no: |
        I prosjektets siste kvartal stanset reglene 31 av 34 svindelutbetalinger. De to teamene jobber nå med de samme
        alarmene og går gjennom regelendringer sammen.

        Den verste dagen var en fredag i den sjuende måneden. En bankfusjon ga 400 butikker nytt kontonummer samtidig, og
        reglene våre holdt igjen pengene deres hele helgen. Noe slikt fantes ikke i historikken vi hadde testet reglene
        mot. Nå blir vakten varslet hvis uvanlig mange utbetalinger stanses.

        De tre tyveriene som lyktes, gikk via kundesenteret. Svindleren ringte og overtalte de ansatte til å bytte
        kontonummer, i et verktøy vi ikke overvåket. Det gjør vi nå. Vi har også lært opp kundesenteret til å ringe
        eieren tilbake før slike endringer, og de får øve seg på testsamtaler fra oss.

        Med passnøkler i stedet for passord ville den falske innloggingssiden vært ubrukelig. Foreløpig har bare en
        tredel av butikkene gått over.

  - type: tags
    layout: half
    title:
      en: Technologies
      no: Teknologi

  - type: list
    of: related
    layout: half
    title:
      en: Services used
      no: Tjenester i oppdraget

  - type: action
    title:
      en: Have a problem like this?
      no: Har dere et lignende problem?
    lead:
      en: Describe it in a few lines. If we are not the right firm for the job, we will tell you.
      no: Beskriv det med noen få linjer. Er vi ikke de rette til jobben, sier vi fra.
    buttons:
      - label:
          en: Start a project
          no: Start et prosjekt
        href: /contact
      - label:
          en: View more case studies
          no: Se flere kundehistorier
        href: /cases
