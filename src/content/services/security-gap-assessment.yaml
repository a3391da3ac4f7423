# yaml-language-server: $schema=../../../.generated/schemas/services.json

order: 4
icon: ruler
image:
  drawing: gap
title:
  en: Security gap assessment
  no: Gap-analyse av sikkerheten
summary:
  en: Where you stand against ISO 27001, NIS2, GDPR or NSM's principles, and what closing each gap will cost.
  no: Se hvor dere står målt mot ISO 27001, NIS2, GDPR eller NSMs grunnprinsipper, og hva det koster å tette hvert gap.
keywords:
  en: gap assessment, security maturity, ISO 27001, NIS2, NSM, gap analysis, audit
  no: gap-analyse, modenhetsvurdering, ISO 27001, NIS2, NSMs grunnprinsipper, revisjon
subtitle:
  en: Give the board a measured answer to “how secure are we?”, with a budget attached.
  no: Gi styret et etterprøvbart svar på «hvor sikre er vi?», med budsjettforslag vedlagt.

terms:
  duration:
    en: "{gapAssessmentTime}, one-off"
    no: "{gapAssessmentTime}, som engangsoppdrag"
  start:
    en: Usually within three weeks
    no: Vanligvis innen tre uker
  price:
    en: Fixed price by sites and frameworks
    no: Fastpris etter antall lokasjoner og rammeverk
  evidence: ""

intro:
  title:
    en: We score what you can show us
    no: Vi vurderer det dere kan vise fram
  body:
    en: |
      The policy says that accounts close when people leave. We take the last ten leavers from payroll and look them
      up. The plan says that systems are back within a day. We ask when that was last timed.

      Samples like these find both the procedures that exist only on paper and the good habits nobody wrote down. Each
      area gets a score, and management sets its target. Few organisations need top marks everywhere, so we also say
      where you can stop spending.
    no: |
      Rutinen sier at kontoer stenges når folk slutter. Vi ber lønnskontoret om navnene på de ti siste som sluttet, og slår
      dem opp. Planen sier at systemene er oppe igjen på et døgn. Vi spør når noen sist tok tiden.

      Slike stikkprøver avdekker både rutiner som bare finnes på papiret, og gode vaner ingen har skrevet ned. Hvert
      område får et nivå, og ledelsen setter målet. De færreste trenger toppkarakter i alt, så vi sier også fra om hvor
      dere har gjort nok.

audience:
  - en: New security leads who need to know what they have inherited.
    no: Nye sikkerhetsledere som vil vite hva de har arvet.
  - en: Boards asked to approve a security budget with nothing to judge it by.
    no: Styrer som skal vedta et sikkerhetsbudsjett uten noe å måle det mot.
  - en: Suppliers who have found NIS2 clauses in a customer's contract.
    no: Leverandører som har fått NIS2-krav inn i en kundekontrakt.

exhibit:
  kind: bars
  title:
    en: The lowest score is not always the widest gap
    no: Laveste nivå er ikke alltid største gap
  lead:
    en: "An invented example: a software company of 120 people. The bar is today's level and the tick is the target."
    no: "Tenkt eksempel: et programvareselskap med 120 ansatte. Stolpen viser dagens nivå, og streken viser målet."
  note:
    en: "Levels: 1 depends on one person, 2 is written down, 3 is done every time, 4 is tested, 5 is improved from measurements."
    no: "Nivåer: 1 er personavhengig, 2 er beskrevet, 3 gjøres hver gang, 4 er testet, 5 forbedres ut fra målinger."
  max: 5
  bars:
    - title:
        en: Recovery
        no: Gjenoppretting
      text:
        en: There is a plan, but nobody has tried a full restore.
        no: Planen finnes, men ingen har prøvd å gjenopprette alt.
      to: 2
      target: 5
      value:
        en: 2, target 5
        no: 2, mål 5
    - title:
        en: Access control
        no: Tilgangsstyring
      text:
        en: Three of ten leavers could still sign in.
        no: Tre av ti som hadde sluttet, kunne fortsatt logge inn.
      to: 2
      target: 4
      value:
        en: 2, target 4
        no: 2, mål 4
    - title:
        en: Suppliers
        no: Leverandører
      text:
        en: Only the finance manager knows who they all are.
        no: Bare økonomisjefen vet hvem alle er.
      to: 1
      target: 3
      value:
        en: 1, target 3
        no: 1, mål 3
    - title:
        en: Incident handling
        no: Hendelseshåndtering
      text:
        en: Always logged and followed up, never rehearsed.
        no: Alt loggføres og følges opp, men ingen har øvd.
      to: 3
      target: 4
      value:
        en: 3, target 4
        no: 3, mål 4
    - title:
        en: Premises
        no: Lokaler
      text:
        en: A rented office without servers. A written procedure will do.
        no: Leid kontor uten servere. En skriftlig rutine holder.
      to: 1
      target: 2
      value:
        en: 1, target 2
        no: 1, mål 2
    - title:
        en: Development
        no: Utvikling
      text:
        en: Reviewed and tested. Spend nothing more here.
        no: Gjennomgått og testet. Her trengs ikke mer penger.
      to: 4
      target: 4
      value:
        en: 4, target 4
        no: 4, mål 4

