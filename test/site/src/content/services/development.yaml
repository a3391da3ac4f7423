order: 3
icon: brain-circuit
image:
  drawing: model
title:
  en: AI security and privacy
  no: KI-sikkerhet og personvern
summary:
  en: We test what your AI can be tricked into, trace where personal data goes, and build safeguards with your developers.
  no: Vi tester hva KI-løsningen kan lures til, sporer personopplysningene og bygger sperrer sammen med utviklerne deres.
keywords:
  en: AI security, LLM, prompt injection, data handling, DPIA, AI Act
  no: KI-sikkerhet, språkmodell, prompt injection, promptinjeksjon, datahåndtering, personvernkonsekvenser, KI-forordningen
subtitle:
  en: Launch an AI assistant that can do little harm, even when someone tricks it.
  no: Lanser en KI-assistent som ikke kan gjøre stor skade, selv om noen klarer å lure den.

technologies:
  - Azure OpenAI
  - Amazon Bedrock

useCases:
  - title:
      en: A chatbot gets access to customer accounts
      no: Chatboten får tilgang til kundedata
    text:
      en: Each customer must see only their own records.
      no: Hver kunde skal bare få se sine egne opplysninger.
  - title:
      en: An AI agent starts writing code
      no: En KI-agent skal skrive kode
    text:
      en: It must not get hold of the keys to production.
      no: Den må ikke få tak i nøklene til produksjonsmiljøet.
covers:
  - en: Prompt injection
    no: Prompt injection
  - en: The search index
    no: Søkeindeksen

