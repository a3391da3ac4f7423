# yaml-language-server: $schema=../../../.generated/schemas/pages/careers.json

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
    en: Write a few lines about work you are proud of, and add a link to your CV. You don't need a cover letter. Leave out anything that an employer or client has told you in confidence.
    no: Skriv noen linjer om arbeid du er stolt av, og legg ved en lenke til CV-en din. Du trenger ikke skrive søknadsbrev. Ikke ta med noe du har taushetsplikt om.

sections:
  - type: hero
    title:
      en: Join our team
      no: Bli med på laget
    lead:
      en: There are four of us today, and we need more people. In a firm this small, you plan the job, do it and explain the result to the client yourself. Each vacancy describes a typical week, and says how much on-call duty and travel to expect.
      no: I dag er vi fire, og vi trenger flere. I et så lite selskap er det du selv som planlegger oppdraget, gjør jobben og legger fram resultatet for kunden. I hver utlysning står det hvordan en vanlig uke ser ut, og hvor mye vakt og reising du må regne med.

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
          en: Countries with client locations
          no: Land der kundene holder til
        evidence: ""
      - value:
          en: 95%
          no: 95 %
        label:
          en: Employee satisfaction
          no: Medarbeidertilfredshet
        evidence: ""
      - value:
          en: 4.8/5
          no: 4,8/5
        label:
          en: Rating on a job-review site
          no: Vurdering fra ansatte på en jobbportal
        evidence: ""

  - type: list
    id: openings
    of: jobs
    title:
      en: Open positions
      no: Ledige stillinger
    lead:
      en: The years of experience in each vacancy are only a guide. If you can show that you do the work well, please apply even if you have less experience.
      no: Kravene til erfaring er veiledende. Kan du vise at du mestrer jobben, må du gjerne søke selv om du har kortere fartstid.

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
          en: Your pay does not depend on the hours you bill. We tell you the salary range in the first interview.
          no: Lønnen avhenger ikke av hvor mye du fakturerer. Du får vite lønnsspennet i første intervju.
      - icon: moon
        title:
          en: On-call pay and time to rest
          no: Vakttillegg og hviletid
        text:
          en: Today all four of us take turns on call, but not every new role includes it. You get extra pay for each week on call. If you are woken at night, you have the next morning off.
          no: I dag går vaktene på omgang mellom oss fire, men ikke alle de nye stillingene har vakt. Du får tillegg for ukene du har vakt. Blir du vekket om natten, får du fri neste formiddag.
      - icon: book-open
        title:
          en: Ten days a year for learning
          no: Ti fagdager i året
        text:
          en: We book these days first and plan client work around them. We pay for courses, exams and one conference.
          no: Vi setter av fagdagene først og planlegger oppdragene rundt dem. Vi betaler kurs, eksamener og én konferanse.
      - icon: piggy-bank
        title:
          en: Pension and insurance
          no: Pensjon og forsikring
        text:
          en: You have an occupational pension and health, disability and travel insurance from your first day.
          no: Du har tjenestepensjon og helse-, uføre- og reiseforsikring fra første dag.
      - icon: house
        title:
          en: Office and home
          no: Kontor og hjemmekontor
        text:
          en: We meet in Oslo two days a week. On the other days you work where you like, as long as nobody can read your screen.
          no: Vi møtes i Oslo to dager i uken. Ellers jobber du der du vil, så lenge ingen kan lese skjermen din.
      - icon: calendar-days
        title:
          en: Five weeks' holiday
          no: Fem ukers ferie
        text:
          en: A colleague looks after your clients while you are away, so you can leave your work phone behind.
          no: En kollega tar over kundene dine mens du er borte, og jobbtelefonen lar du ligge igjen.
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
          en: A colleague reads every report, detection rule and piece of code. You will get many comments, and we expect you to be just as frank about the managing director's drafts.
          no: En kollega leser alltid gjennom rapporter, deteksjonsregler og kode. Du får mange kommentarer, og vi forventer at du er like ærlig når det er daglig leder som har skrevet utkastet.
      - title:
          en: We learn from mistakes
          no: Vi lærer av feil
        text:
          en: After a mistake, we write one page on what happened and what we will change. It explains the cause and blames nobody.
          no: Når noe går galt, skriver vi én side om hva som skjedde, og hva vi skal endre. Vi leter etter årsaken, ikke etter en syndebukk.
      - title:
          en: You may say no
          no: Du kan si nei
        text:
          en: Anyone can stop a test that seems unsafe, or refuse to sign a conclusion that the evidence does not support.
          no: Alle kan stanse en test som virker utrygg, eller nekte å skrive under på en konklusjon det ikke er dekning for.
      - title:
          en: Being small has drawbacks
          no: Det har sine ulemper å være få
        text:
          en: We have no support staff and no career ladder. You book your own travel, and an incident at a client can turn your week upside down.
          no: Vi har ingen administrasjon og ingen karrierestige. Du bestiller togbilletten selv, og en hendelse hos en kunde kan snu opp ned på uken din.

  - type: points
    id: hiring
    style: steps
    title:
      en: How we hire
      no: Slik ansetter vi
    lead:
      en: The process has four steps and takes about four weeks. You choose whether we speak English or Norwegian.
      no: Prosessen har fire trinn og tar rundt fire uker. Du velger selv om vi snakker norsk eller engelsk.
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
      - label:
          en: Week 3
          no: Uke 3
        title:
          en: Technical assessment
          no: Faglig oppgave
        text:
          en: You spend two hours with one of us on a task for an invented client. You may look things up, and there is no homework.
          no: Du og en av oss bruker to timer på en oppgave om en oppdiktet kunde. Alle hjelpemidler er tillatt, og du trenger ikke gjøre noe hjemme.
      - label:
          en: Week 4
          no: Uke 4
        title:
          en: Final interview
          no: Siste intervju
        text:
          en: You meet the team in Oslo and ask us whatever you like. We contact your referees only with your permission.
          no: Du møter oss i Oslo og spør om det du vil. Vi ringer ikke referansene dine før du har gitt klarsignal.
