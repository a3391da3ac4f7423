# yaml-language-server: $schema=../../../.generated/schemas/guides.json

order: 3
name: ISO 27001
title:
  en: "ISO 27001: from scope to certificate"
  no: "ISO 27001: Fra omfang til sertifikat"
summary:
  en: When ISO 27001 is worth the work, what the 2022 edition requires, and how the certification audit goes.
  no: Når ISO 27001 er verdt arbeidet, hva 2022-utgaven krever, og hvordan sertifiseringsrevisjonen foregår.
keywords:
  en: ISO 27001, ISO/IEC 27001:2022, ISMS, Annex A, Statement of Applicability, certification audit
  no: ISO 27001, ISO/IEC 27001:2022, styringssystem for informasjonssikkerhet, vedlegg A, anvendelighetserklæring, sertifisering

topic: compliance-support
status:
  en: A voluntary standard
  no: En frivillig standard

sections:
  - type: text
    id: status
    style: callout
    layout: chapter
    title:
      en: A voluntary standard
      no: En frivillig standard
    body:
      en: ISO/IEC 27001 is not law. It binds you when you promise it in a contract or a tender, and a certificate does not by itself prove that you meet GDPR or NIS2.
      no: ISO/IEC 27001 er ikke lov. Standarden blir bindende når dere forplikter dere til den i en kontrakt eller et tilbud, og et sertifikat beviser ikke i seg selv at dere etterlever GDPR eller NIS2.

  - type: text
    id: covered
    layout: chapter
    title:
      en: Who needs it
      no: Hvem som trenger den
    body:
      en: |
        Any organisation can be certified, at any size. Most do it because a large customer or a tender requires it. If
        nobody does, you can follow the standard and skip the audit.

        Providers of essential services in Norway have another reason to read the standard. They must keep a security
        management system based on recognised standards, which the head of the organisation approves and which is reviewed
        at least yearly (digitalsikkerhetsforskriften § 6). ISO 27001 is one way to build it.

        You choose the scope, and it is printed on the certificate. A sensible scope is one product and the teams behind
        it. A customer is unlikely to accept a certificate that leaves out the service they buy. Read your suppliers'
        certificates the same way, and check the edition: the transition from the 2013 edition to the 2022 edition ended
        on 31 October 2025.
      no: |
        Alle virksomheter kan sertifiseres, uansett størrelse. De fleste gjør det fordi en stor kunde eller et anbud
        krever det. Hvis ingen spør, kan dere arbeide etter standarden og droppe revisjonen.

        Tilbydere av samfunnsviktige tjenester har enda en grunn til å lese standarden. De skal ha et styringssystem for
        sikkerhet som bygger på anerkjente standarder, godkjennes av virksomhetens leder og gjennomgås minst årlig
        (digitalsikkerhetsforskriften § 6). ISO 27001 er én måte å bygge det på.

        Dere velger omfanget selv, og det står på sertifikatet. Ett produkt og teamene bak det er et godt omfang. Et
        sertifikat som ikke dekker det kunden kjøper, blir neppe godtatt av innkjøperne. Les leverandørenes
        sertifikater på samme måte, og sjekk utgaven: Overgangsperioden fra 2013- til 2022-utgaven gikk ut 31. oktober
        2025.

  - type: text
    id: asked
    layout: chapter
    title:
      en: What is required
      no: Hva som kreves
    body:
      en: |
        ### A management system

        The certificate covers the way you identify risks, decide what to do about them and check the result. Clauses 4 to
        10 describe this, and you cannot leave any of them out.

        | Clause | What the auditor asks to see |
        |---|---|
        | 4 Context | The scope, and who expects what of you |
        | 5 Leadership | A policy from top management, and named roles |
        | 6 Planning | A risk method, a treatment plan and objectives |
        | 7 Support | Records of competence, and controlled documents |
        | 8 Operation | Risk assessments done, and plans carried out |
        | 9 Evaluation | Measurements, an internal audit and a management review |
        | 10 Improvement | Nonconformities, their causes and their fixes |

        ### Controls chosen by risk

        Annex A lists 93 controls: 37 organisational, 8 for people, 14 physical and 34 technological. You need not use
        them all. In the Statement of Applicability you say which apply, whether they are in place, and why the others are left out (clause 6.1.3). A firm that writes no software can exclude secure coding, for example. Cost alone is a
        poor reason to give.

        Describe what you really do. If a template that you bought promises a monthly access review, the auditor will ask
        for last month's.

        ### An audit in two stages

        An accredited certification body reads your documents in stage 1. In stage 2 it interviews staff and samples
        records, to see whether you work as described. The certificate lasts three years, with a follow-up audit in each
        of the years between. A consultant can prepare you, but cannot certify you.

        ### What it leaves out

        The standard sets no deadline for reporting to authorities, and gives you no legal basis for using personal data.
        It does cover much of what NIS2's ten measures require, as [our mapping](/compliance) shows.
      no: |
        ### Et styringssystem

        Det som sertifiseres, er hvordan dere kartlegger risiko, tar stilling til den og følger opp resultatet. Punkt 4
        til 10 beskriver dette, og ingen av dem kan utelates.

        | Punkt | Det revisor ber om å få se |
        |---|---|
        | 4 Kontekst | Omfanget, og hvem som forventer hva av dere |
        | 5 Lederskap | En policy fra toppledelsen, og navngitte roller |
        | 6 Planlegging | Risikometode, tiltaksplan og mål |
        | 7 Støtte | Dokumentert kompetanse og styrte dokumenter |
        | 8 Drift | Utførte risikovurderinger og gjennomførte planer |
        | 9 Evaluering | Målinger, internrevisjon og ledelsens gjennomgang |
        | 10 Forbedring | Avvik, med årsak og retting |

        ### Tiltak valgt etter risiko

        Vedlegg A har 93 sikkerhetstiltak: 37 organisatoriske, 8 personrelaterte, 14 fysiske og 34 teknologiske. Dere
        trenger ikke bruke alle. I anvendelighetserklæringen (SoA) oppgir dere hvilke som gjelder, om de er innført,
        og hvorfor noen er utelatt (punkt 6.1.3). Et selskap som ikke lager programvare, kan for eksempel utelate
        sikker koding. Kostnad alene er en dårlig begrunnelse.

        Beskriv det dere faktisk gjør. Hvis dere har kjøpt en mal som lover månedlig gjennomgang av tilganger, ber revisor om å få se
        den fra forrige måned.

        ### Revisjon i to trinn

        Et akkreditert sertifiseringsorgan leser dokumentene i trinn 1. I trinn 2 intervjuer revisor ansatte og tar
        stikkprøver, for å se om dere arbeider slik dere har beskrevet. Sertifikatet varer i tre år, med årlig
        oppfølgingsrevisjon underveis. En rådgiver kan forberede dere, men ikke sertifisere.

        ### Det standarden ikke dekker

        Standarden har ingen frist for å varsle myndighetene og gir ikke noe grunnlag for å behandle
        personopplysninger. Den dekker derimot mye av de ti tiltakene i NIS2, slik [oversikten vår](/compliance) viser.

  - type: points
    id: first-steps
    style: numbered
    layout: chapter
    title:
      en: The first five things to do
      no: Fem ting å gjøre først
    items:
      - title:
          en: Ask the customer
          no: Spør kunden
        text:
          en: Find out which service the certificate must cover, by when, and whether they will accept a plan with dates in the meantime.
          no: Finn ut hvilken tjeneste sertifikatet må dekke, når det må foreligge, og om en datofestet plan holder inntil videre.
      - title:
          en: Write the scope
          no: Beskriv omfanget
        text:
          en: Write one paragraph on the services, teams and sites that it covers. Have management sign it, and give one person time to lead the work.
          no: Skriv ett avsnitt om hvilke tjenester, team og steder som er med. La ledelsen signere, og gi én person tid til å lede arbeidet.
      - title:
          en: Assess the risks
          no: Vurder risikoen
        text:
          en: Begin with about twenty risks that management recognises. Give each an owner, and decide what to do about it.
          no: Begynn med rundt tjue risikoer som ledelsen kjenner igjen. Gi hver av dem en eier, og bestem hva som skal gjøres.
      - title:
          en: Go through Annex A
          no: Gå gjennom vedlegg A
        text:
          en: Mark each control as in place, planned or not needed, with the reason. That is your draft Statement of Applicability.
          no: Merk hvert tiltak som innført, planlagt eller unødvendig, med begrunnelse. Da har dere et utkast til anvendelighetserklæring.
      - title:
          en: Start keeping records
          no: Begynn å dokumentere
        text:
          en: Use the ticket system that you already have. Hold the internal audit and the management review before stage 2 of the audit.
          no: Bruk sakssystemet dere allerede har. Sett av tid til internrevisjon og ledelsens gjennomgang før trinn 2 av revisjonen.

  - type: list
    id: help
    layout: chapter
    title:
      en: Where we can help
      no: Dette kan vi hjelpe med
    items:
      - href: /services/security-gap-assessment
        text:
          en: In {gapAssessmentTime}, we find out how far you are from meeting each clause and control.
          no: I løpet av {gapAssessmentTime} finner vi ut hva som mangler før dere oppfyller hvert punkt og hvert tiltak.
      - href: /security-solutions/compliance-support
        text:
          en: We build the management system with you, and help you run it until the audit.
          no: Vi bygger styringssystemet sammen med dere og følger det opp fram til revisjonen.
    law:
      sources:
        en: ISO/IEC 27001:2022 clauses 4–10 and Annex A; digitalsikkerhetsforskriften § 6
        no: ISO/IEC 27001:2022 punkt 4–10 og vedlegg A; digitalsikkerhetsforskriften § 6
      asOf: 2026-12-25

  - type: action
    title:
      en: Unsure what this means for you?
      no: Usikre på hva dette betyr for dere?
    lead:
      en: Describe it in a few lines. If we are not the right firm for the job, we will tell you.
      no: Beskriv det med noen få linjer. Er vi ikke de rette til jobben, sier vi fra.
    buttons:
      - label:
          en: Talk to us
          no: Snakk med oss
        href: /contact
      - href: /compliance/check
