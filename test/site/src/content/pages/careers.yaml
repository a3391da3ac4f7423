title:
  en: Careers
  no: Karriere
summary:
  en: "Security jobs in a small Oslo consultancy: the work, the terms, the on-call rota and how we hire."
  no: "Jobb med sikkerhet i et lite konsulentselskap i Oslo: oppgavene, vilkårene, vaktordningen og hvordan vi ansetter."
keywords:
  en: cybersecurity jobs, security consultant, vacancies, careers, Oslo
  no: ledige stillinger, cybersikkerhet, sikkerhetskonsulent, karriere, Oslo

apply:
  title:
    en: Apply for this job
    no: Søk på stillingen
  text:
    en: Write a few lines about work you are proud of, and add a link to your CV. You don't need a cover letter.
    no: Skriv noen linjer om arbeid du er stolt av, og legg ved en lenke til CV-en din.

sections:
  - type: hero
    title:
      en: Join our team
      no: Bli med på laget
    lead:
      en: In a firm this small you plan the job, do it and explain the result to the client yourself.
      no: Vi er få, så du planlegger oppdraget, gjør jobben og legger fram resultatet for kunden selv.

  - type: figures
    tone: dark
    eyebrow:
      en: In figures
      no: Nøkkeltall
    items:
      - value: "4"
        label:
          en: Team members
          no: Medarbeidere
        evidence: ""
      - value: 15+
        label:
          en: Countries served
          no: Land vi har levert til
        evidence: ""

  - type: list
    id: openings
    of: jobs
    title:
      en: Open positions
      no: Ledige stillinger
    lead:
      en: The years of experience that we ask for are a guide.
      no: Kravene til erfaring er veiledende.

  - type: points
    title:
      en: What you get
      no: Dette får du
    evidence: ""
    items:
      - icon: banknote
        title:
          en: A fixed salary
          no: Fast lønn
        text:
          en: Your pay does not depend on the hours you bill.
          no: Lønnen avhenger ikke av hvor mye du fakturerer.
      - icon: moon
        title:
          en: On-call pay and time to rest
          no: Vakttillegg og hviletid
        text:
          en: You get extra pay for each week on call.
          no: Du får tillegg for ukene du har vakt.
    isClaim: true

  - type: points
    style: ruled
    layout: beside
    title:
      en: What it is like here
      no: Slik er det hos oss
    items:
      - title:
          en: We review each other's work
          no: Vi ser over hverandres arbeid
        text:
          en: A colleague reads every report, detection rule and piece of code.
          no: En kollega leser alltid gjennom rapporter, deteksjonsregler og kode.
      - title:
          en: We learn from mistakes
          no: Vi lærer av feil
        text:
          en: After a mistake, we write one page on what happened and what we will change.
          no: Når noe går galt, skriver vi én side om hva som skjedde, og hva vi skal endre.

  - type: points
    id: hiring
    style: steps
    title:
      en: How we hire
      no: Slik ansetter vi
    lead:
      en: There are four steps, which take about four weeks.
      no: Prosessen har fire trinn og tar rundt fire uker.
    items:
      - label:
          en: Week 1
          no: Uke 1
        title:
          en: Application review
          no: Vi leser søknaden
        text:
          en: A consultant you would work with reads your application. You get an answer either way.
          no: Søknaden leses av en konsulent du vil komme til å jobbe med. Alle søkere får svar.
      - label:
          en: Week 2
          no: Uke 2
        title:
          en: Initial interview
          no: Første intervju
        text:
          en: In a 45-minute video call, we talk about a piece of work you know well, and about pay.
          no: I et videomøte på 45 minutter snakker vi om et prosjekt du kjenner godt, og om lønn.
