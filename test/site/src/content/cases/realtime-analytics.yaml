order: 4
icon: activity
title:
  en: Catching a hijacked account before the payout
  no: Kaprede kontoer stoppes før utbetalingen
summary:
  en: A payments company now spots a hijacked account in 40 seconds, not 19 hours, by comparing sign-ins with payouts.
  no: Et betalingsselskap ser innlogginger og utbetalinger i sammenheng og oppdager kapring på 40 sekunder, mot 19 timer før.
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
  en: Thieves redirected merchants' payouts in minutes.
  no: Svindlere omdirigerte butikkenes utbetalinger på få minutter.
solution:
  en: Fourteen simple rules watch four sources of data in real time, and automatically hold back any suspicious payout.
  no: Fjorten enkle regler følger fire datakilder i sanntid og holder automatisk igjen mistenkelige utbetalinger.

results:
  - value:
      en: 40 s
      no: 40 sek
    label:
      en: To detect a takeover
      no: For å oppdage en kapring
    text:
      en: On average, from the moment the bank account is changed.
      no: I snitt, regnet fra kontonummeret blir endret.
  - value:
      en: 88%
      no: 88 %
    label:
      en: Less money lost
      no: Lavere tap
    text:
      en: The last quarter, compared with the quarter before we began.
      no: Siste kvartal målt mot kvartalet før vi begynte.

technologies:
  - Apache Kafka
  - Apache Flink

offerings:
  - incident-response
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
      en: The team includes the client's own staff.
      no: Teamet omfatter kundens egne ansatte.

  - type: text
    layout: beside
    title:
      en: Two teams each saw half of the theft
      no: To team så hver sin halvdel av tyveriet
    body:
      en: The company settles card sales for 11,000 shops and restaurants.
      no: Selskapet gjør opp kortsalget for 11 000 butikker og restauranter.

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
          en: Sign-ins, device changes, account changes and payouts are compared as they happen.
          no: Innlogginger, enhetsbytter, kontoendringer og utbetalinger kobles sammen idet de skjer.
      - title:
          en: Write rules that support staff can explain
          no: Regler som kundesenteret kan forklare
        text:
          en: We wrote fourteen rules and tested each against a year of past events.
          no: Vi skrev fjorten regler og testet hver av dem mot ett års historikk.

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
      en: In the last quarter of the project, the rules stopped 31 of 34 fraudulent payouts.
      no: I prosjektets siste kvartal stanset reglene 31 av 34 svindelutbetalinger.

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