capabilities:
  title:
    en: What we ask to see
    no: Dette ber vi om å få se
  items:
    - title:
        en: Management
        no: Ledelse
      text:
        en: Minutes of the last decision on a security risk.
        no: Referatet fra forrige gang en sikkerhetsrisiko ble behandlet.
    - title:
        en: People and access
        no: Folk og tilganger
      text:
        en: The administrator list, and a reason for each name.
        no: Listen over administratorer, med en grunn til hvert navn.
    - title:
        en: Suppliers
        no: Leverandører
      text:
        en: Last year's software invoices, beside the list of approved suppliers.
        no: Fjorårets programvarefakturaer, ved siden av listen over godkjente leverandører.
    - title:
        en: Changes
        no: Endringer
      text:
        en: Five releases of our choosing, and who approved them.
        no: Fem produksjonssettinger som vi velger ut, og hvem som godkjente dem.
    - title:
        en: Incidents and recovery
        no: Hendelser og gjenoppretting
      text:
        en: The last incident's timeline, and a file restored while we watch.
        no: Tidslinjen fra forrige hendelse, og en fil som hentes tilbake mens vi ser på.
    - title:
        en: Personal data
        no: Personopplysninger
      text:
        en: The oldest customer record, and why you still have it.
        no: Den eldste kundeoppføringen, og grunnen til at dere fortsatt har den.

shortlist:
  title:
    en: Choosing the yardstick
    no: Valg av målestokk
  evidence: ""
  items:
    - question:
        en: Which framework should we choose?
        no: Hvilket rammeverk bør vi velge?
      answer:
        en: |
          The one that a customer or regulator asks about. If nobody has asked, take NSM's principles. We collect evidence once, so a second framework adds about a week.
        no: |
          Det som kunder eller tilsyn spør etter. Har ingen spurt, velger dere NSMs grunnprinsipper. Vi samler dokumentasjonen én gang, så ett rammeverk til tar omtrent en uke ekstra.
    - question:
        en: Is NIS2 Norwegian law?
        no: Er NIS2 norsk lov?
      answer:
        en: |
          Not according to our newest source, from early 2026. That may have changed since. Norway's Digital Security Act (digitalsikkerhetsloven) implements the older NIS1 directive. NIS2 can still reach you through contracts or activity in the EU: [see whether it applies](/compliance/check).
        no: |
          Ikke ifølge vår nyeste kilde, som er fra tidlig i 2026. Det kan ha endret seg siden. Digitalsikkerhetsloven gjennomfører det eldre NIS1-direktivet. NIS2 kan likevel treffe dere gjennom kontrakter eller virksomhet i EU: [Se om dere er omfattet](/compliance/check).

process:
  title:
    en: A typical six weeks
    no: Et typisk løp på seks uker
  lead:
    en: Allow about 30 hours of your people's time in all.
    no: Regn med rundt 30 arbeidstimer til sammen hos dere.
  items:
    - when:
        en: Week 1
        no: Uke 1
      title:
        en: Read
        no: Les
      text:
        en: Send what exists. Write nothing new for us.
        no: Send det dere har. Ikke skriv noe nytt for vår skyld.
    - when:
        en: Week 2
        no: Uke 2
      title:
        en: Interview
        no: Intervju
      text:
        en: Eight to twelve people, none quoted by name.
        no: Åtte til tolv personer. Ingen siteres med navn.
    - when:
        en: Week 3
        no: Uke 3
      title:
        en: Sample
        no: Ta stikkprøver
      text:
        en: You share your screen, and we pick the records.
        no: Dere deler skjermen, og vi velger hva vi vil se.
    - when:
        en: Week 4
        no: Uke 4
      title:
        en: Check the facts
        no: Sjekk fakta
      text:
        en: You see the draft scores. New evidence can change them.
        no: Dere leser utkastet. Ny dokumentasjon kan endre nivåene.
    - when:
        en: Week 5
        no: Uke 5
      title:
        en: Set targets
        no: Sett mål
      text:
        en: Management chooses levels, with the costs on the table.
        no: Ledelsen velger nivå, med kostnadene på bordet.
    - when:
        en: Week 6
        no: Uke 6
      title:
        en: Present
        no: Legg fram
      text:
        en: An hour with the board.
        no: Én time med styret.

