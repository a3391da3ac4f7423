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
    en: We write when we have published something, and at most once a month.
    no: Du hører fra oss når vi har publisert noe nytt, og aldri oftere enn én gang i måneden.
  consent:
    en: I want to receive {firm}'s newsletter by email.
    no: Jeg ønsker å få nyhetsbrevet fra {firm} på e-post.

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
          en: See a report before you order a test
          no: Se en rapport før dere bestiller test
        text:
          en: Our new sample report shows what you get from a penetration test.
          no: Den nye eksempelrapporten viser hva dere får etter en penetrasjonstest.
      - date: 2026-10-20
        title:
          en: Work out your reporting deadlines
          no: Regn ut varslingsfristene
        text:
          en: Enter the time you became aware of an attack, and our incident page works out when you must report it.
          no: Oppgi når dere ble kjent med angrepet, så regner hendelsessiden vår ut når dere må varsle.
    evidence: ""
    isClaim: true
