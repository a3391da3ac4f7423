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
          en: Who to call, what to do first, and when you must report it.
          no: Hvem dere skal ringe, hva dere gjør først, og når dere må varsle.
      - icon: scale
        href: /compliance/check
        title:
          en: Does NIS2 apply to us?
          no: Gjelder NIS2 for oss?
        text:
          en: Answer six questions to find out, and see why.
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
      no: Seks måter å gjøre innbrudd vanskeligere på
    lead:
      en: For each, we say what it covers, how long it takes and what it leaves out.
      no: Dere får vite hva tjenesten dekker, hvor lang tid den tar, og hva som ikke er med.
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
      en: A small senior team, close to your engineers
      no: Et lite, erfarent team tett på fagfolkene deres
    body:
      en: |-
        The person who scopes your project is the person who does it. We have no sales team and no junior consultants, so we take on only a few clients at a time.

        We work in the tools that your team already uses, and we are done when your own people can carry on without us.
      no: |-
        Den som planlegger oppdraget, gjør også jobben. Vi har verken selgere eller juniorkonsulenter, og tar derfor få kunder om gangen.

        Vi jobber i verktøyene dere allerede bruker, og er ferdige når dere kan fortsette uten oss.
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
          drawing: terrain
        title:
          en: We agree the plan first
          no: Vi avtaler planen først
        text:
          en: We ask what you can least afford to lose, and put the scope and price in writing before work starts.
          no: Vi spør hva dere ikke har råd til å miste, og avtaler omfang og pris skriftlig før vi begynner.
      - image:
          drawing: terrain
        title:
          en: We warn you at once
          no: Vi varsler med en gang
        text:
          en: If we find something critical, we call you the same day.
          no: Gjør vi et kritisk funn, ringer vi samme dag. Dere slipper å vente på rapporten.
      - image:
          drawing: terrain
        title:
          en: You keep what we build
          no: Dere beholder det vi lager
        text:
          en: The code, rules and procedures are yours, written so that your own staff can run them.
          no: Dere eier kode, regler og rutiner, og vi skriver dem slik at dere kan drifte dem selv.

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
          en: What can a firm of four take on?
          no: Hva kan et firma på fire påta seg?
        answer:
          en: Work where experience matters more than team size, such as a design, a test or an assessment.
          no: Oppdrag der erfaring teller mer enn antall hoder, som å utforme, teste eller vurdere en løsning.
      - question:
          en: We are new to security. Where do we begin?
          no: Sikkerhet er nytt for oss. Hvor begynner vi?
        answer:
          en: Turn on multi-factor sign-in and try restoring a backup.
          no: Slå på flerfaktorautentisering, og prøv å gjenopprette en sikkerhetskopi.
      - question:
          en: What does it cost?
          no: Hva koster det?
        answer:
          en: Tests and assessments have a fixed price, based on how many days the work needs.
          no: Tester og analyser har fastpris, regnet ut fra hvor mange dager jobben tar.
      - question:
          en: How long does the work take?
          no: Hvor lang tid tar det?
        answer:
          en: A small assessment takes {smallAssessmentTime}, and a gap assessment {gapAssessmentTime}.
          no: En mindre kartlegging tar {smallAssessmentTime} og en gap-analyse {gapAssessmentTime}.
      - question:
          en: Does NIS2 apply to a Norwegian company?
          no: Gjelder NIS2 for et norsk selskap?
        answer:
          en: It can, if you are established in the EU. Selling there is enough only for telecoms and some digital services, such as cloud and SaaS. Customers may also pass its requirements on to you by contract. [The NIS2 check](/compliance/check) gives an answer for your sector and size, and [the overview](/compliance) says what is Norwegian law and what is not.
          no: Det kan det gjøre, hvis dere er etablert i EU. Å selge dit er nok bare for ekom og enkelte digitale tjenester, som sky og SaaS. Kundene kan også stille NIS2-krav i kontrakten. [NIS2-sjekken](/compliance/check) gir svar for deres sektor og størrelse, og [oversikten](/compliance) viser hva som er norsk lov, og hva som ikke er det.
      - question:
          en: Will testing disrupt production?
          no: Vil testingen forstyrre driften?
        answer:
          en: It should not, but nobody can rule it out.
          no: Normalt ikke, men ingen kan utelukke det.
      - question:
          en: How do you store your findings?
          no: Hvordan oppbevarer dere funnene?
        answer:
          en: They are encrypted, and only the consultants on your project can open them.
          no: De er kryptert, og bare konsulentene på oppdraget har tilgang.
      - question:
          en: We are under attack now. What do we do?
          no: Vi er under angrep nå. Hva gjør vi?
        answer:
          en: Call {incidentPhone}. Disconnect the affected machines from the network, but leave them switched on.
          no: Ring {incidentPhone}. Koble de berørte maskinene fra nettverket, men la dem stå på.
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
      en: Do the work, and explain it well
      no: Gjør jobben, og forklar den godt
    lead:
      en: We hire people who can find the flaw in the morning and explain it to the board after lunch.
      no: Vi ansetter folk som kan finne feilen om morgenen og forklare den for styret etter lunsj.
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
      en: Our only office is in the city centre, a short walk from the fjord.
      no: Vårt eneste kontor ligger i sentrum, en kort spasertur fra fjorden.
    image:
      drawing: terrain
    showsAddress: true

  - type: form
