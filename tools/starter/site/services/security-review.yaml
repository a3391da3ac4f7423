# yaml-language-server: $schema=../../../.generated/schemas/services.json
# A first service, to rewrite or replace. Add another with: npm run new -- service "Title"

order: 1
icon: search-check
title:
  en: Security review
  no: Sikkerhetsgjennomgang
summary:
  en: We look at how your systems, accounts and data are protected today, and give you a ranked list of what to improve.
  no: Vi ser på hvordan systemer, kontoer og data er beskyttet i dag, og gir dere en prioritert liste over hva som bør bli bedre.
keywords:
  en: security review, risk assessment, IT security, security advice
  no: sikkerhetsgjennomgang, risikovurdering, IT-sikkerhet, sikkerhetsrådgivning
subtitle:
  en: Find out where you stand, and what to do first.
  no: Finn ut hvor dere står, og hva dere bør gjøre først.

sections:
  # Once this page is true of your firm, write who confirmed it, and when.
  - type: hero
    buttons:
      - label:
          en: Discuss your needs
          no: Fortell oss hva dere trenger
        href: '#contact'
    facts:
      - label:
          en: How long it takes
          no: Varighet
        value:
          en: Depends on the scope
          no: Avhenger av omfanget
      - label:
          en: When we can start
          no: Oppstart
        value:
          en: By agreement
          no: Etter avtale
      - label:
          en: How it is priced
          no: Prismodell
        value:
          en: On request
          no: På forespørsel
    isClaim: true
    evidence: ""

  - type: text
    title:
      en: Start with what you cannot afford to lose
      no: Begynn med det dere ikke har råd til å miste
    body:
      en: |
        Few organisations have time for every security measure. A review shows which ones matter most.

        We begin with the systems and data that the business depends on. Then we look at who can reach them, whether you
        would notice a break-in, and whether you could restore them afterwards.
      no: |
        De færreste virksomheter har tid til alle sikkerhetstiltak. En gjennomgang viser hvilke som er viktigst.

        Vi begynner med systemene og dataene virksomheten er avhengig av. Så ser vi på hvem som har tilgang til dem, om
        dere ville ha oppdaget et innbrudd, og om dere kunne ha gjenopprettet dem etterpå.
    box:
      title:
        en: Who it is for
        no: Hvem det passer for
      items:
        - en: A customer, an insurer or the board has asked how secure you are
          no: En kunde, et forsikringsselskap eller styret har spurt hvor sikre dere er
        - en: Somebody else runs your IT, and you want a second opinion
          no: Dere har satt ut IT-driften og vil ha en uavhengig vurdering
        - en: You have a budget for security, and must choose where it goes
          no: Dere har et sikkerhetsbudsjett og må velge hva det skal gå til

  - type: points
    style: steps
    tone: dark
    title:
      en: How a review works
      no: Slik foregår en gjennomgang
    items:
      - title:
          en: Agree on the scope
          no: Avtale omfanget
        text:
          en: Together we choose the systems to look at, and the people to talk to.
          no: Sammen velger vi hvilke systemer vi skal se på, og hvem vi skal snakke med.
      - title:
          en: Examine the systems
          no: Undersøke systemene
        text:
          en: We go through your settings and procedures, and talk to the people who use them.
          no: Vi går gjennom innstillinger og rutiner, og snakker med de ansatte.
      - title:
          en: Rank the findings
          no: Prioritere funnene
        text:
          en: We weigh each weakness by what it could cost you, and how easy it is to exploit.
          no: Vi vurderer hver svakhet etter hva den kan koste dere, og hvor lett den er å utnytte.
      - title:
          en: Present the results
          no: Legge fram resultatet
        text:
          en: You get the list in writing, and we explain the reasons behind it.
          no: Dere får listen skriftlig, og vi forklarer hva den bygger på.

  - type: list
    of: related
    count: 2
    layout: half
    title:
      en: In practice
      no: I praksis

  - type: form
