# yaml-language-server: $schema=../../.generated/schemas/synonyms.json

# Other words that visitors search for. Left of the colon is a phrase of the site; right of it, what people type instead.
# They find the pages that have the phrase in their title or keywords or, if none has, those that have it in their text.
# Slips, plurals, and words typed joined or split need no line here.
en:
  pentest: pen test, ethical hacking, red team, security test, hacker for hire
  penetration test: pentest
  penetration testing: pentest
  internal network test: penetration test, pentest
  pentest cost: price, pricing, quote, budget, fee
  cost: price, pricing, fee
  web application test: website, web shop, mobile app, code review, wifi
  sample report: example report, demo report, deliverable
  cloud security: cloud review, GCP, public cloud
  vulnerability management: patch management, security updates
  vulnerability assessment: vulnerability analysis, security scan
  gap assessment: security audit, security review, health check, maturity assessment
  AI security: artificial intelligence, machine learning, generative AI, ChatGPT, Copilot, chatbot
  endpoint protection: virus, malware, laptop, computer, PC, workstation, XDR
  SIEM: security operations centre, center, managed detection and response, MSSP
  hacked: compromised, breached, emergency number, hotline, urgent
  phishing simulation: social engineering, suspicious email
  cyber attack: DDoS, stolen password
  immutable backup: disaster recovery, business continuity
  vulnerability disclosure: responsible disclosure, bug bounty
  security maturity: CISO, vCISO, security strategy, roadmap
  erasure: delete my data, unsubscribe
  organisation number: organization number, VAT number
  retainer: CERT, CSIRT, DFIR, SLA, response time
  security training: course, workshop, e-learning, employees, staff
  GDPR: General Data Protection Regulation
  Microsoft 365: Office 365, M365, O365
  MFA: multi-factor authentication, passwordless
  health data: healthcare, healthtech, hospital
  payment fraud: fintech, bank, scam, CEO fraud, BEC
  municipality: government, public sector, council
  university security: education, school
  operational technology: OT, SCADA, ICS, IoT
  case studies: case study, cases, customer cases, portfolio, previous work
  testimonials: customer reviews, feedback, recommendations
  contact: phone number, telephone, opening hours, office hours, office address, location, directions, book a meeting, free consultation, get in touch
  leadership: management team, founders, CEO, people, who are you, who we are
  vacancies: job, jobs, open positions, hiring, recruitment, internship, salary
  frequently asked questions: FAQ, help
  terms of service: terms and conditions
  newsletter: subscribe, insights
no:
  pentest: etisk hacking, red team, sikkerhetstesting, innbruddstest
  penetrasjonstest: pentest
  penetrasjonstesting: pentest
  inntrengningstest: penetrasjonstest, pentest
  pris: kostnad, koster, prisliste, tilbud, budsjett
  koster: pris, priser, kostnad
  sikkerhetstest av webapplikasjon: teste nettside, nettbutikk, kodegjennomgang
  eksempelrapport: eksempel på rapport, rapportmal, testrapport
  skysikkerhet: skytjenester, nettsky, skyen
  sårbarhetshåndtering: patching, oppdateringer
  sårbarhetskartlegging: sårbarhetsvurdering, sårbarhetstest
  zero trust: nulltillit
  segmentering: nettverkssegmentering
  gap-analyse: sikkerhetsrevisjon, sikkerhetsgjennomgang, modenhetsanalyse, helsesjekk, IT-revisjon, ROS-analyse, CISO, sikkerhetsstrategi
  KI-sikkerhet: kunstig intelligens, AI, maskinlæring, ChatGPT, Copilot
  endepunktsikring: endepunktsikkerhet, endepunktbeskyttelse, skadevare, PC-er, datamaskiner
  sikkerhetsovervåking: overvåkning, døgnovervåking, 24/7, SOC-tjeneste
  hacket: datainnbrudd, cyberangrep, hackerangrep, vakttelefon, nødnummer, akutt, tjenestenekt, DDoS, svindel
  hendelseshåndtering: hendelsesrespons, beredskap, krisehåndtering, IRT
  løsepengevirus: ransomware, utpressing, kryptovirus
  sikkerhetsopplæring: sikkerhetskurs, kurs, e-læring, bevisstgjøring, ansatte, phishingtest, sosial manipulering
  avviksmelding: melde avvik, personvernbrudd
  sikkerhetskopi: backup
  Microsoft 365: Office 365, M365, O365
  flerfaktorautentisering: MFA, 2FA
  phishing: nettfiske
  overtredelsesgebyr: bot, bøter
  sletting: slette data, melde av
  organisasjonsnummer: org.nr., orgnr
  passnøkler: passord, passkeys
  helseopplysninger: helsesektoren, helseteknologi, sykehus
  betalingssvindel: finans, bank
  kommune: offentlig sektor, forvaltning
  høyere utdanning: universitet, høyskole, skole
  kundehistorier: kundecase, case, prosjekter, tidligere oppdrag
  kundeuttalelser: anmeldelser, omtaler, anbefalinger, tilbakemeldinger
  kontakt: telefonnummer, åpningstider, telefontid, besøksadresse, kontor, avtale møte
  ledelse: daglig leder, gründere, ansatte, hvem er dere
  ledige stillinger: jobb, rekruttering, søknad, sommerjobb, lønn
  bruksvilkår: betingelser
  nyhetsbrev: abonnere, artikler
