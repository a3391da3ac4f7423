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
  no: Vi bygger styringssystemet for informasjonssikkerhet, driver det sammen med dere og stiller på ISO 27001-revisjonen.
keywords:
  en: compliance, ISO 27001 certification, ISMS, SOC 2
  no: etterlevelse, ISO 27001-sertifisering, styringssystem for informasjonssikkerhet, SOC 2
subtitle:
  en: Meet the auditor with records that your ordinary work produced.
  no: Møt revisor med dokumentasjon som har blitt til gjennom vanlig arbeid.

terms:
  duration:
    en: About 12 months to the certification audit
    no: Rundt 12 måneder til sertifiseringsrevisjonen
  start:
    en: Within a month of a gap assessment
    no: Innen en måned etter en gap-analyse
  price:
    en: Monthly fee for an agreed number of days
    no: Månedspris for et avtalt antall dager
  evidence: ""

intro:
  title:
    en: The auditor holds you to your own words
    no: Revisor tar dere på ordet
  body:
    en: |
      If a bought template says that you review access every month, the auditor will ask for every month's review.
      Many nonconformities begin as a promise that nobody needed to make.

      We write short procedures that you can follow, and put them in the tools you already use. An approved pull request
      becomes the change record; a recurring ticket becomes the access review. Then we run the calendar with you until
      your own coordinator can do it alone.
    no: |
      Står det i en kjøpt mal at dere går gjennom tilganger hver måned, vil revisor se gjennomgangen for hver måned.
      Mange avvik begynner som et løfte ingen hadde trengt å gi.

      Vi skriver korte rutiner dere klarer å følge, og legger dem i verktøyene dere allerede bruker. En godkjent
      kodeendring blir endringsloggen, og en fast sak blir tilgangsgjennomgangen. Så driver vi årshjulet sammen med dere
      til deres egen koordinator kan ta det alene.

audience:
  - en: Companies shut out of tenders for want of a certificate.
    no: Selskaper som faller ut av anbud fordi de mangler sertifikat.
  - en: Certified organisations whose system left with the person who ran it.
    no: Sertifiserte virksomheter der systemet stoppet da ildsjelen sluttet.
  - en: Exporters whose European and American customers want different proof.
    no: Eksportbedrifter der europeiske og amerikanske kunder krever hver sin dokumentasjon.

exhibit:
  kind: bars
  title:
    en: A year to the ISO 27001 audit
    no: Ett år fram til ISO 27001-revisjonen
  lead:
    en: An example for one office and one product. The longest bar is hard to shorten, because records take time to accumulate.
    no: Eksempel med ett kontor og ett produkt. Den lengste stolpen er vanskelig å korte ned, for historikk tar tid å bygge.
  note:
    en: A certificate lasts three years, with a surveillance audit in each year between.
    no: Sertifikatet gjelder i tre år, med årlige oppfølgingsrevisjoner underveis.
  max: 12
  bars:
    - title:
        en: Scope and risk
        no: Omfang og risiko
      text:
        en: What the certificate will cover.
        no: Hva sertifikatet skal dekke.
      to: 2
      value:
        en: Months 1–2
        no: Måned 1–2
    - title:
        en: Procedures and controls
        no: Rutiner og tiltak
      text:
        en: Your busiest stretch.
        no: Den travleste perioden for dere.
      from: 2
      to: 6
      value:
        en: Months 3–6
        no: Måned 3–6
    - title:
        en: Daily operation
        no: Vanlig drift
      text:
        en: Each procedure leaves dated records.
        no: Hver rutine setter daterte spor.
      from: 4
      to: 12
      value:
        en: Months 5–12
        no: Måned 5–12
    - title:
        en: Internal audit and management review
        no: Internrevisjon og ledelsens gjennomgang
      text:
        en: Both come before certification.
        no: Begge må gjøres før sertifiseringen.
      from: 8
      to: 10
      value:
        en: Months 9–10
        no: Måned 9–10
    - title:
        en: Stage 1 audit
        no: Revisjon, trinn 1
      text:
        en: The certification body reads the documents.
        no: Sertifiseringsorganet leser dokumentene.
      from: 10
      to: 11
      value:
        en: Month 11
        no: Måned 11
    - title:
        en: Stage 2 audit
        no: Revisjon, trinn 2
      text:
        en: It checks that you follow them.
        no: Så sjekker det at dere følger dem.
      from: 11
      to: 12
      value:
        en: Month 12
        no: Måned 12