deliverables:
  - title:
      en: Board paper
      no: Styrenotat
    text:
      en: "Two pages: the five widest gaps and the decisions needed."
      no: To sider med de fem største gapene og forslag til vedtak.
  - title:
      en: Gap register
      no: Gap-oversikt
    text:
      en: Each requirement marked met, partly met or missing, with what we saw.
      no: Hvert krav merket oppfylt, delvis oppfylt eller ikke oppfylt, med det vi så.
  - title:
      en: Costed plan
      no: Handlingsplan med kostnader
    text:
      en: Working days and purchases by quarter. Any supplier can carry it out.
      no: Dagsverk og innkjøp per kvartal. Dere velger fritt hvem som gjør jobben.
  - title:
      en: Scoring guide
      no: Vurderingsmal
    text:
      en: So that you can measure again next year without us.
      no: Så dere kan måle på nytt neste år uten oss.

exclusions:
  - en: Vulnerability scans and penetration tests.
    no: Sårbarhetsskanning og penetrasjonstesting.
  - en: A statement of conformity for your customers.
    no: En samsvarserklæring dere kan vise til kundene.
  - en: Visits to suppliers. We read their contracts and audit reports.
    no: Besøk hos leverandører. Vi nøyer oss med å lese avtaler og revisjonsrapporter.

technologies:
  - Microsoft Secure Score
  - Microsoft Entra ID
  - Microsoft Intune
  - Google Workspace
  - AWS Security Hub
  - GitHub
  - CIS Benchmarks
  - Excel

frameworks:
  - name: ISO 27001
    text:
      en: Clauses 4–10 as well as Annex A.
      no: Både kapittel 4–10 og vedlegg A.
  - name: NIS2
    text:
      en: Article 21's ten measures, management's accountability (20) and reporting (23).
      no: De ti tiltakene i artikkel 21, ledelsens ansvar (20) og varsling (23).
  - name: GDPR
    text:
      en: Processor contracts (Article 28) and readiness to report a breach (33).
      no: Databehandleravtaler (artikkel 28) og evnen til å melde brudd i tide (33).
  - name:
      en: NSM's principles
      no: NSMs grunnprinsipper
    text:
      en: The Norwegian National Security Authority's 21 principles and 118 measures (version 2.1).
      no: Alle 21 prinsipper og 118 tiltak i versjon 2.1.

useCases:
  - title:
      en: Budget season
      no: Budsjettet skal legges
    text:
      en: Tie each request to a measured gap.
      no: Knytt hver post til et målt gap.
  - title:
      en: Before promising a certificate
      no: Før dere lover et sertifikat
    text:
      en: Learn whether the date is realistic.
      no: Finn ut om datoen er realistisk.
  - title:
      en: After an acquisition
      no: Etter et oppkjøp
    text:
      en: Put both companies on one scale.
      no: Mål begge selskapene på samme skala.

related:
  - href: /security-solutions/compliance-support
    difference:
      en: Takes the plan from here and carries it through to an audit.
      no: Tar handlingsplanen videre og følger den helt fram til revisjon.
  - href: /security-solutions/vulnerability-assessment
    difference:
      en: Finds the unpatched server. A gap assessment finds out why nobody patched it.
      no: Finner serveren som mangler oppdateringer. Gap-analysen finner ut hvorfor ingen oppdaterte den.
  - href: /services/security-architecture
    difference:
      en: Designs the fix when a gap lies in how systems are built.
      no: Tegner løsningen når gapet skyldes måten systemene er bygget på.

law:
  sources:
    en: NIS2 (Directive (EU) 2022/2555) Articles 20, 21 and 23; GDPR Articles 28 and 33; digitalsikkerhetsloven
    no: NIS2-direktivet (EU) 2022/2555 artikkel 20, 21 og 23; personvernforordningen artikkel 28 og 33; digitalsikkerhetsloven
  asOf: 2025-11-09

closing:
  title:
    en: Who is asking, and by when?
    no: Hvem spør, og når må dere svare?
  text:
    en: Add your number of staff and sites, and we will propose a framework and a price.
    no: Oppgi også antall ansatte og kontorsteder, så foreslår vi rammeverk og pris.
