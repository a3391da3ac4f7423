order: 4
icon: clipboard-check
title:
  en: Compliance support
  no: Bistand med etterlevelse
summary:
  en: We build your security management system, run it with you and sit beside you at the ISO 27001 audit.
  no: Vi bygger styringssystemet for informasjonssikkerhet, driver det sammen med dere og er med på ISO 27001-revisjonen.
keywords:
  en: compliance, ISO 27001 certification, ISMS, SOC 2
  no: etterlevelse, ISO 27001-sertifisering, styringssystem for informasjonssikkerhet, SOC 2
subtitle:
  en: Go into the audit with evidence that your everyday work has already produced.
  no: Møt revisor med dokumentasjon som har blitt til i det daglige arbeidet.

technologies:
  - Confluence
  - Jira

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
          en: About 12 months to the certification audit
          no: Rundt 12 måneder til sertifiseringsrevisjonen
      - label:
          en: When we can start
          no: Oppstart
        value:
          en: Within a month after a gap assessment
          no: Innen en måned etter en gap-analyse
      - label:
          en: How it is priced
          no: Prismodell
        value:
          en: Monthly fee for an agreed number of days
          no: Månedspris for et avtalt antall dager
    isClaim: true
    evidence: ""

  - type: text
    title:
      en: The auditor holds you to your own words
      no: Revisor tar dere på ordet
    body:
      en: If your policy comes from a template that says you review access every month, the auditor will ask to see every month's review.
      no: Har dere kjøpt en mal der det står at tilgangene gjennomgås hver måned, vil revisor be om å få se alle gjennomgangene.
    box:
      title:
        en: Who it is for
        no: Hvem det passer for
      items:
        - en: Companies that are shut out of tenders because they have no certificate.
          no: Selskaper som faller ut av anbud fordi de mangler sertifikat.
        - en: Certified organisations whose management system stalled when the person who ran it left.
          no: Sertifiserte virksomheter der arbeidet med styringssystemet stoppet opp da ildsjelen sluttet.

  - type: diagram
    style: bars
    title:
      en: A year to the ISO 27001 audit
      no: Ett år fram til ISO 27001-revisjonen
    lead:
      en: The example is a company with one office and one product.
      no: Eksempelet er en bedrift med ett kontor og ett produkt.
    note:
      en: A certificate lasts three years, with a follow-up audit each year until it is renewed.
      no: Sertifikatet gjelder i tre år, med årlige oppfølgingsrevisjoner underveis.
    max: 12
    items:
      - title:
          en: Scope and risk
          no: Omfang og risiko
        text:
          en: You decide what the certificate will cover.
          no: Dere bestemmer hva sertifikatet skal dekke.
        to: 2
        label:
          en: Months 1–2
          no: Måned 1–2
      - title:
          en: Procedures and controls
          no: Rutiner og tiltak
        text:
          en: This is your busiest period.
          no: Dette er den travleste perioden for dere.
        from: 2
        to: 6
        label:
          en: Months 3–6
          no: Måned 3–6
      - title:
          en: Daily operation
          no: Vanlig drift
        text:
          en: You follow the procedures, and each one leaves a dated record.
          no: Dere følger rutinene og dokumenterer når det er gjort.
        from: 4
        to: 12
        label:
          en: Months 5–12
          no: Måned 5–12
      - title:
          en: Internal audit and management review
          no: Internrevisjon og ledelsens gjennomgang
        text:
          en: Both must be done before certification.
          no: Begge må gjøres før sertifiseringen.
        from: 8
        to: 10
        label:
          en: Months 9–10
          no: Måned 9–10
      - title:
          en: Stage 1 audit
          no: Revisjon, trinn 1
        text:
          en: The certification body reads your documents.
          no: Sertifiseringsorganet leser dokumentene.
        from: 10
        to: 11
        label:
          en: Month 11
          no: Måned 11
      - title:
          en: Stage 2 audit
          no: Revisjon, trinn 2
        text:
          en: The auditor checks that you do what the documents say.
          no: Revisor sjekker at dere gjør det som står i dokumentene.
        from: 11
        to: 12
        label:
          en: Month 12
          no: Måned 12

  - type: points
    style: checklist
    layout: beside
    title:
      en: What we do for you
      no: Dette tar vi oss av
    items:
      - title:
          en: Risk assessment
          no: Risikovurdering
        text:
          en: We lead the workshops. Your managers own the risks.
          no: Vi leder arbeidsmøtene. Lederne deres eier risikoene.
      - title:
          en: Policies
          no: Styrende dokumenter
        text:
          en: We write them in Norwegian or English, together with the people who must follow them.
          no: Vi skriver på norsk eller engelsk, sammen med de ansatte som skal bruke dokumentene.

  - type: questions
    style: open
    title:
      en: How much work is it?
      no: Hvor mye arbeid er det?
    evidence: ""
    items:
      - question:
          en: What must we provide?
          no: Hva må vi stille med?
        answer:
          en: You need a coordinator for one day a week, top management for two hours a quarter, and engineers to close the technical gaps.
          no: Dere trenger en koordinator én dag i uken, toppledelsen to timer i kvartalet og teknikere som kan utbedre de tekniske manglene.
      - question:
          en: Do we need all 93 controls?
          no: Må vi innføre alle de 93 tiltakene?
        answer:
          en: No. You must consider each control, choose those that your risks call for, and give a reason for any that you leave out.
          no: Nei. Dere må vurdere alle, velge ut fra risiko og begrunne hvorfor dere utelater resten.
    isClaim: true

  - type: points
    style: steps
    tone: dark
    title:
      en: We lead at first, then you take over
      no: Først leder vi, så tar dere over
    items:
      - label:
          en: Month 1
          no: Måned 1
        title:
          en: Define the scope
          no: Formuler omfanget
        text:
          en: The wording will be printed on the certificate, so check it with a customer first.
          no: Omfanget blir stående på sertifikatet, så test gjerne ordlyden på en kunde først.
      - label:
          en: Month 3
          no: Måned 3
        title:
          en: Book the auditor
          no: Bestill revisjonen
        text:
          en: We help you compare three accredited certification bodies.
          no: Vi hjelper dere med å sammenligne tre akkrediterte sertifiseringsorganer.
      - label:
          en: Month 5
          no: Måned 5
        title:
          en: Start the routine
          no: Start årshjulet
        text:
          en: We chair the first monthly meetings.
          no: Vi leder de første månedsmøtene.
      - label:
          en: Month 8
          no: Måned 8
        title:
          en: Swap roles
          no: Bytt roller
        text:
          en: Your coordinator chairs the meetings, and we take the minutes.
          no: Koordinatoren deres leder møtene, og vi skriver referat.
      - label:
          en: Months 11–12
          no: Måned 11–12
        title:
          en: Meet the auditor
          no: Møt revisor
        text:
          en: We rehearse with you and attend the audit, but your own people answer the questions.
          no: Vi øver med dere og er til stede under revisjonen, men dere svarer selv på spørsmålene.
      - label:
          en: Afterwards
          no: Etterpå
        title:
          en: Scale down
          no: Trapp ned
        text:
          en: Keep us for one day a month, or carry on alone.
          no: Dere kan bruke oss én dag i måneden eller fortsette på egen hånd.

  - type: points
    title:
      en: What you get
      no: Dette får dere
    items:
      - title:
          en: The management system
          no: Styringssystemet
        text:
          en: Policies, risks and procedures are written up in your own wiki.
          no: Retningslinjer, risikovurderinger og rutiner ligger i deres egen wiki.
      - title:
          en: Statement of Applicability
          no: Anvendelighetserklæring (SoA)
        text:
          en: It lists every control, why it is included or left out, and how far you have got with it.
          no: Den viser hvert tiltak, hvorfor det er tatt med eller utelatt, og hvor langt dere har kommet.
    box:
      title:
        en: What is not included
        no: Dette inngår ikke
      items:
        - en: The certificate itself.
          no: Selve sertifikatet. Det utstedes av et uavhengig sertifiseringsorgan, som fakturerer dere direkte.
        - en: Auditing our own work. We train your internal auditor or help you hire one.
          no: Revisjon av vårt eget arbeid.
      mark: cross

  - type: figures
    eyebrow:
      en: In figures
      no: Nøkkeltall
    items:
      - value:
          en: 40%
          no: 40 %
        label:
          en: Improvement in compliance
          no: Bedre etterlevelse
        evidence: ""
      - value: "93"
        label:
          en: Annex A controls to consider
          no: Tiltak å vurdere i vedlegg A
        evidence: ""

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
          en: ISO 27001
          no: ISO 27001
        text:
          en: We build on this standard, and map the other frameworks to it.
          no: Vi bygger på denne standarden og kobler de andre rammeverkene til den.
      - title:
          en: GDPR
          no: GDPR
        text:
          en: You get a procedure for reporting breaches under Articles 33 and 34.
          no: Dere får en rutine for å melde brudd etter artikkel 33 og 34.
    law:
      sources:
        en: GDPR Articles 33 and 34; NIS2 (Directive (EU) 2022/2555) Article 21; ISO/IEC 27001:2022
        no: Personvernforordningen artikkel 33 og 34; NIS2-direktivet (EU) 2022/2555 artikkel 21; ISO/IEC 27001:2022
      asOf: 2026-12-25

  - type: list
    layout: half
    title:
      en: Compare with related services
      no: Sammenlign med lignende tjenester
    items:
      - href: /services/security-architecture
        text:
          en: A gap assessment comes first, and shows whether a year is enough.
          no: Gap-analysen kommer først og viser om ett år er nok.

  - type: list
    of: related
    count: 2
    layout: half
    title:
      en: In practice
      no: I praksis

  - type: form
    title:
      en: When do you need the certificate?
      no: Når trenger dere sertifikatet?
    lead:
      en: Tell us the standard and the date.
      no: Skriv hvilken standard det gjelder, og når fristen er.
