# yaml-language-server: $schema=../../../.generated/schemas/pages/faq.json

title:
  en: Frequently asked questions
  no: Ofte stilte spørsmål
summary:
  en: Straight answers on tests, night cover, audits, access to your systems, schedules and payment terms.
  no: Klare svar om testing, vaktordning, revisjon, tilgang til systemene deres, framdrift og betalingsvilkår.
keywords:
  en: security consultancy FAQ, penetration test preparation, retainer, ISO 27001, payment terms, pricing
  no: spørsmål og svar, penetrasjonstest, beredskapsavtale, ISO 27001, betalingsvilkår, priser

hero:
  title:
    en: Frequently asked questions
    no: Ofte stilte spørsmål
  lead:
    en: What buyers ask us before they sign, including the questions where the answer is no.
    no: Dette spør kundene om før de signerer. Vi har også tatt med spørsmålene der svaret er nei.

groups:
  - title:
      en: Working with us
      no: Å jobbe med oss
    items:
      - question:
          en: What happens between our first message and a signed contract?
          no: Hva skjer fra vi tar kontakt til avtalen er signert?
        answer:
          en: |
            A consultant talks with you for {firstCall}, free of charge. You then get a short proposal with scope,
            dates, price and what is left out. We sign a confidentiality agreement before you show us anything
            sensitive.
          no: |
            En konsulent snakker med dere i {firstCall}, uten kostnad. Så får dere et kort tilbud med omfang,
            datoer, pris og hva som ikke er med. Vi signerer taushetserklæring før dere viser oss noe sensitivt.
      - question:
          en: Our IT is outsourced. Can you still help?
          no: Vi har satt ut IT-driften. Kan dere likevel hjelpe?
        answer:
          en: |
            Yes. Bring your provider in from the first meeting, since they hold the access and will make most of the
            changes. Check what your contract with them says about security tests and access to logs. We report to
            you, even when a finding concerns them.
          no: |
            Ja. Ta med driftsleverandøren fra første møte, for de sitter på tilgangene og skal gjøre de fleste
            endringene. Sjekk hva avtalen med dem sier om sikkerhetstester og innsyn i logger. Vi rapporterer til
            dere, også når et funn gjelder dem.
      - question:
          en: Do you work in English, and outside Norway?
          no: Jobber dere på engelsk, og utenfor Norge?
        answer:
          en: |
            Yes to both. You choose English or Norwegian for meetings and reports, and most of the work is remote. We
            travel for workshops and for systems that cannot be reached from outside. For another country's law you
            will need a local adviser.
          no: |
            Ja, begge deler. Dere velger norsk eller engelsk for møter og rapporter, og det meste gjør vi over nett. Vi
            reiser til arbeidsmøter og til systemer som ikke kan nås utenfra. For andre lands regelverk trenger dere
            en lokal rådgiver.
  - title:
      en: Assessments and tests
      no: Kartlegging og testing
    items:
      - question:
          en: Do we need a vulnerability assessment, a penetration test or a gap assessment?
          no: Trenger vi sårbarhetskartlegging, penetrasjonstest eller gap-analyse?
        answer:
          en: |
            It depends on the question. A [vulnerability assessment](/security-solutions/vulnerability-assessment)
            finds known weaknesses across many systems. A [penetration test](/security-solutions/penetration-testing)
            shows how far an attacker gets in one. A [gap assessment](/services/security-gap-assessment) compares your
            procedures with a standard. If nobody has ever scanned your systems, a penetration test is an expensive way
            to learn that they need patching.
          no: |
            Det kommer an på hva dere lurer på. En
            [sårbarhetskartlegging](/security-solutions/vulnerability-assessment) finner kjente svakheter i mange
            systemer. En [penetrasjonstest](/security-solutions/penetration-testing) viser hvor langt en angriper
            kommer i ett. En [gap-analyse](/services/security-gap-assessment) måler rutinene mot en standard. Har
            ingen skannet systemene før, er en penetrasjonstest en dyr måte å finne ut at de må oppdateres på.
      - question:
          en: What must be ready before a test starts?
          no: Hva må være klart før en test starter?
        answer:
          en: |
            Written permission from whoever owns the systems, a list of what is in scope, two test accounts for each
            role, and a person who answers the phone. Book {testLeadTime} ahead. The [scoping
            checklist](/sample-report#checklist) has the rest.
          no: |
            Skriftlig tillatelse fra den som eier systemene, en liste over hva som skal testes, to testkontoer per
            rolle og en person som tar telefonen. Bestill {testLeadTime} i forveien. Resten står i
            [sjekklisten](/sample-report#checklist).
      - question:
          en: Do you check that our fixes worked?
          no: Sjekker dere at rettingene våre virker?
        answer:
          en: |
            Yes. A penetration test includes one retest within {retestWindow}. We try each finding again and mark it as fixed,
            partly fixed or open. Features added since the test need a new scope.
          no: |
            Ja. En penetrasjonstest inkluderer én retest innen {retestWindow}. Vi prøver hvert funn på nytt og merker det
            som rettet, delvis rettet eller åpent. Funksjoner som har kommet til etter testen, må avtales særskilt.
  - title:
      en: Monitoring and incidents
      no: Overvåking og hendelser
    items:
      - question:
          en: Is someone really watching at three in the morning?
          no: Følger noen virkelig med klokken tre om natten?
        answer:
          en: |
            Nobody sits at a screen then. Detection runs around the clock. The clearest cases are contained
            automatically, and a critical alert wakes the consultant on call. If your contracts demand a staffed night shift, you need a
            larger provider. See [how an alert becomes a phone call](/security-solutions/security-monitoring).
          no: |
            Ingen sitter foran en skjerm da. Deteksjonen går hele døgnet. De klareste tilfellene stanses automatisk,
            og en kritisk alarm vekker konsulenten som har bakvakt. Krever avtalene deres bemannet nattskift, trenger dere en
            større leverandør. Se [hvordan en alarm blir til en telefonsamtale](/security-solutions/security-monitoring).
      - question:
          en: Will you shut anything down without asking us?
          no: Stenger dere noe uten å spørre oss?
        answer:
          en: |
            Only what you have approved in writing beforehand. Typically we may isolate a laptop or lock an account at
            once, but ask before isolating a critical server, unless its files are being encrypted. The [endpoint protection
            page](/services/endpoint-protection) sets this out event by event.
          no: |
            Bare det dere har godkjent skriftlig på forhånd. Vanligvis kan vi isolere en PC eller sperre en konto med
            en gang, men spør før vi isolerer en kritisk server, med mindre filene på den blir kryptert. Siden om
            [endepunktsikring](/services/endpoint-protection) viser dette for hver type hendelse.
      - question:
          en: What does a retainer give us, if anyone may call?
          no: Hva skal vi med beredskapsavtale når alle kan ringe?
        answer:
          en: |
            A head start. The contract is signed, access is prepared and we know your systems, so the first hours go
            on the attack. Without one, we help if we have people free and tell you at once if we do not. Read more
            under [incident response](/security-solutions/incident-response).
          no: |
            Dere får et forsprang. Avtalen er signert, tilgangene er klare og vi kjenner systemene, så de første
            timene går til selve angrepet. Uten avtale hjelper vi hvis vi har ledige folk, og sier fra med en gang
            hvis vi ikke har det. Les mer om [hendelseshåndtering](/security-solutions/incident-response).
  - title:
      en: Standards and audits
      no: Standarder og revisjon
    items:
      - question:
          en: Can you certify us to ISO 27001?
          no: Kan dere sertifisere oss etter ISO 27001?
        answer:
          en: |
            No. An independent certification body audits you and issues the certificate, and you pay it separately. We
            [build the management system with you](/security-solutions/compliance-support) and prepare you for the
            audit. We cannot promise its outcome.
          no: |
            Nei. Det er et uavhengig sertifiseringsorgan som reviderer dere og utsteder sertifikatet, og det betaler
            dere for utenom. Vi [bygger styringssystemet sammen med dere](/security-solutions/compliance-support) og
            forbereder dere til revisjonen. Utfallet kan vi ikke love.
      - question:
          en: Do GDPR, NIS2 and ISO 27001 need a project each?
          no: Må GDPR, NIS2 og ISO 27001 ha hvert sitt prosjekt?
        answer:
          en: |
            Seldom. We keep one risk assessment and one list of controls, and mark which requirements each control
            meets. What is left over, such as who must be told of an incident, gets its own procedure. Our [compliance
            overview](/compliance) shows the overlap. For a legal opinion, ask a lawyer.
          no: |
            Sjelden. Vi bruker én risikovurdering og én tiltaksliste, og merker av hvilke krav hvert tiltak dekker.
            Det som står igjen, for eksempel hvem som skal varsles om en hendelse, får egne rutiner. [Oversikten over
            regelverket](/compliance) viser hva som overlapper. Juridiske vurderinger må dere få fra en advokat.
      - question:
          en: A customer has sent us a security questionnaire. Can you answer it?
          no: En kunde har sendt oss et sikkerhetsskjema. Kan dere fylle det ut?
        answer:
          en: |
            We can answer it with you. We find the evidence for each yes, and where the true answer is no, we help you
            add a plan and a date. You sign it, and keep the answers for the next customer who asks.
          no: |
            Vi kan gjøre det sammen med dere. Vi finner dokumentasjon for hvert ja, og der det ærlige svaret er nei,
            hjelper vi dere med en plan og en dato. Dere signerer selv og tar vare på svarene til neste kunde spør.
  - title:
      en: Access and confidentiality
      no: Tilgang og fortrolighet
    items:
      - question:
          en: What access do you need to our systems?
          no: Hvilke tilganger trenger dere hos oss?
        answer:
          en: |
            For most reviews, read-only. Give each consultant a named account with multi-factor authentication and an
            end date, so that your own logs show what we did. Anything more is listed in the proposal, with the
            reason.
          no: |
            Til de fleste gjennomganger holder det med lesetilgang. Gi hver konsulent en personlig konto med
            flerfaktorautentisering og sluttdato, så viser deres egne logger hva vi har gjort. Trenger vi mer, står
            det i tilbudet, med begrunnelse.
      - question:
          en: What if you come across personal data during a test?
          no: Hva om dere kommer over personopplysninger under en test?
        answer:
          en: |
            We open as little as it takes to prove the flaw, mask it in the report and tell you what we saw. Where the
            work is likely to touch personal data, we sign a data processing agreement first. A test environment with
            invented data avoids most of this.
          no: |
            Vi åpner ikke mer enn vi må for å påvise feilen, sladder opplysningene i rapporten og forteller dere hva vi så. Er
            det sannsynlig at vi kommer borti personopplysninger, inngår vi databehandleravtale først. Med oppdiktede
            data i et testmiljø unngår dere det meste av dette.
      - question:
          en: May we show your report to our customers?
          no: Kan vi vise rapporten til kundene våre?
        answer:
          en: |
            You may, but the full report explains how to attack you. Show them our letter for customers instead, with the
            scope, the dates and the result of any retest. For our part, we name no client without written permission.
          no: |
            Ja, men hele rapporten forklarer hvordan dere kan angripes. Bruk heller brevet vi skriver til kundene deres, med
            omfang, datoer og resultatet av en eventuell retest. Selv navngir vi ingen kunder uten skriftlig
            tillatelse.
  - title:
      en: Schedules and payment
      no: Framdrift og betaling
    items:
      - question:
          en: Why do some assessments take longer than others?
          no: Hvorfor tar noen kartlegginger lengre tid enn andre?
        answer:
          en: |
            Mostly the number of people we must talk to. A small technical assessment takes **{smallAssessmentTime}** and needs
            little but access. A security gap assessment typically takes **{gapAssessmentTime}**, because it rests on interviews
            and samples from across the organisation. Booking those interviews early saves the most time.
          no: |
            Mest fordi det varierer hvor mange vi må snakke med. En liten teknisk kartlegging tar **{smallAssessmentTime}** og
            krever lite annet enn tilganger. En gap-analyse tar vanligvis **{gapAssessmentTime}**, fordi den bygger på intervjuer
            og stikkprøver fra hele virksomheten. Dere sparer mest tid på å sette opp intervjuene tidlig.
      - question:
          en: Must we commit to a whole transformation programme at once?
          no: Må vi binde oss til et helt endringsprogram på én gang?
        answer:
          en: |
            No. A transformation usually runs for **{transformationTime}**, and we divide it into stages that are priced and
            ordered one at a time. Each ends with something in production. If you stop, you keep the code and the
            documents made so far.
          no: |
            Nei. Et større endringsprogram varer vanligvis **{transformationTime}**, og vi deler det i etapper som prises og
            bestilles én om gangen. Hver etappe ender med noe som er satt i drift. Stopper dere, beholder dere koden
            og dokumentene som er laget.
      - question:
          en: When do you invoice, and what are the payment terms?
          no: Når fakturerer dere, og hva er betalingsfristen?
        answer:
          en: |
            Payment is due in **{paymentTerms}**, as agreed in the contract. Short fixed-price jobs are invoiced on
            delivery, longer ones by stage, and running services monthly. Travel is charged at cost, and only if you
            approved it first.
          no: |
            Betalingsfristen er **{paymentTerms}**, etter avtale. Korte fastprisoppdrag faktureres ved levering, lengre
            oppdrag per etappe og løpende tjenester hver måned. Reiser faktureres til kostpris, og bare når dere har
            godkjent dem på forhånd.

evidence: ""

support:
  title:
    en: Ask a consultant
    no: Spør en konsulent
  lead:
    en: If your question is missing, choose by how soon you need the answer.
    no: Fant du ikke spørsmålet ditt? Velg etter hvor mye det haster.
  phone:
    title:
      en: Phone
      no: Telefon
    text:
      en: For talking through a scope, or finding out which service fits.
      no: Når du vil drøfte et omfang eller finne ut hvilken tjeneste som passer.
  email:
    title:
      en: Email
      no: E-post
    text:
      en: For tenders and anything you want in writing. Leave out passwords and details of weaknesses.
      no: Til anbud og alt du vil ha skriftlig. Ikke send passord eller detaljer om sårbarheter.
  incident:
    title:
      en: Incident line
      no: Alarmtelefon
    text:
      en: "For an attack in progress, or a suspicion of one. Call rather than write: the intruder may be reading your mail."
      no: Ved angrep eller mistanke om angrep. Ring i stedet for å skrive, for inntrengeren kan ha tilgang til e-posten.

resources:
  title:
    en: Look it up yourself
    no: Slå opp selv
  lead:
    en: Free to use, with no sign-up.
    no: Gratis og uten registrering.
  items:
    - icon: siren
      href: /incident
      title:
        en: First steps in an incident
        no: Første steg ved en hendelse
      text:
        en: What to do, what to leave alone, and a clock for the reporting deadlines. Print it before you need it.
        no: Hva dere skal gjøre, hva dere skal la være, og en klokke for varslingsfristene. Skriv ut siden før dere trenger den.
    - icon: list-checks
      href: /compliance/check
      title:
        en: The NIS2 check
        no: NIS2-sjekken
      text:
        en: A few questions on sector and size, and an answer with its reasons.
        no: Noen få spørsmål om sektor og størrelse, og et svar med begrunnelse.
    - icon: file-text
      href: /sample-report
      title:
        en: A sample test report
        no: Eksempel på testrapport
      text:
        en: An invented client and its findings, with notes on how to read each part.
        no: En oppdiktet kunde og funnene der, med forklaring til hver del.
    - icon: scale
      href: /compliance
      title:
        en: GDPR, NIS2 and ISO 27001 compared
        no: GDPR, NIS2 og ISO 27001 side om side
      text:
        en: Where each stands in Norway, and where they ask for the same thing.
        no: Hvilken status hver av dem har i Norge, og hvor de krever det samme.
