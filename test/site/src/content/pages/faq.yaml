title:
  en: Frequently asked questions
  no: Ofte stilte spørsmål
summary:
  en: Straight answers on what our work costs, how long it takes, testing, monitoring, audits, access to your systems and payment.
  no: Klare svar om pris, tidsbruk, testing, overvåking, revisjon, tilgang til systemene deres og betaling.
keywords:
  en: security consultancy FAQ, penetration test preparation, retainer, ISO 27001, payment terms, pricing
  no: spørsmål og svar, penetrasjonstest, beredskapsavtale, ISO 27001, betalingsvilkår, priser

sections:
  - type: hero
    title:
      en: Frequently asked questions
      no: Ofte stilte spørsmål
    lead:
      en: What clients ask us before they sign. Where the answer is no, we say so.
      no: Dette spør kundene oss om før de signerer. Er svaret nei, sier vi det.

  - type: questions
    id: first-questions
    layout: chapter
    title:
      en: What clients ask first
      no: Dette spør kundene om først
    itemId: item
    from: /

  - type: questions
    id: topic-1
    layout: chapter
    title:
      en: Working with us
      no: Slik samarbeider vi
    itemId: question-1
    isClaim: true
    items:
      - question:
          en: What happens between our first message and a signed contract?
          no: Hva skjer fra vi tar kontakt til avtalen er signert?
        answer:
          en: A consultant talks with you for {firstCall}, free of charge.
          no: En konsulent snakker med dere i {firstCall}, uten kostnad.
      - question:
          en: Our IT is outsourced. Can you still help?
          no: Vi har satt ut IT-driften. Kan dere likevel hjelpe?
        answer:
          en: Yes. Bring your provider in from the first meeting, since they hold the access and will make most of the changes.
          no: Ja. Ta med driftsleverandøren fra første møte, for de sitter på tilgangene og skal gjøre de fleste endringene.

  - type: questions
    id: topic-2
    layout: chapter
    title:
      en: Assessments and tests
      no: Kartlegging og testing
    itemId: question-2
    items:
      - question:
          en: Do we need a vulnerability assessment, a penetration test or a gap assessment?
          no: Trenger vi sårbarhetskartlegging, penetrasjonstest eller gap-analyse?
        answer:
          en: It depends on what you want to know.
          no: Det kommer an på hva dere lurer på.
      - question:
          en: What must be ready before a test starts?
          no: Hva må være klart før en test starter?
        answer:
          en: We need written permission from whoever owns the systems, a list of what to test, two test accounts for each user role, and a contact whom we can reach by phone.
          no: Vi trenger skriftlig tillatelse fra den som eier systemene, en liste over hva som skal testes, to testkontoer per brukerrolle og en kontaktperson vi kan nå på telefon.

  - type: support
    tone: dark
    title:
      en: Ask a consultant
      no: Spør en konsulent
    lead:
      en: Can't find your question? Call or write to us.
      no: Fant du ikke svaret? Ring eller skriv til oss.
    phone:
      title:
        en: Phone
        no: Telefon
      text:
        en: To talk through a job, or to find out which service fits.
        no: Når du vil drøfte et oppdrag eller finne ut hvilken tjeneste som passer.
    email:
      title:
        en: Email
        no: E-post
      text:
        en: For tenders and anything you want in writing.
        no: Til anbud og alt du vil ha skriftlig. Ikke send passord eller detaljer om sårbarheter.
    incident:
      title:
        en: Incident line
        no: Alarmtelefon
      text:
        en: For an attack in progress, or a suspicion of one.
        no: Ved angrep eller mistanke om angrep.

  - type: list
    layout: beside
    title:
      en: Free guides and tools
      no: Gratis veiledninger og verktøy
    lead:
      en: You don't need to sign up.
      no: Du trenger ikke å registrere deg.
    items:
      - icon: siren
        href: /incident
        title:
          en: First steps in an incident
          no: Første steg ved en hendelse
        text:
          en: What to do, what to leave alone, and a clock for the reporting deadlines.
          no: Hva dere skal gjøre, hva dere skal la være, og en klokke for varslingsfristene.
      - icon: list-checks
        href: /compliance/check
        title:
          en: The NIS2 check
          no: NIS2-sjekken
        text:
          en: A few questions on sector and size, and an answer with its reasons.
          no: Noen få spørsmål om sektor og størrelse, og et svar med begrunnelse.
