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

hero:
  title:
    en: Join our team
    no: Bli med på laget
  lead:
    en: In a firm this small you scope the job, do it and explain the result to the client yourself. Every vacancy says what a week looks like, on-call and travel included.
    no: I et så lite selskap avgrenser du oppdraget, gjør jobben og forklarer resultatet for kunden selv. Hver utlysning viser hvordan en uke ser ut, med vakter og reiser.

figures:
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
      en: On a job-review site
      no: I arbeidsgiveromtaler på nett
    evidence: ""

openings:
  title:
    en: Open positions
    no: Ledige stillinger
  lead:
    en: The years of experience are a guide. If you can show that you do the work well, apply with fewer.
    no: Kravet til antall år er veiledende. Kan du vise at du mestrer jobben, så søk selv om du har færre.

benefits:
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
        en: No part of it depends on hours billed. We give you the range in the first interview.
        no: Ingen del av den avhenger av fakturerte timer. Du får vite lønnsspennet i første intervju.
    - icon: moon
      title:
        en: Paid on-call, and rest
        no: Betalt vakt og hvile
      text:
        en: Weeks on the rota are paid on top. If you are woken at night, you have the next morning off.
        no: Vaktuker betales i tillegg. Blir du vekket om natten, får du fri neste formiddag.
    - icon: book-open
      title:
        en: Ten days a year to learn
        no: Ti fagdager i året
      text:
        en: They go in the calendar before client work does. We pay for courses, exams and one conference.
        no: De legges i kalenderen før oppdragene. Vi betaler kurs, eksamener og én konferanse.
    - icon: piggy-bank
      title:
        en: Pension and insurance
        no: Pensjon og forsikring
      text:
        en: An occupational pension, with health, disability and travel cover from your first day.
        no: Tjenestepensjon og helse-, uføre- og reiseforsikring fra første dag.
    - icon: house
      title:
        en: Office and home
        no: Kontor og hjemmekontor
      text:
        en: We meet in Oslo two days a week. On the others, work wherever nobody can read your screen.
        no: Vi møtes i Oslo to dager i uken. Ellers jobber du der du vil, så lenge ingen kan lese skjermen din.
    - icon: calendar-days
      title:
        en: Five weeks' holiday
        no: Fem ukers ferie
      text:
        en: You hand over your clients before you go, and the work phone stays behind.
        no: Du overlater kundene til en kollega før du drar, og jobbtelefonen blir liggende igjen.

culture:
  title:
    en: What it is like here
    no: Slik er det hos oss
  items:
    - title:
        en: Everything gets read
        no: Alt blir lest
      text:
        en: Reports, rules and code all go past a colleague. You will get many comments, and leave as many on the managing director's drafts.
        no: Rapporter, regler og kode går alltid innom en kollega. Regn med mange kommentarer, og med å gi like mange til daglig leder.
    - title:
        en: Mistakes are written up
        no: Feil blir skrevet ned
      text:
        en: One page on what happened and what we are changing. It names the cause and leaves out the person.
        no: Én side om hva som skjedde, og hva vi endrer. Årsaken står der, navnet gjør det ikke.
    - title:
        en: You may say no
        no: Du kan si nei
      text:
        en: Anyone can stop a test that seems unsafe, or refuse to sign a conclusion that the evidence does not support.
        no: Alle kan stanse en test som virker utrygg, eller nekte å skrive under på en konklusjon det ikke er dekning for.
    - title:
        en: Small has its price
        no: Det koster å være få
      text:
        en: There is no back office and no ladder of titles. You book your own trains, and a client's incident can upset your week.
        no: Vi har verken stab eller karrierestige. Du bestiller togbilletten selv, og en hendelse hos en kunde kan velte uken din.

hiring:
  title:
    en: How we hire
    no: Slik ansetter vi
  lead:
    en: Four steps in about four weeks, in English or Norwegian as you prefer.
    no: Fire trinn på rundt fire uker, på norsk eller engelsk etter ditt valg.
  items:
    - when:
        en: Week 1
        no: Uke 1
      title:
        en: Application review
        no: Vi leser søknaden
      text:
        en: A consultant you would work with reads it. You get an answer either way.
        no: Det gjør en av konsulentene du skal jobbe med. Du får svar uansett.
    - when:
        en: Week 2
        no: Uke 2
      title:
        en: Initial interview
        no: Første intervju
      text:
        en: 45 minutes by video on one piece of work you know well, and on pay.
        no: 45 minutter på video om en jobb du har gjort og kjenner godt, og om lønn.
    - when:
        en: Week 3
        no: Uke 3
      title:
        en: Technical assessment
        no: Faglig oppgave
      text:
        en: Two hours with one of us on an invented client. Look up what you like; there is no homework.
        no: To timer med en av oss om en oppdiktet kunde. Slå opp det du vil. Du får ingen hjemmelekse.
    - when:
        en: Week 4
        no: Uke 4
      title:
        en: Final interview
        no: Siste intervju
      text:
        en: Meet the team in Oslo and bring your questions. We call referees only once you say we may.
        no: Du møter oss i Oslo og spør om det du vil. Referanser ringer vi først når du har gitt klarsignal.

apply:
  title:
    en: Apply for this job
    no: Søk på stillingen
  text:
    en: Write a few lines about work you are proud of, and add a link to your CV. We need no cover letter, and nothing that an employer or client has told you in confidence.
    no: Skriv noen linjer om arbeid du er stolt av, og legg ved en lenke til CV-en din. Vi trenger ikke søknadsbrev, og heller ingenting du har taushetsplikt om.