sections:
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
          en: 4–6 weeks for one feature
          no: 4–6 uker for én funksjon
      - label:
          en: When we can start
          no: Oppstart
        value:
          en: Within three weeks. A prototype is enough to begin
          no: Innen tre uker. Det holder at dere har en prototype
      - label:
          en: How it is priced
          no: Prismodell
        value:
          en: Fixed price for the review, day rate for fixes
          no: Fastpris for gjennomgangen, dagpris for utbedringer
    isClaim: true
    evidence: ""

  - type: text
    title:
      en: Whatever the model reads can give it orders
      no: Alt modellen leser, kan bli oppfattet som en ordre
    body:
      en: Suppose your assistant summarises support emails.
      no: Tenk dere at assistenten oppsummerer e-post til kundeservice.
    box:
      title:
        en: Who it is for
        no: Hvem det passer for
      items:
        - en: Product teams about to connect a model to customer data.
          no: Produktteam som skal koble en språkmodell til kundedata.
        - en: Data protection officers asked to assess an AI system whose data flows nobody has mapped.
          no: Personvernombud som skal vurdere en KI-løsning der ingen har kartlagt dataflyten.

  - type: diagram
    style: flow
    title:
      en: Five things that can go wrong between question and answer
      no: Fem ting som kan gå galt fra spørsmål til svar
    lead:
      en: The example is a support assistant that can read cases and issue refunds.
      no: Eksempelet er en kundeserviceassistent som kan lese saker og refundere penger.
    labelTitle:
      en: The safeguard
      no: Tiltak
    items:
      - title:
          en: Question
          no: Spørsmål
        text:
          en: The user pastes in a national identity number.
          no: Brukeren limer inn et fødselsnummer.
        label:
          en: Mask it before it is logged or sent on.
          no: Sladd det før det logges eller sendes videre.
      - title:
          en: Look-up
          no: Oppslag
        text:
          en: The best search result is another customer's case.
          no: Det beste søketreffet er saken til en annen kunde.
        label:
          en: Search only what the signed-in user is allowed to see.
          no: Søk bare i det den innloggede brukeren har tilgang til.
      - title:
          en: Model
          no: Modell
        text:
          en: The provider keeps a copy of the conversation.
          no: Leverandøren tar vare på samtalen.
        label:
          en: Agree where it is stored and for how long, and forbid training on it.
          no: Avtal hvor og hvor lenge den lagres, og at den ikke brukes til trening.
      - title:
          en: Tools
          no: Verktøy
        text:
          en: A sentence planted by an attacker tells the model to issue a refund.
          no: En angriper har plantet en setning som ber modellen refundere penger.
        label:
          en: Have an employee confirm the amount and the recipient.
          no: La en ansatt bekrefte beløp og mottaker.
      - title:
          en: Answer
          no: Svar
        text:
          en: An image link in the answer sends data to an attacker's server.
          no: En bildelenke i svaret sender data til angriperens server.
        label:
          en: Allow only images and links from your own domains.
          no: Tillat bare bilder og lenker fra egne domener.

  - type: points
    style: checklist
    layout: beside
    title:
      en: What we examine
      no: Dette undersøker vi
    items:
      - title:
          en: Prompt injection
          no: Prompt injection
        text:
          en: We try to give the model orders through chat, files and web pages, in both Norwegian and English.
          no: Vi prøver å gi modellen ordrer gjennom chat, filer og nettsider, på både norsk og engelsk.
      - title:
          en: The search index
          no: Søkeindeksen
        text:
          en: When someone loses access to a document, can the assistant still show them extracts from it?
          no: Kan assistenten fortsatt vise utdrag fra et dokument etter at brukeren har mistet tilgangen til det?

  - type: questions
    style: open
    title:
      en: Before you connect real data
      no: Før dere kobler til ekte data
    evidence: ""
    items:
      - question:
          en: Do we need a data protection impact assessment?
          no: Må vi vurdere personvernkonsekvensene?
        answer:
          en: Yes, if the processing is likely to mean a high risk to people, particularly when it uses new technology. [GDPR](/compliance/gdpr) Article 35 then requires the assessment before you start.
          no: Ja, hvis behandlingen sannsynligvis gir høy risiko for dem det gjelder, særlig ved bruk av ny teknologi.
      - question:
          en: Does the EU AI Act apply to us?
          no: Gjelder KI-forordningen for oss?
        answer:
          en: The AI Act was not yet Norwegian law when we last checked, and a bill is planned for spring 2027. It can still apply if you offer an AI system in the EU, or if the system's output is used there.
          no: EUs KI-forordning (AI Act) var ennå ikke norsk lov da vi sist sjekket, og et lovforslag er planlagt våren 2027. Forordningen kan likevel gjelde hvis dere tilbyr et KI-system i EU, eller hvis resultatene fra systemet brukes der.
    isClaim: true

  - type: points
    style: steps
    tone: dark
    title:
      en: From prototype to launch decision
      no: Fra prototype til lansering
    items:
      - label:
          en: Day 1
          no: Dag 1
        title:
          en: Set the limits
          no: Sett grensene
        text:
          en: Together we list what the feature must never reveal or do.
          no: Vi blir enige om hva løsningen aldri skal røpe eller gjøre.
      - label:
          en: Week 1
          no: Uke 1
        title:
          en: Follow the data
          no: Følg dataene
        text:
          en: We send in marked test data and see where it ends up.
          no: Vi sender inn merkede testdata og ser hvor de havner.
      - label:
          en: Week 2
          no: Uke 2
        title:
          en: Try to fool it
          no: Prøv å lure den
        text:
          en: The model's answers vary, so we repeat each attack and count how often it works.
          no: Svarene varierer, så vi gjentar hvert angrep og teller hvor ofte det lykkes.
      - label:
          en: Weeks 3–4
          no: Uke 3–4
        title:
          en: Build the safeguards
          no: Bygg sperrene
        text:
          en: We deliver them as pull requests, which your developers review.
          no: Vi leverer dem som pull requests, og utviklerne deres godkjenner dem.
      - label:
          en: Week 5
          no: Uke 5
        title:
          en: Test again
          no: Test på nytt
        text:
          en: We repeat the attacks, and ask ordinary questions to check that the feature is still useful.
          no: Vi gjentar angrepene og stiller vanlige spørsmål for å se at løsningen fortsatt er nyttig.
      - label:
          en: Week 6
          no: Uke 6
        title:
          en: Decide
          no: Ta beslutningen
        text:
          en: The product owner chooses whether to launch, limit the feature or wait.
          no: Produkteieren velger om løsningen skal lanseres, begrenses eller utsettes.

  - type: points
    title:
      en: What you get
      no: Dette får dere
    items:
      - title:
          en: Data map
          no: Dataflytkart
        text:
          en: It shows every place where a conversation is stored, and for how long.
          no: Kartet viser alle stedene en samtale blir lagret, og hvor lenge.
      - title:
          en: Attack transcripts
          no: Logg over angrepene
        text:
          en: You see the exact words that tricked the model, and how often they worked.
          no: Dere ser ordrett hva som lurte modellen, og hvor ofte det virket.
    box:
      title:
        en: What is not included
        no: Dette inngår ikke
      items:
        - en: Judging whether answers are accurate or unbiased.
          no: Vurdering av om svarene er riktige og uten skjevheter.
        - en: Legal opinions, including classification under the EU AI Act.
          no: Juridiske vurderinger, som klassifisering etter EUs KI-forordning.
      mark: cross

  - type: tags
    layout: half
    title:
      en: Technologies
      no: Teknologi

  - type: points
    style: glossary
    layout: half
    title:
      en: Frameworks
      no: Rammeverk
    items:
      - title:
          en: OWASP LLM Top 10
          no: OWASP LLM Top 10
        text:
          en: Our tests cover at least these ten risks.
          no: Testene våre dekker minst disse ti risikoene.
      - title:
          en: MITRE ATLAS
          no: MITRE ATLAS
        text:
          en: We use its names for the attacks, so that other specialists recognise them.
          no: Vi bruker navnene herfra på angrepene, slik at andre fagfolk kjenner dem igjen.
    law:
      sources:
        en: GDPR Articles 28 and 35; the AI Act (Regulation (EU) 2024/1689) Articles 2 and 113, as amended by Regulation (EU) 2026/1744
        no: Personvernforordningen artikkel 28 og 35; KI-forordningen (EU) 2024/1689 artikkel 2 og 113, endret ved forordning (EU) 2026/1744
      asOf: 2026-12-25

  - type: list
    layout: half
    title:
      en: Compare with related services
      no: Sammenlign med lignende tjenester
    items:
      - href: /security-solutions/penetration-testing
        text:
          en: A penetration test attacks the application around the model, such as its sign-in, sessions and API.
          no: I en penetrasjonstest angriper vi applikasjonen rundt modellen, som innlogging, sesjoner og API.

  - type: list
    of: related
    count: 2
    layout: half
    title:
      en: In practice
      no: I praksis

  - type: form
    title:
      en: What can your model read, and what can it do?
      no: Hva får modellen lese, og hva får den gjøre?
    lead:
      en: Tell us, and add the planned launch date.
      no: Fortell oss det, og skriv når dere planlegger å lansere.