capabilities:
  title:
    en: What we take off your desk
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
        en: Drafted with those who must follow them, in Norwegian or English.
        no: Skrives sammen med dem som skal følge dem, på norsk eller engelsk.
    - title:
        en: Evidence
        no: Dokumentasjon
      text:
        en: Exported on a schedule, and filed once for every framework that needs it.
        no: Hentes ut automatisk og arkiveres én gang for alle rammeverk som trenger den.
    - title:
        en: Supplier reviews
        no: Leverandøroppfølging
      text:
        en: Yearly for those who hold your data, lighter for the rest.
        no: Årlig for dem som har dataene deres, enklere for resten.
    - title:
        en: Customer questionnaires
        no: Spørreskjemaer fra kunder
      text:
        en: Approved answers that sales can reuse.
        no: Godkjente svar som selgerne kan bruke om igjen.
    - title:
        en: Nonconformities
        no: Avvik
      text:
        en: We find the cause, chase the correction and draft the reply.
        no: Vi finner årsaken, purrer på rettingen og skriver utkast til svar.

shortlist:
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
          A coordinator for one day a week, top management for two hours a quarter, and engineers for the technical gaps.
        no: |
          En koordinator én dag i uken, toppledelsen to timer i kvartalet og teknikere til å tette de tekniske gapene.
    - question:
        en: Do we need all 93 controls?
        no: Må vi innføre alle de 93 tiltakene?
      answer:
        en: |
          No. You consider each, choose by risk and give a reason for those you leave out. See our [guide to ISO 27001](/compliance/iso-27001).
        no: |
          Nei. Dere vurderer alle, velger ut fra risiko og begrunner hvorfor noen er utelatt. Se [veiledningen om ISO 27001](/compliance/iso-27001).

process:
  title:
    en: We lead first, then you do
    no: Først leder vi, så tar dere over
  items:
    - when:
        en: Month 1
        no: Måned 1
      title:
        en: Word the scope
        no: Formuler omfanget
      text:
        en: It goes on the certificate, so try it on a customer.
        no: Det står på sertifikatet, så prøv ordlyden på en kunde.
    - when:
        en: Month 3
        no: Måned 3
      title:
        en: Book the auditor
        no: Bestill revisjonen
      text:
        en: We help you compare three accredited bodies.
        no: Vi hjelper dere med å sammenligne tre akkrediterte organer.
    - when:
        en: Month 5
        no: Måned 5
      title:
        en: Start the calendar
        no: Start årshjulet
      text:
        en: We chair the first monthly meetings.
        no: Vi leder de første månedsmøtene.
    - when:
        en: Month 8
        no: Måned 8
      title:
        en: Swap seats
        no: Bytt plass
      text:
        en: Your coordinator chairs, and we take notes.
        no: Koordinatoren deres leder, og vi skriver referat.
    - when:
        en: Months 11–12
        no: Måned 11–12
      title:
        en: Meet the auditor
        no: Møt revisor
      text:
        en: We rehearse with you and attend. Your people answer.
        no: Vi øver med dere og er til stede. Dere svarer selv.
    - when:
        en: Afterwards
        no: Etterpå
      title:
        en: Scale us down
        no: Trapp ned
      text:
        en: To a day a month, or to nothing.
        no: Behold oss én dag i måneden, eller fortsett alene.

