# yaml-language-server: $schema=../../../.generated/schemas/pages/home.json
# The hero and the services, about, cases and contact headings are in the dictionaries, src/i18n.

title:
  en: Cybersecurity consultants in Oslo
  no: Rådgivere i cybersikkerhet i Oslo
summary:
  en: "{firm} designs, tests and watches over the systems of SaaS, fintech, health and public-sector teams, and helps with GDPR, NIS2 and ISO 27001."
  no: "{firm} designer, tester og overvåker systemer innen SaaS, finans, helse og offentlig sektor, og hjelper med GDPR, NIS2 og ISO 27001."
keywords:
  en: cybersecurity consultancy, Oslo, Norway, penetration testing, security architecture, NIS2, ISO 27001, IT security
  no: cybersikkerhet, sikkerhetsrådgivning, Oslo, penetrasjonstesting, sikkerhetsarkitektur, NIS2, ISO 27001, datasikkerhet, IT-sikkerhet

shortcuts:
  - icon: siren
    href: /incident
    title:
      en: Under attack?
      no: Under angrep?
    text:
      en: Whom to call, what to do first, and when reports are due.
      no: Hvem dere ringer, hva dere gjør først, og når fristene går ut.
  - icon: scale
    href: /compliance/check
    title:
      en: Does NIS2 apply to us?
      no: Gjelder NIS2 for oss?
    text:
      en: Six questions, and an answer with its reasoning.
      no: Seks spørsmål og et svar med begrunnelse.
  - icon: file-text
    href: /sample-report
    title:
      en: Read a sample report
      no: Les en eksempelrapport
    text:
      en: See what a test gives you before you buy one.
      no: Se hva en test gir dere, før dere kjøper en.

ways:
  - image:
      drawing: compass
    title:
      en: Take a bearing first
      no: Først tar vi ut kursen
    text:
      en: We ask what would hurt most to lose, and put the scope and price in writing before work starts.
      no: Vi spør hva det ville gjøre mest vondt å miste, og avtaler omfang og pris skriftlig før vi begynner.
  - image:
      drawing: relay
    title:
      en: Pass the warning on
      no: Vi varsler med en gang
    text:
      en: A critical finding reaches you by phone on the day we make it. The report holds no surprises.
      no: Gjør vi et kritisk funn, ringer vi samme dag. Rapporten skal ikke by på overraskelser.
  - image:
      drawing: cairn
    title:
      en: Leave something standing
      no: Noe skal stå igjen
    text:
      en: The code, rules and runbooks are yours, written for whoever is on call after we have gone.
      no: Kode, regler og rutiner blir deres, skrevet for den som har vakt når vi har dratt.

testimonials:
  title:
    en: In our clients' words
    no: Med kundenes egne ord
news:
  title:
    en: Notes from the field
    no: Notater fra felten

