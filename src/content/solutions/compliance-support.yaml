# yaml-language-server: $schema=../../../.generated/schemas/solutions.json

order: 4
icon: clipboard-check
image:
  drawing: checklist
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
  - SharePoint
  - GitHub
  - Microsoft Purview
  - AWS Config
  - Vanta
  - Drata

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
          en: Within a month of a gap assessment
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
      no: Revisor sjekker det dere selv har lovet
    body:
      en: |
        If your policy comes from a template that says you review access every month, the auditor will ask to see every
        month's review. Many audit findings come from promising more than you needed to.

        We write short procedures that you can really follow, and put them in the tools you already use. An approved
        code change then serves as your change record, and a recurring ticket documents your access review. We work
        through the recurring tasks with you until your own coordinator can do it alone.
      no: |
        Har dere kjøpt en mal der det står at tilgangene gjennomgås hver måned, vil revisor be om å få se alle
        gjennomgangene. Mange avvik skyldes at virksomheten har lovet mer enn den trengte.

        Vi skriver korte rutiner dere klarer å følge, og legger dem inn i verktøyene dere allerede bruker. Da fungerer
        godkjente kodeendringer som endringslogg, og en fast oppgave i sakssystemet dokumenterer at tilgangene er
        gjennomgått. Vi følger opp årshjulet sammen med dere helt til deres egen koordinator kan ta over.
    box:
      title:
        en: Who it is for
        no: Hvem det passer for
      items:
        - en: Companies that are shut out of tenders because they have no certificate.
          no: Selskaper som blir avvist i anbudskonkurranser fordi de mangler sertifikat.
        - en: Certified organisations whose management system stalled when the person who ran it left.
          no: Sertifiserte virksomheter der arbeidet med styringssystemet stoppet opp da ildsjelen sluttet.
        - en: Exporters whose European and American customers ask for different evidence.
          no: Eksportbedrifter med europeiske og amerikanske kunder som krever ulik dokumentasjon.

  - type: diagram
    style: bars
    title:
      en: A year to the ISO 27001 audit
      no: Ett år fram til ISO 27001-revisjonen
    lead:
      en: The example is a company with one office and one product. The longest phase is hard to shorten, because the auditor needs to see records from a period of normal work.
      no: Eksempelet er en bedrift med ett kontor og ett produkt. Den lengste fasen er vanskelig å korte ned, fordi revisor må se at rutinene er fulgt over tid.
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
          en: You follow the procedures, and record each time that you do.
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
          en: We lead the workshops. Your managers remain responsible for the risks.
          no: Vi leder arbeidsmøtene. Ansvaret for risikoen ligger hos lederne deres.
      - title:
          en: Policies
          no: Styrende dokumenter
        text:
          en: We write them in Norwegian or English, together with the people who must follow them.
          no: Vi skriver på norsk eller engelsk, sammen med de ansatte som skal bruke dokumentene.
      - title:
          en: Evidence
          no: Dokumentasjon
        text:
          en: Evidence is exported automatically and filed in one place, however many frameworks it is used for.
          no: Dokumentasjonen hentes ut automatisk og lagres på ett sted, uansett hvor mange rammeverk den skal brukes til.
      - title:
          en: Supplier reviews
          no: Leverandøroppfølging
        text:
          en: Suppliers who hold your data are reviewed every year. The rest get a lighter check.
          no: Leverandører som har dataene deres, gjennomgås hvert år. Resten får en enklere sjekk.
      - title:
          en: Customer questionnaires
          no: Spørreskjemaer fra kunder
        text:
          en: We prepare approved answers that your sales team can reuse.
          no: Vi lager ferdig godkjente svar som selgerne kan bruke om igjen.
      - title:
          en: Audit findings
          no: Avvik
        text:
          en: When the auditor finds a nonconformity, we find the cause, follow up the correction and draft your reply.
          no: Når revisor påviser et avvik, finner vi årsaken, følger opp at det blir lukket, og skriver utkast til svar.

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
          en: |
            You need a coordinator for one day a week, top management for two hours a quarter, and engineers to close
            the technical gaps.
          no: |
            Dere trenger en koordinator én dag i uken, toppledelsen to timer i kvartalet og teknikere som kan utbedre de
            tekniske manglene.
      - question:
          en: Do we need all 93 controls?
          no: Må vi innføre alle de 93 tiltakene?
        answer:
          en: |
            No. You must consider each control, choose those that your risks call for, and give a reason for any that
            you leave out. See our [guide to ISO 27001](/compliance/iso-27001).
          no: |
            Nei. Dere må vurdere alle, velge ut fra risiko og begrunne hvorfor dere utelater resten. Se [veiledningen om
            ISO 27001](/compliance/iso-27001).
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
          en: The scope will be printed on the certificate, so try the wording on a customer first.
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
      - title:
          en: Annual calendar
          no: Årshjul
        text:
          en: Every recurring task has an owner and a deputy.
          no: Hver fast oppgave har en ansvarlig og en stedfortreder.
      - title:
          en: Evidence index
          no: Dokumentoversikt
        text:
          en: You can look up any requirement and find the latest evidence for it.
          no: Dere kan slå opp et krav og finne den nyeste dokumentasjonen med en gang.
    box:
      title:
        en: What is not included
        no: Dette inngår ikke
      items:
        - en: The certificate itself. An independent certification body awards it, and bills you directly.
          no: Selve sertifikatet. Det utstedes av et uavhengig sertifiseringsorgan, som fakturerer dere direkte.
        - en: Auditing our own work. We train your internal auditor or help you hire one.
          no: Revisjon av vårt eget arbeid. Vi lærer opp en internrevisor hos dere eller hjelper dere med å leie inn en.
        - en: Legal advice, or acting as your data protection officer.
          no: Juridisk rådgivning og rollen som personvernombud.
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
      - title:
          en: NIS2
          no: NIS2
        text:
          en: We help firms that NIS2 covers, and their suppliers, to put the measures in Article 21 in place. A firm is usually covered because it is established in the EU.
          no: Vi innfører tiltakene i artikkel 21 hos virksomheter som er omfattet, og hos leverandørene deres. Som regel er en virksomhet omfattet fordi den er etablert i EU.
      - title:
          en: SOC 2
          no: SOC 2
        text:
          en: We prepare the same evidence for use in a SOC 2 audit report.
          no: Vi tilpasser den samme dokumentasjonen slik at revisor kan bruke den i en SOC 2-rapport.
      - title:
          en: HIPAA
          no: HIPAA
        text:
          en: This is relevant if you supply the US healthcare sector.
          no: Dette er aktuelt hvis dere leverer til amerikansk helsevesen.
      - title:
          en: PCI DSS
          no: PCI DSS
        text:
          en: We start by reducing the number of systems that handle card data.
          no: Vi begynner med å redusere antall systemer som behandler kortdata.
      - title:
          en: CMMC
          no: CMMC
        text:
          en: We prepare you to be a subcontractor to the US defence industry.
          no: Vi forbereder dere på å være underleverandør til amerikansk forsvarsindustri.
      - title:
          en: FedRAMP
          no: FedRAMP
        text:
          en: We do the groundwork for selling cloud services to US federal agencies.
          no: Vi gjør forarbeidet hvis dere vil selge skytjenester til føderale etater i USA.
      - title:
          en: NIST CSF
          no: NIST CSF
        text:
          en: Our report to management follows the framework's six functions.
          no: Rapporten til ledelsen er delt inn etter de seks funksjonene i rammeverket.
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
      - href: /services/security-gap-assessment
        text:
          en: A gap assessment comes first, and shows whether a year is enough. We can also use a recent assessment by another firm.
          no: Gap-analysen kommer først og viser om ett år er nok. Vi kan også bruke en fersk analyse fra et annet firma.
      - href: /security-solutions/security-training
        text:
          en: Training lets staff practise what the policies ask of them.
          no: I opplæringen får de ansatte øve på det rutinene krever av dem.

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
      en: Tell us which standard it is and when your deadline is. We will work backwards from that date and tell you whether it can be done.
      no: Skriv hvilken standard det gjelder, og når fristen er. Så regner vi oss bakover og sier fra om det lar seg gjøre.
