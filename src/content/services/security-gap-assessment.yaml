# yaml-language-server: $schema=../../../.generated/schemas/services.json

order: 4
icon: ruler
image:
  drawing: gap
title:
  en: Security gap assessment
  no: Gap-analyse av sikkerheten
summary:
  en: See how you measure up to ISO 27001, NIS2, GDPR or NSM's principles, and what it would cost to close each gap.
  no: Se hvordan dere ligger an mot ISO 27001, NIS2, GDPR eller NSMs grunnprinsipper, og hva det koster å lukke gapene.
keywords:
  en: gap assessment, security maturity, ISO 27001, NIS2, NSM, gap analysis, audit
  no: gap-analyse, modenhetsvurdering, ISO 27001, NIS2, NSMs grunnprinsipper, revisjon
subtitle:
  en: When the board asks “how secure are we?”, answer with evidence and a proposed budget.
  no: Når styret spør «hvor sikre er vi?», kan dere svare med dokumentasjon og et budsjettforslag.

technologies:
  - Microsoft Secure Score
  - Microsoft Entra ID
  - Microsoft Intune
  - Google Workspace
  - AWS Security Hub
  - GitHub
  - CIS Benchmarks
  - Excel

useCases:
  - title:
      en: The budget is being set
      no: Budsjettet skal legges
    text:
      en: You can show which gap each budget item will close.
      no: Dere kan vise hvilket gap hver budsjettpost skal lukke.
  - title:
      en: A customer expects certification
      no: En kunde krever sertifisering
    text:
      en: You find out whether the deadline is realistic before you commit to it.
      no: Dere får vite om fristen er realistisk, før dere lover noe.
  - title:
      en: After an acquisition
      no: Etter et oppkjøp
    text:
      en: You get both companies measured on the same scale.
      no: Dere får målt begge selskapene på samme skala.