faq:
  title:
    en: What buyers ask first
    no: Det kundene spør om først
  evidence: ""
  items:
    - question:
        en: What can a firm of four take on?
        no: Hva kan et firma på fire påta seg?
      answer:
        en: |
          Work that needs judgement more than hands: a design, a test, an assessment, or leading a programme that your own staff carry out. If you need twenty people on site next month, we are the wrong firm.
        no: |
          Oppdrag der erfaring teller mer enn antall hoder: et design, en test, en analyse eller ledelsen av et program som deres egne folk gjennomfører. Trenger dere tjue personer på plass neste måned, er vi feil firma.
    - question:
        en: We have done little so far. Where do we begin?
        no: Vi har gjort lite hittil. Hvor begynner vi?
      answer:
        en: |
          Turn on multi-factor sign-in and try restoring a backup. Neither needs a consultant. After that, a [gap assessment](/services/security-gap-assessment) tells you what comes next, and in what order.
        no: |
          Slå på flerfaktorautentisering, og prøv å gjenopprette en sikkerhetskopi. Ingen av delene krever en konsulent. Deretter viser en [gap-analyse](/services/security-gap-assessment) hva dere bør gjøre, og i hvilken rekkefølge.
    - question:
        en: What does it cost?
        no: Hva koster det?
      answer:
        en: |
          Tests and assessments have a fixed price, worked out from the days the scope needs. Ongoing services are billed monthly. Each [service page](/services) gives its price basis, and you get the figure in writing before we start. For a penetration test, you can [get an estimate now](/estimate).
        no: |
          Tester og analyser har fastpris, regnet ut fra hvor mange dager omfanget krever. Løpende tjenester faktureres månedlig. Prismodellen står på hver [tjenesteside](/services), og dere får beløpet skriftlig før vi begynner. For en penetrasjonstest kan dere [få et anslag med en gang](/estimate).
    - question:
        en: How long does the work take?
        no: Hvor lang tid tar det?
      answer:
        en: |
          A small assessment takes {smallAssessmentTime}, and a gap assessment {gapAssessmentTime}. Rebuilding security across a whole organisation takes {transformationTime}, mostly at the pace your teams can absorb change.
        no: |
          En mindre kartlegging tar {smallAssessmentTime} og en gap-analyse {gapAssessmentTime}. Å bygge om sikkerheten i en hel virksomhet tar {transformationTime}, først og fremst avhengig av hvor mye teamene deres rekker.
    - question:
        en: Does NIS2 apply to a Norwegian company?
        no: Gjelder NIS2 for et norsk selskap?
      answer:
        en: |
          It can, through services you provide in the EU and through customers' contracts. [The NIS2 check](/compliance/check) gives an answer for your sector and size, and [the overview](/compliance) says what is Norwegian law and what is not.
        no: |
          Det kan det, gjennom tjenester dere leverer i EU, og gjennom kundenes kontrakter. [NIS2-sjekken](/compliance/check) gir svar for deres sektor og størrelse, og [oversikten](/compliance) viser hva som er norsk lov, og hva som ikke er det.
    - question:
        en: Will testing disrupt production?
        no: Vil testingen forstyrre driften?
      answer:
        en: |
          It should not, and nobody can promise that it never will. We agree in writing what is off limits, test risky steps outside production, and give you a phone number that stops the test at once.
        no: |
          Den skal ikke det, men ingen kan love at det aldri skjer. Vi avtaler skriftlig hva som ikke skal røres, prøver risikable steg utenfor produksjon og gir dere et telefonnummer som stopper testen straks.
    - question:
        en: Where do you keep what you find?
        no: Hvor oppbevarer dere det dere finner?
      answer:
        en: |
          Encrypted, and open only to the consultants on your project. Findings from a [penetration test](/security-solutions/penetration-testing) are deleted {findingsRetention} after the retest.
        no: |
          Kryptert, og bare tilgjengelig for konsulentene på oppdraget. Funn fra en [penetrasjonstest](/security-solutions/penetration-testing) slettes {findingsRetention} etter retesten.
    - question:
        en: We are under attack now. What do we do?
        no: Vi er under angrep nå. Hva gjør vi?
      answer:
        en: |
          Call {incidentPhone}. Disconnect the affected machines from the network, but leave them switched on. Then follow [the first steps](/incident).
        no: |
          Ring {incidentPhone}. Koble de berørte maskinene fra nettverket, men la dem stå på. Følg deretter [de første tiltakene](/incident).

careers:
  title:
    en: Do the work, and explain it well
    no: Gjør jobben, og forklar den godt
  lead:
    en: We hire people who can find the flaw in the morning and make a board understand it after lunch.
    no: Vi ansetter folk som kan finne feilen om morgenen og få et styre til å forstå den etter lunsj.

headquarters:
  image:
    drawing: fjord
  title:
    en: The Oslo office
    no: Kontoret i Oslo
  text:
    en: Our only office is in the city centre, a short walk from the fjord. Most work is done at your place or remotely, so call before you visit.
    no: Vårt eneste kontor ligger i sentrum, en kort spasertur fra fjorden. Vi jobber mest hos kundene eller over nett, så ring før du kommer.