deliverables:
  - title:
      en: The management system
      no: Styringssystemet
    text:
      en: Policies, risks and procedures, in your own wiki.
      no: Retningslinjer, risikoer og rutiner i deres egen wiki.
  - title:
      en: Statement of Applicability
      no: Anvendelighetserklæring (SoA)
    text:
      en: Every control, with its reason and status.
      no: Hvert tiltak, med begrunnelse og status.
  - title:
      en: Annual calendar
      no: Årshjul
    text:
      en: Recurring tasks, each with an owner and a deputy.
      no: Faste oppgaver, hver med ansvarlig og stedfortreder.
  - title:
      en: Evidence index
      no: Dokumentoversikt
    text:
      en: From any requirement to its latest record.
      no: Fra hvert krav rett til den ferskeste dokumentasjonen.

exclusions:
  - en: The certificate. An independent certification body decides, and bills you directly.
    no: Selve sertifikatet. Et uavhengig sertifiseringsorgan avgjør, og fakturerer dere direkte.
  - en: Auditing our own work. We train your internal auditor or help you hire one.
    no: Revisjon av vårt eget arbeid. Vi lærer opp en internrevisor hos dere eller hjelper dere med å leie inn en.
  - en: Legal advice, or acting as your data protection officer.
    no: Juridisk rådgivning og rollen som personvernombud.

figures:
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

technologies:
  - Confluence
  - Jira
  - SharePoint
  - GitHub
  - Microsoft Purview
  - AWS Config
  - Vanta
  - Drata

frameworks:
  - name: ISO 27001
    text:
      en: The base that we map the others onto.
      no: Grunnlaget vi kobler de andre til.
  - name: GDPR
    text:
      en: A procedure for notifying breaches under Articles 33 and 34.
      no: En rutine for å melde brudd etter artikkel 33 og 34.
  - name: NIS2
    text:
      en: Article 21's measures, for EU operations and customer contracts.
      no: Tiltakene i artikkel 21, for virksomhet i EU og krav fra kunder.
  - name: SOC 2
    text:
      en: The same records, prepared for an auditor's report.
      no: Samme dokumentasjon, lagt til rette for en revisoruttalelse.
  - name: HIPAA
    text:
      en: For suppliers to American healthcare.
      no: For leverandører til amerikansk helsevesen.
  - name: PCI DSS
    text:
      en: We first reduce where card data goes.
      no: Først begrenser vi hvor kortdata havner.
  - name: CMMC
    text:
      en: Preparation for American defence subcontracts.
      no: Forberedelse til underleveranser i amerikansk forsvarsindustri.
  - name: FedRAMP
    text:
      en: Groundwork for selling cloud services to US agencies.
      no: Forarbeid for salg av skytjenester til føderale etater i USA.
  - name: NIST CSF
    text:
      en: Its six functions are the headings in the report to management.
      no: De seks funksjonene blir overskrifter i ledelsesrapporten.

related:
  - href: /services/security-gap-assessment
    difference:
      en: Comes first, and shows whether a year is enough. A recent one from another firm will do.
      no: Kommer først og viser om ett år er nok. En fersk analyse fra andre holder også.
  - href: /security-solutions/security-training
    difference:
      en: Gives staff practice in what the policies ask of them.
      no: Lar de ansatte øve på det rutinene krever av dem.

law:
  sources:
    en: GDPR Articles 33 and 34; NIS2 (Directive (EU) 2022/2555) Article 21; ISO/IEC 27001:2022
    no: Personvernforordningen artikkel 33 og 34; NIS2-direktivet (EU) 2022/2555 artikkel 21; ISO/IEC 27001:2022
  asOf: 2025-11-09

closing:
  title:
    en: When do you need the certificate?
    no: Når trenger dere sertifikatet?
  text:
    en: Give us the standard and the date. We count backwards and tell you whether it can be done.
    no: Oppgi standard og dato. Vi regner bakover og svarer på om det lar seg gjøre.
