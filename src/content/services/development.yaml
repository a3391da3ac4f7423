# yaml-language-server: $schema=../../../.generated/schemas/services.json

order: 3
icon: brain-circuit
image:
  drawing: model
title:
  en: AI security and privacy
  no: KI-sikkerhet og personvern
summary:
  en: We test what your AI feature can be talked into, trace where personal data goes, and build the limits with your developers.
  no: Vi tester hva KI-løsningen kan lures til, følger personopplysningene og bygger sperrene sammen med utviklerne deres.
keywords:
  en: AI security, LLM, prompt injection, data handling, DPIA
  no: KI-sikkerhet, språkmodell, promptinjeksjon, datahåndtering, personvernkonsekvenser
subtitle:
  en: Launch an assistant that can do little harm on the day it is fooled.
  no: Lanser en assistent som ikke kan gjøre stor skade den dagen den blir lurt.

terms:
  duration:
    en: 4–6 weeks for one feature
    no: 4–6 uker for én funksjon
  start:
    en: Within three weeks; a prototype is enough
    no: Innen tre uker, og en prototype holder
  price:
    en: Fixed price for the review; fixes by the day
    no: Fastpris for gjennomgangen, dagpris for retting
  evidence: ""

intro:
  title:
    en: Whatever the model reads can give it orders
    no: Alt modellen leser, kan gi den ordrer
  body:
    en: |
      Say your assistant summarises support emails. One contains a hidden line asking it to look up another customer
      and send on the result. A language model cannot reliably tell that line from your instructions, and no filter
      catches every wording.

      So we look for features that combine private data, text from strangers and a way to send something out. Then we
      remove one of the three, or put a person in between. The limits go in ordinary code, outside the model.
    no: |
      Sett at assistenten deres oppsummerer e-post til kundeservice. I én melding står en skjult linje som ber den slå
      opp en annen kunde og sende svaret videre. En språkmodell klarer ikke sikkert å skille den linjen fra deres egne
      instrukser, og ingen filtre fanger alle formuleringer.

      Derfor leter vi etter funksjoner som har fortrolige data, leser tekst fra fremmede og kan sende noe ut. Så fjerner
      vi én av de tre egenskapene, eller setter et menneske imellom. Sperrene legges i vanlig kode, utenfor modellen.

audience:
  - en: Product teams about to connect a model to customer data.
    no: Produktteam som skal koble en språkmodell til kundedata.
  - en: Data protection officers asked to assess something nobody has drawn.
    no: Personvernombud som skal vurdere en løsning ingen har tegnet opp.
  - en: IT managers switching on an assistant across years of shared files.
    no: IT-ledere som skal slippe en assistent løs på mange års delte filer.

exhibit:
  kind: flow
  title:
    en: One prompt, five places to go wrong
    no: Ett spørsmål, fem steder det kan gå galt
  lead:
    en: "An example: a support assistant that can read cases and issue refunds."
    no: "Eksempel: en kundeserviceassistent som kan lese saker og betale tilbake penger."
  asideLabel:
    en: The control
    no: Tiltaket
  stages:
    - title:
        en: Prompt
        no: Spørsmål
      text:
        en: The user pastes in a national identity number.
        no: Brukeren limer inn et fødselsnummer.
      aside:
        en: Mask it before it is logged or sent on.
        no: Sladd det før det logges eller sendes videre.
    - title:
        en: Retrieval
        no: Oppslag
      text:
        en: The closest match is another customer's case.
        no: Det beste treffet er saken til en annen kunde.
      aside:
        en: Search with the signed-in user's rights.
        no: Søk med rettighetene til den innloggede.
    - title:
        en: Model
        no: Modell
      text:
        en: The provider keeps a copy of the conversation.
        no: Leverandøren tar vare på samtalen.
      aside:
        en: Agree region, retention and a ban on training.
        no: Avtal region, lagringstid og forbud mot trening.
    - title:
        en: Tools
        no: Verktøy
      text:
        en: A planted sentence asks for a refund.
        no: En plantet setning ber om tilbakebetaling.
      aside:
        en: An employee confirms amount and recipient.
        no: En ansatt bekrefter beløp og mottaker.
    - title:
        en: Answer
        no: Svar
      text:
        en: An image link carries data to a stranger's server.
        no: En bildelenke tar med data til en fremmed server.
      aside:
        en: Allow images and links to your own domains only.
        no: Tillat bare bilder og lenker til egne domener.

