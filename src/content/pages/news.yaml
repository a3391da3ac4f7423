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

hero:
  title:
    en: Security advice you can use this week
    no: Sikkerhetsråd dere kan bruke denne uken
  lead:
    en: Methods, checklists and worked examples for the people who run the systems and answer for them.
    no: Metoder, sjekklister og eksempler for dere som drifter systemene og har ansvaret for dem.

newsletter:
  title:
    en: Get new articles by email
    no: Få nye artikler på e-post
  text:
    en: We write when we have published something, and at most once a month.
    no: Vi skriver når vi har publisert noe nytt, og høyst én gang i måneden.
  consent:
    en: I want to receive {firm}'s newsletter by email. I can withdraw my consent at any time by writing to {email}.
    no: Jeg ønsker å få nyhetsbrevet fra {firm} på e-post. Jeg kan når som helst trekke samtykket tilbake ved å skrive til {email}.

updates:
  title:
    en: News from {firm}
    no: Nytt fra {firm}
  items:
    - date: 2026-11-10
      title:
        en: Read a report before you order one
        no: Les en rapport før dere bestiller
      text:
        en: We have published a new sample penetration test report for an invented client, with notes in the margin on how to read it.
        no: Vi har lagt ut en ny eksempelrapport fra en penetrasjonstest hos en oppdiktet kunde, med forklaringer i margen.
    - date: 2026-10-20
      title:
        en: A reporting clock for incidents
        no: Ny fristklokke for hendelser
      text:
        en: Our incident page now works out your reporting deadlines from the time you became aware of an attack. The first steps on the same page can be printed.
        no: Hendelsessiden vår regner nå ut varslingsfristene fra tidspunktet dere ble kjent med angrepet. De første stegene står på samme side og kan skrives ut.
    - date: 2026-02-03
      title:
        en: The retest is now in the price
        no: Retesten er nå med i prisen
      text:
        en: Every penetration test includes one retest within {retestWindow}, so that you can show a customer which findings are closed.
        no: Alle penetrasjonstester omfatter én retest innen {retestWindow}, slik at dere kan vise kundene hvilke funn som er lukket.
    - date: 2025-09-16
      title:
        en: AI security becomes its own service
        no: KI-sikkerhet blir egen tjeneste
      text:
        en: "We now review features built on language models: what they can read, what they can do, and where personal data ends up."
        no: "Vi går nå gjennom funksjoner som bygger på språkmodeller: hva de kan lese, hva de kan gjøre, og hvor personopplysningene havner."
  evidence: ""