covers:
  - en: Management
    no: Ledelse
  - en: People and access
    no: Ansatte og tilganger
  - en: Suppliers
    no: Leverandører
  - en: Changes
    no: Endringer
  - en: Incidents and recovery
    no: Hendelser og gjenoppretting
  - en: Personal data
    no: Personopplysninger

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
          en: "{gapAssessmentTime}, one-off"
          no: "{gapAssessmentTime}, som engangsoppdrag"
      - label:
          en: When we can start
          no: Oppstart
        value:
          en: Usually within three weeks
          no: Vanligvis innen tre uker
      - label:
          en: How it is priced
          no: Prismodell
        value:
          en: Fixed price, based on the number of sites and frameworks
          no: Fastpris etter antall lokasjoner og rammeverk
    isClaim: true
    evidence: ""

  - type: text
    title:
      en: We score you on what you can show us
      no: Vi vurderer det dere kan vise fram
    body:
      en: |
        Your policy says that accounts are closed when people leave. So we ask payroll for the names of the last ten people who left,
        and check their accounts. Your recovery plan says that systems will be back within a day. So we ask when anyone
        last timed it.

        Spot checks like these reveal both the procedures that exist only on paper and the good habits that nobody wrote
        down. We score each area, and management sets a target for it. Few organisations need top marks everywhere, so
        we also tell you where you are already doing enough.
      no: |
        Rutinen sier at kontoer stenges når folk slutter. Da ber vi lønnskontoret om navnene på de ti siste som sluttet,
        og sjekker kontoene deres. Beredskapsplanen sier at systemene skal være oppe igjen innen et døgn. Da spør vi når
        noen sist tok tiden på det.

        Slike stikkprøver avdekker både rutiner som bare finnes på papiret, og gode vaner ingen har skrevet ned. Vi
        plasserer hvert område på et modenhetsnivå, og ledelsen bestemmer hvor det bør ligge. De færreste trenger
        toppkarakter i alt, så vi forteller også hvor dere allerede gjør nok.
    box:
      title:
        en: Who it is for
        no: Hvem det passer for
      items:
        - en: New security leads who need to know what they have inherited.
          no: Nye sikkerhetsledere som vil vite hva de har overtatt.
        - en: Boards that must approve a security budget and have no basis for judging it.
          no: Styrer som skal vedta et sikkerhetsbudsjett og mangler grunnlag for å vurdere det.
        - en: Suppliers who have found NIS2 clauses in a customer's contract.
          no: Leverandører som har fått NIS2-krav inn i en kundekontrakt.

  - type: diagram
    style: bars
    title:
      en: The lowest score is not always the widest gap
      no: Gapet er ikke alltid størst der nivået er lavest
    lead:
      en: This invented example is a software company of 120 people. Each bar shows today's level, and the line marks the target.
      no: Eksempelet er et oppdiktet programvareselskap med 120 ansatte. Stolpen viser dagens nivå, og streken viser målet.
    note:
      en: At level 1 the work depends on one person. At 2 it is written down, at 3 it is done every time, at 4 it is tested, and at 5 it is measured and improved.
      no: På nivå 1 er arbeidet avhengig av én person. På nivå 2 er det beskrevet, på 3 gjøres det hver gang, på 4 er det testet, og på 5 blir det målt og forbedret.
    max: 5
    items:
      - title:
          en: Recovery
          no: Gjenoppretting
        text:
          en: There is a plan, but nobody has tried a full restore.
          no: Planen finnes, men ingen har prøvd å gjenopprette alt.
        to: 2
        target: 5
        label:
          en: Now 2, target 5
          no: Nå 2, mål 5
      - title:
          en: Access control
          no: Tilgangsstyring
        text:
          en: Three of the last ten people who left could still sign in.
          no: Tre av de ti siste som sluttet, kunne fortsatt logge inn.
        to: 2
        target: 4
        label:
          en: Now 2, target 4
          no: Nå 2, mål 4
      - title:
          en: Suppliers
          no: Leverandører
        text:
          en: Only the finance manager knows who all the suppliers are.
          no: Bare økonomisjefen har oversikt over alle leverandørene.
        to: 1
        target: 3
        label:
          en: Now 1, target 3
          no: Nå 1, mål 3
      - title:
          en: Incident handling
          no: Hendelseshåndtering
        text:
          en: Incidents are always logged and followed up, but there has never been an exercise.
          no: Alle hendelser loggføres og følges opp, men det er aldri holdt en øvelse.
        to: 3
        target: 4
        label:
          en: Now 3, target 4
          no: Nå 3, mål 4
      - title:
          en: Premises
          no: Lokaler
        text:
          en: The office is rented and has no servers, so a written procedure is enough.
          no: Kontoret er leid og har ingen servere, så det holder med en skriftlig rutine.
        to: 1
        target: 2
        label:
          en: Now 1, target 2
          no: Nå 1, mål 2
      - title:
          en: Development
          no: Utvikling
        text:
          en: Code is reviewed and tested. There is no need to spend more here.
          no: Koden blir gjennomgått og testet. Her trenger ikke selskapet å bruke mer penger.
        to: 4
        target: 4
        label:
          en: Now 4, target 4
          no: Nå 4, mål 4

  - type: points
    style: checklist
    layout: beside
    title:
      en: What we ask to see
      no: Dette ber vi om å få se
    items:
      - title:
          en: Management
          no: Ledelse
        text:
          en: The minutes of the last meeting where management made a decision about a security risk.
          no: Referatet fra siste møte der ledelsen behandlet en sikkerhetsrisiko.
      - title:
          en: People and access
          no: Ansatte og tilganger
        text:
          en: The list of administrators, and why each of them needs those rights.
          no: Listen over administratorer, og hvorfor hver av dem trenger rettighetene.
      - title:
          en: Suppliers
          no: Leverandører
        text:
          en: Last year's software invoices, which we compare with your list of approved suppliers.
          no: Fjorårets programvarefakturaer, som vi sammenligner med listen over godkjente leverandører.
      - title:
          en: Changes
          no: Endringer
        text:
          en: Five software releases of our choosing, and who approved each one.
          no: Fem produksjonssettinger som vi velger ut, og hvem som godkjente dem.
      - title:
          en: Incidents and recovery
          no: Hendelser og gjenoppretting
        text:
          en: The timeline of your last incident. We also ask you to restore a file while we watch.
          no: Tidslinjen fra forrige hendelse. Vi ber dere også gjenopprette en fil mens vi ser på.
      - title:
          en: Personal data
          no: Personopplysninger
        text:
          en: The oldest customer record, and why you still have it.
          no: De eldste kundeopplysningene dere har, og grunnen til at de ikke er slettet.

  - type: questions
    style: open
    title:
      en: Choosing a framework
      no: Valg av rammeverk
    evidence: ""
    items:
      - question:
          en: Which framework should we choose?
          no: Hvilket rammeverk bør vi velge?
        answer:
          en: |
            Choose the one that a customer or regulator asks about. If nobody has asked, choose the principles from NSM,
            the Norwegian National Security Authority. We collect the evidence only once, so a second framework adds
            about a week.
          no: |
            Velg det som kundene eller tilsynet spør etter. Har ingen spurt, anbefaler vi NSMs grunnprinsipper. Vi
            samler inn dokumentasjonen bare én gang, så ett rammeverk til tar omtrent en uke ekstra.
      - question:
          en: Is NIS2 Norwegian law?
          no: Er NIS2 norsk lov?
        answer:
          en: |
            NIS2 was not yet Norwegian law when we last checked. Norway's Digital Security Act (digitalsikkerhetsloven)
            implements the older NIS1 directive. NIS2 can still affect you if you are established in the EU or provide
            certain digital services there, or if customers write its requirements into your contracts.
            [Check whether NIS2 applies to you](/compliance/check).
          no: |
            NIS2 var ennå ikke norsk lov da vi sist sjekket. Digitalsikkerhetsloven gjennomfører det eldre
            NIS1-direktivet. NIS2 kan likevel få betydning hvis dere er etablert i EU eller leverer visse digitale
            tjenester der, eller hvis kundene tar kravene inn i kontraktene.
            [Sjekk om dere er omfattet av NIS2](/compliance/check).
    isClaim: true

  - type: points
    style: steps
    tone: dark
    title:
      en: A typical assessment takes six weeks
      no: En typisk analyse tar seks uker
    lead:
      en: Expect your own staff to spend about 30 hours on it in total.
      no: Regn med at dere selv bruker rundt 30 arbeidstimer til sammen.
    items:
      - label:
          en: Week 1
          no: Uke 1
        title:
          en: Documents
          no: Dokumenter
        text:
          en: Send us the documents that you have. There is no need to write anything new for us.
          no: Send oss dokumentene dere har. Ikke skriv noe nytt for vår skyld.
      - label:
          en: Week 2
          no: Uke 2
        title:
          en: Interviews
          no: Intervjuer
        text:
          en: We talk to between eight and twelve people, and nobody is quoted by name.
          no: Vi snakker med åtte til tolv personer. Ingen siteres med navn.
      - label:
          en: Week 3
          no: Uke 3
        title:
          en: Spot checks
          no: Stikkprøver
        text:
          en: You share your screen, and we choose which records to look at.
          no: Dere deler skjermen, og vi velger hva vi vil se.
      - label:
          en: Week 4
          no: Uke 4
        title:
          en: Fact check
          no: Faktasjekk
        text:
          en: You read our draft scores. We can change them if you have more evidence.
          no: Dere leser utkastet vårt. Har dere mer dokumentasjon, kan vi justere nivåene.
      - label:
          en: Week 5
          no: Uke 5
        title:
          en: Targets
          no: Mål
        text:
          en: Management chooses a target for each area, knowing what it will cost.
          no: Ledelsen får vite hva hvert nivå koster, og setter et mål for hvert område.
      - label:
          en: Week 6
          no: Uke 6
        title:
          en: Board meeting
          no: Styremøte
        text:
          en: We spend an hour taking the board through the results.
          no: Vi bruker en time på å gå gjennom resultatet med styret.

  - type: points
    title:
      en: What you get
      no: Dette får dere
    items:
      - title:
          en: Board paper
          no: Styrenotat
        text:
          en: Two pages set out the five widest gaps and what the board needs to decide.
          no: Notatet er på to sider og inneholder de fem største gapene og forslag til vedtak.
      - title:
          en: Gap register
          no: Gap-oversikt
        text:
          en: Each requirement is marked as met, partly met or not met, with the evidence that we saw.
          no: Hvert krav er merket som oppfylt, delvis oppfylt eller ikke oppfylt, med en beskrivelse av hva vi så.
      - title:
          en: Action plan with costs
          no: Handlingsplan med kostnader
        text:
          en: It lists the working days and purchases needed in each quarter. You are free to choose who does the work.
          no: Planen viser dagsverk og innkjøp per kvartal. Dere velger fritt hvem som skal gjøre jobben.
      - title:
          en: Scoring guide
          no: Vurderingsmal
        text:
          en: It lets you repeat the assessment next year without us.
          no: Med den kan dere gjenta analysen neste år uten hjelp fra oss.
    box:
      title:
        en: What is not included
        no: Dette inngår ikke
      items:
        - en: Vulnerability scans and penetration tests.
          no: Sårbarhetsskanning og penetrasjonstesting.
        - en: A statement of conformity to show to your customers.
          no: En samsvarserklæring dere kan vise til kundene.
        - en: Visits to suppliers. We read their contracts and audit reports.
          no: Besøk hos leverandører. Vi nøyer oss med å lese avtaler og revisjonsrapporter.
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
          en: ISO 27001
          no: ISO 27001
        text:
          en: We assess both the requirements in clauses 4–10 and the controls in Annex A.
          no: Vi vurderer både kravene i kapittel 4–10 og tiltakene i vedlegg A.
      - title:
          en: NIS2
          no: NIS2
        text:
          en: We assess management's accountability (Article 20), the ten security measures (Article 21) and incident reporting (Article 23).
          no: Vi vurderer ledelsens ansvar (artikkel 20), de ti sikkerhetstiltakene (artikkel 21) og varsling av hendelser (artikkel 23).
      - title:
          en: GDPR
          no: GDPR
        text:
          en: We check your contracts with data processors (Article 28), and whether you could report a breach in time (Article 33).
          no: Vi sjekker databehandleravtalene (artikkel 28) og om dere kan melde et brudd i tide (artikkel 33).
      - title:
          en: NSM's principles
          no: NSMs grunnprinsipper
        text:
          en: We assess all 21 principles and 118 measures in version 2.1.
          no: Vi vurderer alle de 21 prinsippene og 118 tiltakene i versjon 2.1.
    law:
      sources:
        en: NIS2 (Directive (EU) 2022/2555) Articles 20, 21 and 23; GDPR Articles 28 and 33; digitalsikkerhetsloven
        no: NIS2-direktivet (EU) 2022/2555 artikkel 20, 21 og 23; personvernforordningen artikkel 28 og 33; digitalsikkerhetsloven
      asOf: 2026-12-25

  - type: list
    layout: half
    title:
      en: Compare with related services
      no: Sammenlign med lignende tjenester
    items:
      - href: /security-solutions/compliance-support
        text:
          en: Compliance support starts from the action plan, and helps you carry it out all the way to an audit.
          no: Her tar vi utgangspunkt i handlingsplanen og hjelper dere med å gjennomføre den, helt fram til revisjonen.
      - href: /security-solutions/vulnerability-assessment
        text:
          en: A vulnerability assessment finds the unpatched server. A gap assessment finds out why nobody patched it.
          no: Kartleggingen finner serveren som mangler oppdateringer. Gap-analysen viser hvorfor ingen oppdaterte den.
      - href: /services/security-architecture
        text:
          en: If a gap is caused by the way your systems are built, it is the architecture that needs to change.
          no: Skyldes gapet måten systemene er bygget på, er det arkitekturen som må endres.

  - type: list
    of: related
    count: 2
    layout: half
    title:
      en: In practice
      no: I praksis

  - type: form
    title:
      en: Who is asking about your security?
      no: Hvem spør om sikkerheten deres?
    lead:
      en: Tell us who needs an answer and by when, and how many staff and sites you have. We will propose a framework and a price.
      no: Skriv hvem som skal ha svar, når fristen er, og hvor mange ansatte og lokasjoner dere har. Så foreslår vi rammeverk og pris.