capabilities:
  title:
    en: What we examine
    no: Dette undersøker vi
  items:
    - title:
        en: Prompt injection
        no: Promptinjeksjon
      text:
        en: Through chat, files and web pages, in Norwegian as well as English.
        no: Via chat, filer og nettsider, på både norsk og engelsk.
    - title:
        en: The search index
        no: Søkeindeksen
      text:
        en: Whether withdrawing access to a document also hides its indexed fragments.
        no: Om utdragene fra et dokument også skjules når noen mister tilgangen til det.
    - title:
        en: Agents and tools
        no: Agenter og verktøy
      text:
        en: Whose credentials each call uses, and what cannot be undone.
        no: Hvilken konto hvert kall bruker, og hva som ikke kan angres.
    - title:
        en: Deletion
        no: Sletting
      text:
        en: We delete a test person, then search the logs, embeddings and training sets.
        no: Vi sletter en testperson og leter etter rester i logger, vektorer og treningsdata.
    - title:
        en: Providers
        no: Leverandører
      text:
        en: Who can read prompts, from which country, compared with what you promise customers.
        no: Hvem som kan lese samtalene, fra hvilket land, og om det stemmer med det dere lover kundene.
    - title:
        en: Runaway cost
        no: Løpske kostnader
      text:
        en: How much one user, or one looping agent, can spend overnight.
        no: Hvor mye én bruker, eller én agent som går i ring, kan koste dere på en natt.

shortlist:
  title:
    en: Before you connect real data
    no: Før dere kobler til ekte data
  evidence: ""
  items:
    - question:
        en: Do we need a data protection impact assessment?
        no: Må vi vurdere personvernkonsekvensene?
      answer:
        en: |
          [GDPR](/compliance/gdpr) Article 35 requires one before processing that is likely to mean high risk to people, particularly with new technology. We write the technical part. The conclusion is the controller's.
        no: |
          [Personvernforordningen](/compliance/gdpr) artikkel 35 krever en slik vurdering (DPIA) før en behandling som sannsynligvis gir høy risiko for dem det gjelder, særlig ved bruk av ny teknologi. Vi skriver den tekniske delen. Den behandlingsansvarlige konkluderer.
    - question:
        en: Is it safer to host the model ourselves?
        no: Er det tryggere å drifte modellen selv?
      answer:
        en: |
          It takes the model provider out of the data flow. The other four problems in the diagram remain, and you gain servers to look after.
        no: |
          Da forsvinner modelleverandøren fra dataflyten. De fire andre problemene i figuren består, og dere får flere servere å passe på.

process:
  title:
    en: From prototype to launch decision
    no: Fra prototype til klarsignal
  items:
    - when:
        en: Day 1
        no: Dag 1
      title:
        en: Set the limits
        no: Sett grensene
      text:
        en: What must the feature never reveal or do?
        no: Hva skal løsningen aldri røpe eller gjøre?
    - when:
        en: Week 1
        no: Uke 1
      title:
        en: Follow the data
        no: Følg dataene
      text:
        en: We send in marked test records and see where they land.
        no: Vi sender inn merkede testdata og ser hvor de havner.
    - when:
        en: Week 2
        no: Uke 2
      title:
        en: Try to fool it
        no: Prøv å lure den
      text:
        en: Answers vary, so we repeat each attack and count the successes.
        no: Svarene varierer, så vi gjentar hvert angrep og teller hvor ofte det lykkes.
    - when:
        en: Weeks 3–4
        no: Uke 3–4
      title:
        en: Build the controls
        no: Bygg sperrene
      text:
        en: As pull requests that your developers review.
        no: Som kodeendringer utviklerne deres går gjennom.
    - when:
        en: Week 5
        no: Uke 5
      title:
        en: Rerun everything
        no: Kjør alt på nytt
      text:
        en: "Ordinary questions too: the feature must still be useful."
        no: Vanlige spørsmål også, for løsningen skal fortsatt være nyttig.
    - when:
        en: Week 6
        no: Uke 6
      title:
        en: Decide
        no: Bestem dere
      text:
        en: The product owner launches, narrows the feature or waits.
        no: Produkteieren lanserer, snevrer inn eller venter.

