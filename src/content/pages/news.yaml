# yaml-language-server: $schema=../../../.generated/schemas/pages/news.json

title:
  en: News
  no: Aktuelt
summary:
  en: Articles from our consultants on security testing, architecture, recovery and regulation, and news from the firm.
  no: Fagartikler om sikkerhetstesting, arkitektur, gjenoppretting og regelverk, og nytt fra oss.
keywords:
  en: cybersecurity articles, security news, NIS2, penetration testing, ransomware, newsletter, blog
  no: fagartikler, cybersikkerhet, NIS2, penetrasjonstesting, løsepengevirus, nyhetsbrev, nyheter, blogg

newsletter:
  # The service that confirms sign-ups and sends the newsletter. Without one, the box is not shown.
  provider: Eksempelpost
  title:
    en: Get new articles by email
    no: Få nye artikler på e-post
  text:
    en: You hear from us only when we have published something new, and at most once a month.
    no: Du hører fra oss når vi har publisert noe nytt, og aldri oftere enn én gang i måneden.
  consent:
    en: I want to receive {firm}'s newsletter by email. I can withdraw my consent at any time by writing to {email}.
    no: Jeg ønsker å få nyhetsbrevet fra {firm} på e-post. Jeg kan når som helst trekke samtykket tilbake ved å skrive til {email}.

sections:
  - type: hero
    title:
      en: Security advice you can use this week
      no: Sikkerhetsråd dere kan bruke denne uken
    lead:
      en: Methods, checklists and worked examples for the people who run IT systems or are responsible for them.
      no: Metoder, sjekklister og eksempler for dere som drifter IT-systemer eller har ansvaret for dem.

  - type: list
    of: articles
    style: archive
    layout: hidden-title
    title:
      en: Articles
      no: Artikler

  - type: downloads
    id: downloads
    layout: beside
    title:
      en: Reports and templates
      no: Rapporter og maler
    lead:
      en: You can use them without giving us your email address.
      no: Dere kan bruke dem uten å oppgi e-postadresse.
    evidence: ""
    items:
      - title: { en: A penetration test report, no: En rapport fra en penetrasjonstest }
        label: { en: Report, no: Rapport }
        text:
          en: Findings from an invented client, with notes on how to read them.
          no: Funn hos en oppdiktet kunde, med merknader om hvordan de skal leses.
        date: 2026-11-10
        href: /sample-report
      - title: { en: A log for restore drills, no: Logg for gjenopprettingsøvelser }
        label: { en: Template, no: Mal }
        text:
          en: A spreadsheet with one row for each system. Note how long it may be down, and how long the restore took.
          no: Et regneark med én rad per system. Noter hvor lenge det kan være nede, og hvor lang tid gjenopprettingen tok.
        date: 2026-09-29
        file: restore-drill-log.csv

  - type: newsletter
    tone: dark

  - type: points
    style: ruled
    layout: beside
    title:
      en: News from {firm}
      no: Nytt fra {firm}
    items:
      - date: 2026-11-10
        title:
          en: A new edition of our sample report
          no: Ny utgave av eksempelrapporten
        text:
          en: The sample report shows what you get from a penetration test, and now includes the retest. The client is invented, and notes in the margin explain how to read it.
          no: Eksempelrapporten viser hva dere får etter en penetrasjonstest, og nå er også retesten med. Kunden er oppdiktet, og i margen forklarer vi hvordan rapporten skal leses.
      - date: 2026-10-20
        title:
          en: The reporting clock now covers the Cyber Resilience Act
          no: Fristklokken dekker nå Cyber Resilience Act
        text:
          en: Since 11 September 2026, makers of software and connected products for the EU market have had to report severe incidents and exploited vulnerabilities. The clock on our incident page now works out those deadlines too.
          no: Siden 11. september 2026 har de som lager programvare og tilkoblede produkter for EU-markedet, måttet melde fra om alvorlige hendelser og sårbarheter som blir utnyttet. Klokken på hendelsessiden vår regner nå ut disse fristene også.
      - date: 2026-02-03
        title:
          en: A retest is now included in the price
          no: Retesten er nå med i prisen
        text:
          en: Every penetration test includes one retest within {retestWindow}, so that you can show a customer which weaknesses you have fixed.
          no: Alle penetrasjonstester omfatter én retest innen {retestWindow}, slik at dere kan vise kundene hvilke svakheter som er rettet.
      - date: 2025-09-16
        title:
          en: AI security becomes its own service
          no: KI-sikkerhet blir egen tjeneste
        text:
          en: "We now review features built on language models: what they can read, what they can do, and where personal data ends up."
          no: "Vi går nå gjennom funksjoner som bygger på språkmodeller: hva de kan lese, hva de kan gjøre, og hvor personopplysningene havner."
    evidence: ""
    isClaim: true
