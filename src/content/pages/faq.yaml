# yaml-language-server: $schema=../../../.generated/schemas/pages.json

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
      en: These are the questions that clients ask before they sign. When the answer is no, we say so.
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
          en: |
            First you talk to a consultant for {firstCall}, free of charge. You then get a short proposal that gives the
            scope, the dates and the price, and says what is not included. We sign a confidentiality agreement before
            you show us anything sensitive.
          no: |
            Først snakker dere med en konsulent i {firstCall}. Det er gratis. Så får dere et kort tilbud med omfang,
            datoer og pris. Der står det også hva som ikke er inkludert. Vi signerer taushetserklæring før dere viser
            oss noe sensitivt.
      - question:
          en: Our IT is outsourced. Can you still help?
          no: Vi har satt ut IT-driften. Kan dere likevel hjelpe?
        answer:
          en: |
            Yes. Bring your provider in from the first meeting, since they control access to the systems and will make
            most of the changes. Check what your contract with them says about security tests and access to logs. We
            report to you, even if a finding concerns the provider.
          no: |
            Ja. Ta med driftsleverandøren fra første møte, for de sitter på tilgangene og skal gjøre de fleste
            endringene. Sjekk hva avtalen med dem sier om sikkerhetstester og innsyn i logger. Rapporten går til dere,
            selv om et funn skulle gjelde leverandøren.
      - question:
          en: Do you work in English, and outside Norway?
          no: Jobber dere på engelsk, og utenfor Norge?
        answer:
          en: |
            Yes to both. You choose English or Norwegian for meetings and reports, and most of the work is remote. We
            travel for workshops and for systems that cannot be reached from outside. For advice on the law of another
            country, you will need an adviser there.
          no: |
            Ja, begge deler. Dere velger norsk eller engelsk for møter og rapporter, og det meste gjør vi over nett. Vi
            kommer til dere når vi skal ha arbeidsmøter eller teste systemer som ikke kan nås utenfra. Har dere spørsmål
            om regelverket i et annet land, trenger dere en rådgiver der.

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
          en: |
            It depends on what you want to know. A [vulnerability
            assessment](/security-solutions/vulnerability-assessment) finds known weaknesses across many systems. A
            [penetration test](/security-solutions/penetration-testing) shows how far an attacker could get in one
            system. A [gap assessment](/services/security-gap-assessment) compares your procedures with a standard. If
            your systems have never been scanned, start with the vulnerability assessment. It is a cheaper way to find
            missing updates.
          no: |
            Det kommer an på hva dere lurer på. En [sårbarhetskartlegging](/security-solutions/vulnerability-assessment)
            finner kjente svakheter i mange systemer. En [penetrasjonstest](/security-solutions/penetration-testing)
            viser hvor langt en angriper kan komme i ett system. En [gap-analyse](/services/security-gap-assessment)
            måler rutinene mot en standard. Er systemene aldri blitt skannet, bør dere begynne med kartleggingen. Den
            finner manglende oppdateringer til en lavere pris.
      - question:
          en: What must be ready before a test starts?
          no: Hva må være klart før en test starter?
        answer:
          en: |
            We need written permission from whoever owns the systems, a list of what to test, two test accounts for each
            user role, and a contact we can reach by phone. Book the test {testLeadTime} in advance. You will find the
            rest in our [scoping checklist](/sample-report#checklist).
          no: |
            Vi trenger skriftlig tillatelse fra den som eier systemene, en liste over hva som skal testes, to
            testkontoer per brukerrolle og en kontaktperson vi kan nå på telefon. Bestill testen {testLeadTime} i
            forveien. Resten står i [sjekklisten](/sample-report#checklist).
      - question:
          en: Do you check that our fixes worked?
          no: Sjekker dere at feilene faktisk er rettet?
        answer:
          en: |
            Yes. A penetration test includes one retest within {retestWindow}. We test each finding again and mark it as
            fixed, partly fixed or open. The retest does not cover features that you have added in the meantime.
          no: |
            Ja. En penetrasjonstest inkluderer én retest innen {retestWindow}. Vi tester hvert funn på nytt og merker
            det som rettet, delvis rettet eller åpent. Retesten dekker ikke funksjoner dere har lagt til i mellomtiden.

  - type: questions
    id: topic-3
    layout: chapter
    title:
      en: Monitoring and incidents
      no: Overvåking og hendelser
    itemId: question-3
    items:
      - question:
          en: Is someone really watching at three in the morning?
          no: Følger noen virkelig med klokken tre om natten?
        answer:
          en: |
            Nobody sits at a screen at night, but automatic detection runs around the clock. Obvious attacks are stopped
            automatically, and a critical alert wakes the consultant on call. If your contracts demand a staffed night
            shift, you need a larger provider. Read [what happens when an alert goes
            off](/security-solutions/security-monitoring).
          no: |
            Ingen sitter foran en skjerm om natten, men den automatiske overvåkingen går hele døgnet. Åpenbare angrep
            stanses automatisk, og en kritisk alarm vekker konsulenten som har vakt. Hvis avtalene deres krever
            bemanning om natten, trenger dere en større leverandør. Se [hva som skjer når en alarm
            går](/security-solutions/security-monitoring).
      - question:
          en: Will you shut anything down without asking us?
          no: Stenger dere ned noe uten å spørre oss?
        answer:
          en: |
            Only if you have approved it in writing beforehand. Most clients let us isolate a laptop or lock an account
            at once. We ask before we isolate a critical server, unless its files are being encrypted. The [endpoint
            protection page](/services/endpoint-protection) says what we do in each kind of incident.
          no: |
            Bare hvis dere har godkjent det skriftlig på forhånd. Vanligvis kan vi isolere en PC eller sperre en konto
            med en gang. En kritisk server isolerer vi ikke uten å spørre, med mindre filene på den er i ferd med å bli
            kryptert. Siden om [endepunktsikring](/services/endpoint-protection) viser hva vi gjør ved hver type
            hendelse.
      - question:
          en: Why pay for a retainer, when anyone can call your incident line?
          no: Hvorfor ha beredskapsavtale når alle kan ringe alarmtelefonen?
        answer:
          en: |
            It gives you a head start. The contract is signed, our access is ready and we know your systems, so we can
            spend the first hours on the attack itself. Without a retainer, we help if we have people free and tell you
            at once if we do not. Read more under [incident response](/security-solutions/incident-response).
          no: |
            Dere får et forsprang. Avtalen er signert, tilgangene er klare og vi kjenner systemene, så de første timene
            går til selve angrepet. Uten avtale hjelper vi hvis vi har ledige folk, og sier fra med en gang hvis vi ikke
            har det. Les mer om [hendelseshåndtering](/security-solutions/incident-response).

  - type: questions
    id: topic-4
    layout: chapter
    title:
      en: Standards and audits
      no: Standarder og revisjon
    itemId: question-4
    items:
      - question:
          en: Can you certify us to ISO 27001?
          no: Kan dere sertifisere oss etter ISO 27001?
        answer:
          en: |
            No. An independent certification body audits you and issues the certificate, and you pay it separately. We
            [build the management system with you](/security-solutions/compliance-support) and prepare you for the
            audit. We cannot promise that you will pass.
          no: |
            Nei. Revisjonen og sertifikatet må komme fra et uavhengig sertifiseringsorgan, som dere betaler direkte. Vi
            [bygger styringssystemet sammen med dere](/security-solutions/compliance-support) og forbereder dere til
            revisjonen. Vi kan ikke love at dere består.
      - question:
          en: Do we need separate projects for GDPR, NIS2 and ISO 27001?
          no: Trenger vi egne prosjekter for GDPR, NIS2 og ISO 27001?
        answer:
          en: |
            Usually not. We keep one risk assessment and one list of controls, and mark which requirements each control
            meets. Where the rules differ, such as on who must be told of an incident, we write a separate procedure.
            Our [compliance overview](/compliance) shows the overlap. For a legal opinion, ask a lawyer.
          no: |
            Som regel ikke. Vi bruker én risikovurdering og én tiltaksliste, og merker av hvilke krav hvert tiltak
            dekker. Der regelverkene er ulike, for eksempel når det gjelder hvem som skal varsles om en hendelse, lager
            vi egne rutiner. [Oversikten over regelverket](/compliance) viser hva som overlapper. Juridiske vurderinger
            må dere få fra en advokat.
      - question:
          en: A customer has sent us a security questionnaire. Can you answer it?
          no: En kunde har sendt oss et spørreskjema om sikkerhet. Kan dere fylle det ut?
        answer:
          en: |
            We can answer it with you. Where you can answer yes, we find the evidence. Where you have to answer no, we
            help you say what you will do about it, and by when. You sign the questionnaire yourselves, and can reuse
            the answers for the next customer who asks.
          no: |
            Vi kan gjøre det sammen med dere. Der dere kan svare ja, finner vi dokumentasjonen. Der dere må svare nei,
            hjelper vi dere med å beskrive hva dere skal gjøre med det, og når. Dere signerer selv og kan bruke svarene
            om igjen når neste kunde spør.

  - type: questions
    id: topic-5
    layout: chapter
    title:
      en: Access and confidentiality
      no: Tilgang og taushetsplikt
    itemId: question-5
    items:
      - question:
          en: What access do you need to our systems?
          no: Hvilke tilganger trenger dere hos oss?
        answer:
          en: |
            For most reviews, read-only access is enough. Give each consultant a named account with multi-factor
            authentication and an end date, so that your own logs show what we did. If we need more, the proposal says
            what and why.
          no: |
            Til de fleste gjennomganger holder det med lesetilgang. Gi hver konsulent en personlig konto med
            flerfaktorautentisering og sluttdato, så viser deres egne logger hva vi har gjort. Hvis vi trenger mer,
            forklarer vi i tilbudet hva og hvorfor.
      - question:
          en: What if you come across personal data during a test?
          no: Hva om dere kommer over personopplysninger under en test?
        answer:
          en: |
            We look only at what we need to prove the flaw. We mask the data in the report, and tell you what we saw.
            Where the work is likely to touch personal data, we sign a data processing agreement first. You can avoid
            most of this by giving us a test environment with made-up data.
          no: |
            Vi åpner ikke mer enn vi må for å påvise feilen, sladder opplysningene i rapporten og forteller dere hva vi
            så. Er det sannsynlig at vi kommer borti personopplysninger, inngår vi databehandleravtale først. Dere
            unngår det meste av dette hvis vi får teste i et miljø med oppdiktede data.
      - question:
          en: Can we show your report to our customers?
          no: Kan vi vise rapporten til kundene våre?
        answer:
          en: |
            Yes, but bear in mind that the full report explains how to attack you. That is why we also write a short
            letter that is safe to share. It gives the scope, the dates and the result of any retest. For our part, we
            never tell anyone that you are a client unless you agree in writing.
          no: |
            Ja, men husk at den fullstendige rapporten forklarer hvordan dere kan angripes. Derfor skriver vi også et
            kort brev som dere trygt kan dele. Det oppgir omfang, datoer og resultatet av en eventuell retest. Vi
            forteller aldri andre at dere er kunde hos oss, uten at dere har godkjent det skriftlig.

  - type: questions
    id: topic-6
    layout: chapter
    title:
      en: Schedules and payment
      no: Framdrift og betaling
    itemId: question-6
    items:
      - question:
          en: Why do some assessments take longer than others?
          no: Hvorfor tar noen kartlegginger lengre tid enn andre?
        answer:
          en: |
            It mostly depends on how many people we must talk to. A small technical assessment takes
            **{smallAssessmentTime}** and needs little from you except access. A security gap assessment typically takes
            **{gapAssessmentTime}**, because it is based on interviews and spot checks across the organisation. Booking
            those interviews early saves the most time.
          no: |
            Det kommer mest an på hvor mange vi må snakke med. En liten teknisk kartlegging tar
            **{smallAssessmentTime}** og krever lite annet enn tilganger. En gap-analyse tar vanligvis
            **{gapAssessmentTime}**, fordi den bygger på intervjuer og stikkprøver fra hele virksomheten. Dere sparer
            mest tid på å sette opp intervjuene tidlig.
      - question:
          en: Do we have to commit to a whole transformation programme at once?
          no: Må vi binde oss til et helt endringsprogram på én gang?
        answer:
          en: |
            No. A transformation usually runs for **{transformationTime}**, although our longest took two years. We
            divide it into stages that are priced and ordered one at a time, and each stage ends with an improvement
            that you can start using. If you stop, you keep the code and documents that we have made so far.
          no: |
            Nei. Et større endringsprogram varer vanligvis **{transformationTime}**, men det lengste vi har hatt, tok to
            år. Vi deler det i etapper som prises og bestilles én om gangen. Hver etappe avsluttes med at en forbedring
            settes i drift. Hvis dere avslutter underveis, beholder dere koden og dokumentene vi har laget så langt.
      - question:
          en: When do you invoice, and what are the payment terms?
          no: Når fakturerer dere, og hva er betalingsfristen?
        answer:
          en: |
            Payment is due in **{paymentTerms}**, as agreed in the contract. Short fixed-price jobs are invoiced on
            delivery, longer ones by stage, and ongoing services monthly. Travel is charged at cost, and only if you
            approved it first.
          no: |
            Betalingsfristen er **{paymentTerms}**, etter avtale. Korte fastprisoppdrag faktureres ved levering, lengre
            oppdrag per etappe og løpende tjenester hver måned. Reiser faktureres til kostpris, og bare når dere har
            godkjent dem på forhånd.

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
        en: Call to discuss a job, or to find out which service suits you.
        no: Ring hvis du vil drøfte et oppdrag eller finne ut hvilken tjeneste som passer.
    email:
      title:
        en: Email
        no: E-post
      text:
        en: Use email for tenders and anything else that you want in writing. Leave out passwords and details of weaknesses.
        no: Bruk e-post til anbud og annet du vil ha skriftlig. Ikke send passord eller detaljer om sårbarheter.
    incident:
      title:
        en: Incident line
        no: Alarmtelefon
      text:
        en: "Call if you are under attack, or suspect that you are. Don't write: the intruder may be reading your email."
        no: Ring hvis dere er under angrep eller har mistanke om det. Ikke skriv, for inntrengeren kan ha tilgang til e-posten.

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
          no: Det første dere gjør ved et angrep
        text:
          en: See what to do and what to avoid, and work out your reporting deadlines. Print the page before you need it.
          no: Se hva dere skal gjøre og hva dere bør unngå, og regn ut varslingsfristene. Skriv ut siden før dere trenger den.
      - icon: list-checks
        href: /compliance/check
        title:
          en: The NIS2 check
          no: NIS2-sjekken
        text:
          en: Answer a few questions about your sector and size to see whether NIS2 applies to you, and why.
          no: Svar på noen få spørsmål om sektor og størrelse, og se om NIS2 gjelder for dere, og hvorfor.
      - icon: file-text
        href: /sample-report
        title:
          en: A sample test report
          no: Eksempel på testrapport
        text:
          en: Read a report on an invented client, with notes on how to read each part.
          no: Les en rapport om en oppdiktet kunde, med forklaring til hver del.
      - icon: scale
        href: /compliance
        title:
          en: GDPR, NIS2 and ISO 27001 compared
          no: GDPR, NIS2 og ISO 27001 side om side
        text:
          en: See which of them apply in Norway, and where they ask for the same thing.
          no: Se hva som gjelder i Norge, og hvor kravene overlapper.