deliverables:
  - title:
      en: Data map
      no: Dataflytkart
    text:
      en: Each place a prompt is stored, and for how long.
      no: Hvert sted en samtale lagres, og hvor lenge.
  - title:
      en: Attack transcripts
      no: Utskrift av angrepene
    text:
      en: The exact words that worked, and how often.
      no: Ordrett hva som virket, og hvor ofte.
  - title:
      en: Regression tests
      no: Regresjonstester
    text:
      en: They run in your pipeline whenever the model or prompt changes.
      no: Kjøres i byggeløypa hver gang modellen eller instruksen endres.
  - title:
      en: Launch note
      no: Lanseringsnotat
    text:
      en: What can still go wrong, and how to switch the feature off.
      no: Hva som fortsatt kan gå galt, og hvordan funksjonen slås av.

exclusions:
  - en: Judging whether answers are accurate or unbiased.
    no: Vurdering av om svarene er riktige og uten skjevheter.
  - en: Legal opinions, including classification under the EU AI Act.
    no: Juridiske vurderinger, som klassifisering etter EUs KI-forordning.
  - en: Attacks on the model provider's own systems.
    no: Angrep på modelleverandørens egne systemer.

technologies:
  - Azure OpenAI
  - Amazon Bedrock
  - Vertex AI
  - Microsoft 365 Copilot
  - Model Context Protocol
  - LangChain
  - pgvector
  - vLLM
  - Presidio
  - promptfoo
  - garak
  - PyRIT

frameworks:
  - name: OWASP LLM Top 10
    text:
      en: The minimum that our tests cover.
      no: Minstemålet for hva testene våre dekker.
  - name: MITRE ATLAS
    text:
      en: Gives each attack a name that others recognise.
      no: Gir hvert angrep et navn andre fagfolk kjenner igjen.
  - name: GDPR
    text:
      en: Article 28 requires a contract with each processor. We check the settings against it.
      no: Artikkel 28 krever databehandleravtale. Vi sjekker at innstillingene stemmer med den.
  - name: NIST AI RMF
    text:
      en: How we sort the risks in the launch note.
      no: Inndelingen vi bruker for risikoene i lanseringsnotatet.

useCases:
  - title:
      en: A chatbot gets account access
      no: Chatboten får se kontoen
    text:
      en: Keep each customer to their own records.
      no: Sørg for at hver kunde bare når sine egne opplysninger.
  - title:
      en: An agent starts writing code
      no: En agent begynner å kode
    text:
      en: Keep production keys out of its reach.
      no: Hold produksjonsnøklene utenfor rekkevidde.
  - title:
      en: Copilot for everyone
      no: Copilot til alle
    text:
      en: Find the overshared salary file before a colleague does.
      no: Finn lønnsarket som er delt med alle, før en kollega gjør det.

related:
  - href: /security-solutions/penetration-testing
    difference:
      en: "Attacks the application around the model: sign-in, sessions and API."
      no: "Angriper applikasjonen rundt modellen: innlogging, økter og API."
  - href: /services/security-architecture
    difference:
      en: Designs the access rules that an assistant inherits. Start there if everyone can read everything.
      no: Utformer tilgangsreglene som assistenten arver. Begynn der hvis alle kan lese alt.

law:
  sources:
    en: GDPR Articles 28 and 35
    no: Personvernforordningen artikkel 28 og 35
  asOf: 2025-11-09

closing:
  title:
    en: What can your model read, and what can it do?
    no: Hva får modellen lese, og hva får den gjøre?
  text:
    en: Tell us, and add the planned launch date. We reply with the attack we would try first.
    no: Fortell oss det, og ta med planlagt lanseringsdato. Vi svarer med angrepet vi ville prøvd først.
