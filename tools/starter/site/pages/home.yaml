# yaml-language-server: $schema=../../../.generated/schemas/pages/home.json

# These words fit most security firms. Make them yours.

title:
  en: Cybersecurity consultants in {city}
  no: Rådgivere i cybersikkerhet i {city}
summary:
  en: "{firm} helps organisations find the weak points in their IT, and decide what to do about them."
  no: "{firm} hjelper virksomheter med å finne svakhetene i IT-løsningene og avgjøre hva de skal gjøre med dem."
keywords:
  en: cybersecurity consultancy, IT security, security advice, {city}
  no: cybersikkerhet, IT-sikkerhet, sikkerhetsrådgivning, {city}

sections:
  - type: hero
    style: large
    eyebrow:
      en: '{tagline}'
      no: '{tagline}'
    title:
      en: Know what to secure first.
      no: Sikre det viktigste først.
    lead:
      en: We help you find the weak points in your IT, and decide what to do about them.
      no: Vi hjelper dere med å finne svakhetene i IT-løsningene og avgjøre hva dere skal gjøre med dem.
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
          en: The first steps, who to call, and your reporting deadlines.
          no: Se hva dere gjør først, hvem dere skal ringe, og når dere må varsle.
      - icon: list-checks
        href: /compliance/check
        title:
          en: Does NIS2 apply to you?
          no: Gjelder NIS2 for dere?
        text:
          en: Answer a few questions, and see the reasons behind the result.
          no: Svar på noen spørsmål, og se hva konklusjonen bygger på.
      - icon: scale
        href: /compliance
        title:
          en: What the rules require
          no: Dette krever regelverket
        text:
          en: Who is covered, what is required and where to begin.
          no: Hvem som er omfattet, hva som kreves, og hvor dere bør begynne.

  - type: list
    id: services
    of: services
    eyebrow:
      en: Services
      no: Tjenester
    title:
      en: How we can help
      no: Dette kan vi hjelpe med
    buttons:
      - label:
          en: Talk to us
          no: Snakk med oss
        href: '#contact'

  - type: text
    id: about
    layout: beside
    tone: dark
    eyebrow:
      en: About
      no: Om oss
    title:
      en: Security that fits the way you work
      no: Sikkerhet tilpasset måten dere jobber på
    body:
      en: |-
        {firm} is a cybersecurity consultancy in {city}. We work both with the people who run your systems and with the managers who are responsible for the risk.

        No organisation can fix everything at once. Our job is to show what matters most in yours, and why.
      no: |-
        {firm} holder til i {city} og gir råd om cybersikkerhet. Vi jobber med dem som drifter systemene, og med dem som har ansvaret for risikoen.

        Ingen virksomhet kan rette alt på én gang. Jobben vår er å vise hva som betyr mest hos dere, og hvorfor.

  - type: points
    style: cards
    layout: hidden-title
    tone: dark
    title:
      en: How we work
      no: Slik jobber vi
    items:
      - title:
          en: The business comes first
          no: Vi begynner med virksomheten
        text:
          en: Before we look at the technology, we ask which systems must never stop and which data must never leak.
          no: Før vi ser på teknologien, spør vi hvilke systemer som aldri må stoppe, og hvilke data som aldri må komme på avveie.
        image:
          drawing: terrain
      - title:
          en: We explain our advice
          no: Vi begrunner rådene
        text:
          en: We say what each measure protects against, so that you can weigh it against the cost.
          no: Vi sier hva hvert tiltak beskytter mot, slik at dere kan veie det mot kostnaden.
        image:
          drawing: terrain
      - title:
          en: The decisions are yours
          no: Det er dere som bestemmer
        text:
          en: We write our reports so that both management and IT can understand them and act on them.
          no: Vi skriver rapporter som både ledelsen og IT-avdelingen kan forstå og bruke.
        image:
          drawing: terrain

  # Each section from here to the form is shown once it has something to show.
  - type: figures
    tone: dark
    eyebrow:
      en: In figures
      no: Nøkkeltall

  - type: team
    id: team
    title: { en: Who you will meet, no: Hvem dere møter }

  - type: list
    id: cases
    of: cases
    count: 3
    title: { en: Work we have done, no: Oppdrag vi har løst }
    buttons:
      - { href: /cases, style: link }

  - type: quotes
    id: testimonials
    count: 4
    title: { en: In our clients' words, no: Med kundenes egne ord }

  - type: list
    id: news
    of: articles
    count: 3
    title: { en: Latest articles, no: Siste artikler }
    buttons:
      - { href: /news, style: link }

  - type: action
    id: careers
    whileHiring: true
    title: { en: Come and work with us, no: "Vil du jobbe hos oss?" }
    buttons:
      - href: /careers
        label: { en: View open positions, no: Se ledige stillinger }

  - type: form
    title:
      en: Tell us what worries you
      no: Fortell oss hva som bekymrer dere
    lead:
      en: A few lines are enough. You do not need to know what to ask for.
      no: Noen få linjer holder. Dere trenger ikke vite hva dere skal be om.
