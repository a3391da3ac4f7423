# yaml-language-server: $schema=../../../.generated/schemas/pages/home.json

title:
  en: Cybersecurity consultants in Oslo
  no: Rådgivere i cybersikkerhet i Oslo
summary:
  en: "{firm} designs, tests and monitors the systems of SaaS, fintech, health and public-sector organisations, and helps with GDPR, NIS2 and ISO 27001."
  no: "{firm} designer, tester og overvåker systemer innen SaaS, finans, helse og offentlig sektor, og hjelper med GDPR, NIS2 og ISO 27001."
keywords:
  en: cybersecurity consultancy, Oslo, Norway, penetration testing, security architecture, NIS2, ISO 27001, IT security
  no: cybersikkerhet, sikkerhetsrådgivning, Oslo, penetrasjonstesting, sikkerhetsarkitektur, NIS2, ISO 27001, datasikkerhet, IT-sikkerhet

sections:
  - type: hero
    style: large
    eyebrow:
      en: '{tagline}'
      no: '{tagline}'
    title:
      en: See the attack before it reaches you.
      no: Se angrepet før det rammer dere.
    lead:
      en: We design, test and watch over the systems of companies that can’t afford to guess.
      no: Vi designer, tester og overvåker systemene til virksomheter som ikke kan ta sjanser.
    image:
      drawing: bearings
    buttons:
      - label:
          en: Talk to us
          no: Snakk med oss
        href: '#contact'
      - label:
          en: How we work
          no: Slik jobber vi
        href: '#about'
    shortcuts:
      - icon: siren
        href: /incident
        title:
          en: Under attack?
          no: Under angrep?
        text:
          en: Who to call, what to do first, and when to tell the authorities.
          no: Se hvem dere skal ringe, hva dere gjør først, og når myndighetene må varsles.
      - icon: scale
        href: /compliance/check
        title:
          en: Does NIS2 apply to us?
          no: Gjelder NIS2 for oss?
        text:
          en: Six questions give you the answer, and the reasons for it.
          no: Svar på seks spørsmål, så får dere en begrunnet vurdering.
      - icon: file-text
        href: /sample-report
        title:
          en: Read a sample report
          no: Les en eksempelrapport
        text:
          en: See what you get from a penetration test before you order one.
          no: Se hva dere får ut av en penetrasjonstest før dere bestiller.

  - type: list
    id: services
    of: services
    eyebrow:
      en: Services
      no: Tjenester
    title:
      en: Six ways we make you harder to breach
      no: Seks tjenester som gjør datainnbrudd vanskeligere
    lead:
      en: See what each service covers, how long it takes and what is not included.
      no: Se hva hver tjeneste dekker, hvor lang tid den tar, og hva som ikke inngår.
    buttons:
      - label:
          en: Talk to us
          no: Snakk med oss
        href: '#contact'
      - label:
          en: View all services
          no: Se alle tjenester
        href: /services

  - type: text
    id: about
    layout: beside
    tone: dark
    eyebrow:
      en: About
      no: Om oss
    title:
      en: A small senior team that works closely with yours
      no: Et lite, erfarent team som jobber tett med dere
    body:
      en: |-
        The person who scopes your project is the person who does it. We have no sales team and no junior consultants, so we take on only a few clients at a time.

        We work in the tools that your team already uses, and we are done when your own people can carry on without us.
      no: |-
        Konsulenten som planlegger oppdraget, er også den som utfører det. Vi har verken selgere eller juniorkonsulenter, og tar derfor bare noen få kunder om gangen.

        Vi jobber i verktøyene dere allerede bruker, og jobben er gjort når dere klarer dere uten oss.
    buttons:
      - href: /about
        label:
          en: More about us
          no: Mer om oss
        style: link

  - type: points
    style: cards
    layout: hidden-title
    tone: dark
    title:
      en: How we work
      no: Slik jobber vi
    items:
      - image:
          drawing: compass
        title:
          en: We agree on a plan first
          no: Vi blir enige om planen først
        text:
          en: We ask what you can least afford to lose, and put the scope and price in writing before work starts.
          no: Vi spør hva dere ikke har råd til å miste, og avtaler omfang og pris skriftlig før vi begynner.
      - image:
          drawing: relay
        title:
          en: We tell you straight away
          no: Vi sier fra med en gang
        text:
          en: If we find something critical, we call you the same day. You never have to wait for the report.
          no: Finner vi noe kritisk, ringer vi samme dag. Dere slipper å vente på rapporten.
      - image:
          drawing: cairn
        title:
          en: You keep what we build
          no: Dere beholder det vi lager
        text:
          en: You own the code, rules and procedures, and we write them so that your own staff can maintain them.
          no: Dere eier koden, reglene og rutinene, og vi lager dem slik at dere kan vedlikeholde dem selv.

  - type: figures
    tone: dark
    eyebrow:
      en: In figures
      no: Nøkkeltall

  - type: list
    id: cases
    of: cases
    count: 3
    style: featured
    eyebrow:
      en: Cases
      no: Kundehistorier
    title:
      en: What was wrong, and what we did
      no: Hva som var galt, og hva vi gjorde
    buttons:
      - label:
          en: View all case studies
          no: Se alle kundehistorier
        href: /cases
        style: link

  - type: quotes
    id: testimonials
    count: 4
    eyebrow:
      en: Testimonials
      no: Kundeuttalelser
    title:
      en: In our clients' words
      no: Med kundenes egne ord
    buttons:
      - label:
          en: Read all testimonials
          no: Les alle kundeuttalelser
        href: /testimonials
        style: link

  - type: list
    id: news
    of: articles
    count: 4
    eyebrow:
      en: News
      no: Aktuelt
    title:
      en: Advice from our consultants
      no: Råd fra konsulentene våre
    buttons:
      - label:
          en: View all articles
          no: Se alle artikler
        href: /news
        style: link

  - type: questions
    id: faq
    layout: beside
    eyebrow:
      en: FAQ
      no: Spørsmål
    title:
      en: What clients ask first
      no: Dette spør kundene om først
    evidence: ""
    items:
      - question:
          en: What can you take on with only four consultants?
          no: Hvilke oppdrag kan dere ta med bare fire konsulenter?
        answer:
          en: |
            We take on work where experience matters more than team size, such as designing, testing or assessing a
            system. We can also lead a programme that your own staff carry out. If you need twenty people on site next
            month, we are not the right firm.
          no: |
            Vi tar oppdrag der erfaring betyr mer enn antall konsulenter, som å utforme, teste eller vurdere en løsning.
            Vi kan også lede et større sikkerhetsprosjekt der deres egne folk gjør jobben. Trenger dere tjue personer på
            plass neste måned, er vi ikke de rette.
      - question:
          en: We are new to security. Where do we begin?
          no: Sikkerhet er nytt for oss. Hvor begynner vi?
        answer:
          en: |
            Turn on multi-factor sign-in and try restoring a backup. You don't need a consultant for either. After that,
            a [gap assessment](/services/security-gap-assessment) tells you what comes next, and in what order.
          no: |
            Slå på flerfaktorautentisering, og prøv å gjenopprette en sikkerhetskopi. Begge deler klarer dere uten
            konsulent. Deretter viser en [gap-analyse](/services/security-gap-assessment) hva dere bør gjøre, og i
            hvilken rekkefølge.
      - question:
          en: What does it cost?
          no: Hva koster det?
        answer:
          en: |
            Tests and assessments have a fixed price, based on how many days the work needs. Ongoing services are billed
            monthly. Each [service page](/services) says how that service is priced, and you get the price in writing
            before we start. For a penetration test, you can [get an estimate now](/estimate).
          no: |
            Tester og analyser har fastpris, regnet ut fra hvor mange dager jobben tar. Løpende tjenester faktureres
            månedlig. Prismodellen står på hver [tjenesteside](/services), og dere får beløpet skriftlig før vi begynner.
            For en penetrasjonstest kan dere [få et anslag med en gang](/estimate).
      - question:
          en: How long does the work take?
          no: Hvor lang tid tar det?
        answer:
          en: |
            A small assessment takes {smallAssessmentTime}, and a gap assessment {gapAssessmentTime}. Overhauling
            security across a whole organisation usually takes {transformationTime}, depending mostly on how much time your
            teams can give it.
          no: |
            En mindre kartlegging tar {smallAssessmentTime} og en gap-analyse {gapAssessmentTime}. Å løfte sikkerheten i
            en hel virksomhet tar vanligvis {transformationTime}. Det kommer mest an på hvor mye tid dere selv kan sette av.
      - question:
          en: Does NIS2 apply to a Norwegian company?
          no: Gjelder NIS2 for et norsk selskap?
        answer:
          en: |
            It can, if you are established in the EU. For telecoms and some digital services, such as cloud and SaaS,
            having customers there is enough. Customers may also pass its requirements on to you by contract.
            [The NIS2 check](/compliance/check) gives an answer for your sector and size, and
            [the overview](/compliance) shows which rules are law in Norway and which are not.
          no: |
            NIS2 kan gjelde hvis selskapet er etablert i EU. For teleselskaper og enkelte digitale tjenester, som sky og
            SaaS, er det nok å ha kunder der. Kundene kan også stille NIS2-krav i kontrakten.
            [NIS2-sjekken](/compliance/check) gir dere et svar ut fra sektor og størrelse, og [oversikten](/compliance)
            viser hvilke regler som er norsk lov, og hvilke som ikke er det.
      - question:
          en: Will testing disrupt production?
          no: Vil testingen forstyrre driften?
        answer:
          en: |
            It should not, but nobody can rule it out. We agree in writing what we must not touch, and run the risky
            tests outside production. You also get a number to call if you want the test stopped at once.
          no: |
            Normalt ikke, men ingen kan utelukke det. Vi avtaler skriftlig hva vi ikke skal røre, og kjører de risikable
            testene utenfor produksjonsmiljøet. Dere får også et nummer å ringe hvis testen må stanses straks.
      - question:
          en: How do you store what you find in our systems?
          no: Hvordan oppbevarer dere funnene?
        answer:
          en: |
            They are encrypted, and only the consultants on your project can open them. Findings from a [penetration
            test](/security-solutions/penetration-testing) are deleted {findingsRetention} after the retest.
          no: |
            De er kryptert, og bare konsulentene på oppdraget har tilgang. Funn fra en
            [penetrasjonstest](/security-solutions/penetration-testing) slettes {findingsRetention} etter retesten.
      - question:
          en: We are under attack now. What do we do?
          no: Vi er under angrep nå. Hva gjør vi?
        answer:
          en: |
            Call {incidentPhone}. Disconnect the affected machines from the network, but leave them switched on. Then
            follow [the first steps](/incident).
          no: |
            Ring {incidentPhone}. Koble de berørte maskinene fra nettverket, men la dem stå på. Følg deretter [de første
            tiltakene](/incident).
    itemId: item
    isClaim: true
    buttons:
      - label:
          en: Contact us
          no: Kontakt oss
        href: '#contact'
        style: link
      - label:
          en: See all questions
          no: Se alle spørsmål
        href: /faq
        style: link

  - type: action
    id: careers
    tone: dark
    eyebrow:
      en: Careers
      no: Karriere
    title:
      en: Come and work with us
      no: Vil du jobbe hos oss?
    lead:
      en: We hire people who can find a flaw in the morning and explain it to the board after lunch.
      no: Vi ansetter folk som kan finne en sårbarhet om morgenen og forklare den for styret etter lunsj.
    whileHiring: true
    buttons:
      - label:
          en: View open positions
          no: Se ledige stillinger
        href: /careers#openings

  - type: text
    title:
      en: The Oslo office
      no: Kontoret i Oslo
    lead:
      en: Our only office is in the city centre, a short walk from the fjord. We mostly work at our clients' offices or remotely, so call before you visit.
      no: Vårt eneste kontor ligger i sentrum, en kort spasertur fra fjorden. Vi jobber for det meste ute hos kundene eller via nett, så ring før du kommer innom.
    image:
      drawing: fjord
    showsAddress: true

  - type: form
