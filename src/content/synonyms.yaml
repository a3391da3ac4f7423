# yaml-language-server: $schema=../../.generated/schemas/synonyms.json

# Other words that visitors search for. Left of the colon is a phrase of the site; right of it, what people type instead.
# They find the pages that have the phrase in their title or keywords or, if none has, those that have it in their text.
# Slips, plurals, and words typed joined or split need no line here.
en:
  # Tests and assessments
  pentest: pen test, security test
  penetration test: pentest
  penetration testing: pentest
  internal network test: penetration test, pentest, pentester, ethical hacking, hacker for hire, white hat, red team,
    purple team, offensive security, simulated attack, break in, intrusion test, exploit, black box, grey box, white
    box, external test, infrastructure, Active Directory, assumed breach, wifi, wireless, website, web app, web shop,
    mobile app, iOS, Android, OWASP Top 10, SQL injection, XSS, secure code review, application security, AppSec,
    GraphQL, REST, SAST, DAST, TLPT, TIBER
  pentest cost: price, price list, pricing, quotation, fee, fixed fee, hourly rate, rates, charge, expensive, cheap,
    affordable, money, discount, daily rate, per hour
  cost: price, pricing, fee
  pentest report example: example report, demo report, report template, deliverable, executive summary, what we receive
  CI/CD security: cloud review, cloud audit, configuration review, misconfiguration, hardening, public cloud, GCP,
    Amazon Web Services, Entra ID, Microsoft 365, Office 365, M365, O365, tenant, containers, Docker, Terraform, DevOps,
    DevSecOps, pipeline, CSPM, S3 bucket, SharePoint, Teams, Exchange, Google Workspace, GitHub, serverless
  vulnerability management: patch management, security updates, outdated software, continuous scanning, remediation,
    zero-day, exposure management, up to date, end of life
  vulnerability assessment: vulnerability analysis, security scan, scanner, port scan, Nessus, Qualys, Tenable,
    weaknesses, security holes, flaws, exposed to the internet, external
  gap assessment: security audit, IT audit, security review, health check, maturity assessment, risk assessment, risk
    analysis, posture, baseline, benchmark, how secure, where to start, getting started, CIS Controls, NIST CSF, CISO,
    vCISO, security strategy, roadmap, threat assessment, risk management, cyber risk, security check, second opinion

  # Services
  prompt injection: artificial intelligence, machine learning, generative AI, GenAI, large language model, ChatGPT,
    OpenAI, Copilot, Gemini, chatbot, agents, RAG, jailbreak, AI governance, AI policy, deepfake, Claude, shadow AI
  security architecture: design review, secure design, network security, firewall, VPN, remote access, identity and
    access management, IAM, single sign-on, SSO, privileged access, PAM, least privilege, architect, DMZ, SASE, ZTNA,
    microsegmentation, defence in depth
  endpoint protection: virus, anti-virus, malware, spyware, laptop, computer, PC, Mac, Windows, workstation, server,
    mobile device management, MDM, Intune, XDR, Defender, CrowdStrike, SentinelOne, BYOD, trojan, desktop, tablet, disk
    encryption
  SIEM: security operations centre, center, managed detection and response, MSSP, outsourced, round the clock, alerts,
    logging, log collection, threat hunting, threat detection, threat intelligence, intrusion detection, IDS, blue team,
    Sentinel, Splunk, NDR, SOAR, anomalies, at night, weekends
  security training: course, class, workshop, e-learning, education, teach, employees, staff, board, executives,
    developers, security culture, phishing test, social engineering, suspicious email, crisis exercise, drill, spam,
    quiz, seminar, lecture, human error, smishing, vishing
  SOC 2: virtual CISO, vCISO, interim security manager, security policies, internal audit, audit preparation, get
    certified, GRC, governance, security questionnaire
  immutable backup: disaster recovery, business continuity, offline backup, data loss
  MFA: multi-factor authentication, two-step verification, passwordless, password, login, sign-in, authenticator,
    YubiKey

  # Under attack
  emergency line: compromised, breached, emergency number, hotline, urgent, help now, intruder, broke in, hijacked
    account, email taken over, files encrypted, locked out, ransom note, pay the ransom, extortion, blackmail, infected,
    virus, clicked a phishing link, opened an attachment, data leak, stolen password, stolen or lost laptop, DDoS,
    denial of service, site down, scam, CEO fraud, fake invoice, BEC, police, security breach, cyberattack, defaced,
    suspicious or strange logins, unauthorised access, identity theft, insider, cryptolocker, LockBit, Akira, decrypt,
    bitcoin
  data breach: leak
  retainer: CERT, CSIRT, DFIR, IR, SLA, response time, on call, investigation, containment, recovery, incident plan,
    playbook, crisis management, preparedness

  # Law and standards
  control mapping: regulations, laws, legislation, legal requirements, standards, frameworks
  article 32: General Data Protection Regulation, privacy law, data protection officer, DPO, fines, penalties
  article 21: NIS, directive, cybersecurity law, critical infrastructure, requirements, deadline, fines, penalties
  NIS2 check: covered, affected, in scope, self-assessment
  Annex A: ISO 27002, information security management system, certified, certificate

  # Buying from us
  vendor assessment: organization number, company number, registration number, VAT number, tax certificate, legal name,
    invoice address, billing, bank account, payment terms, credit rating, revenue, turnover, owners, shareholders,
    tender, bid, RFP, RFI, public procurement, purchasing, framework agreement, contract, notice period, cancellation,
    subcontractors, data processing agreement, non-disclosure, confidentiality, background checks, security clearance,
    certified, data residency, where data is stored, questionnaire, code of conduct, ethics, sustainability, partners,
    independent, accreditation
  cybersecurity services: what you offer, offerings, products, provide, sell, capabilities, expertise, overview,
    consulting, advisory
  contact: phone number, telephone, call, opening hours, office hours, office address, head office, headquarters, visit,
    location, located, map, directions, book a meeting, appointment, demo, free consultation, get in touch, talk, speak,
    sales, adviser, support, message, request a proposal, complaint, inquiry, customer service, reach you, Bergen,
    Trondheim, Stavanger
  health data: healthcare, healthtech, hospital, medical, clinic
  real-time detection: fintech, bank, finance, financial services
  municipality: government, public sector, council, water, utility, energy
  university security: education, school, college
  operational technology: OT, SCADA, ICS, IoT, PLC, industrial control systems, factory, manufacturing
  case studies: case study, cases, customer cases, success stories, portfolio, previous work, worked with, track record,
    experience, examples, clients, customers, industries, references
  testimonials: customer reviews, feedback, recommendations, ratings, what customers say
  supply chain security: third-party risk, vendor risk
  outside Norway: abroad, international, Nordics, Sweden, Denmark, Finland, Europe
  new to security: small business, SME, SMB, startup, beginner
  How long does the work take: lead time, delivery time, duration, timeline, availability, start date, how soon

  # The firm and the site
  leadership: management team, founders, CEO, CTO, managing director, people, employees, staff, experts, who are you,
    who we are, about us, mission, qualifications, credentials, CISSP, OSCP
  company facts: founded, size, headcount, number of employees, key figures, background
  vacancies: job, open positions, openings, roles, hiring, recruitment, employment, work for you, join, apply,
    application, CV, resume, internship, graduate, trainee, student, junior, salary, benefits, perks, remote work, work
    from home, hybrid, interview, part-time, full-time, thesis, apprentice, summer job, visa, relocation
  penetration tester job: pentester, ethical hacker
  detection engineer job: analyst
  brand assets: press kit, media kit, journalist, colours, fonts, style guide
  frequently asked questions: FAQ, help
  newsletter: subscribe, sign up, mailing list, insights, posts, latest, RSS, whitepaper, guides, resources, tips,
    publications, research
  vulnerability disclosure: responsible disclosure, bug bounty, report a bug, security.txt
  erasure: delete my data, unsubscribe, privacy notice, right to be forgotten
  cookie policy: tracking, analytics
  terms of service: terms and conditions, legal, disclaimer
no:
  # Tests and assessments
  pentest: sikkerhetstesting
  penetrasjonstest: pentest
  penetrasjonstesting: pentest
  inntrengningstest: penetrasjonstest, pentest, pentester, etisk hacking, hacke, hacker, innbruddstest,
    angrepssimulering, simulert angrep, bryte seg inn, teste sikkerheten, nettside, nettsted, nettbutikk, app, mobilapp,
    applikasjonssikkerhet, kodegjennomgang, kildekode, internt nettverk, ekstern test, trådløst, websikkerhet, webapp,
    hackertest
  dagpris: koster, kostnadsoverslag, prisliste, prisoverslag, pristilbud, timepris, fastpris, honorar, betale, betalt,
    dyrt, billig, rimelig, sikkerhetstest, prisen, priser, rabatt, kroner, penger, månedspris
  koster: pris, priser, kostnad
  eksempelrapport: eksempel på rapport, rapportmal, testrapport, leveranse, sluttrapport
  pipeline: skytjenester, nettsky, skyen, skyløsning, skyplattform, konfigurasjon, feilkonfigurering, Microsoft 365,
    Office 365, M365, O365
  sårbarhetshåndtering: patching, patche, oppdateringer, utdatert programvare, løpende skanning, sårbarhetsstyring,
    nulldagssårbarhet, holde oppdatert
  sårbarhetskartlegging: sårbarhetsvurdering, sårbarhetstest, skanne, scanning, portskanning, svakheter, sikkerhetshull,
    eksponert på internett
  gap-analyse: sikkerhetsrevisjon, sikkerhetsgjennomgang, sikkerhetsvurdering, sikkerhetssjekk, sikkerhetsnivå,
    modenhetsanalyse, helsesjekk, statusanalyse, nåsituasjon, IT-revisjon, ROS-analyse, risikovurdering, risikoanalyse,
    hvor sikre, komme i gang, begynne, CISO, sikkerhetsstrategi, veikart, tiltaksplan, trusselvurdering, verdivurdering,
    risikostyring, sikkerhetsanalyse, sikkerhetsstatus

  # Services
  promptinjeksjon: kunstig intelligens, generativ KI, AI, maskinlæring, ChatGPT, Copilot, chatbot, samtalerobot,
    KI-agent
  sikkerhetsarkitektur: sikkerhetsdesign, nettverkssikkerhet, brannmur, fjerntilgang, identitetsstyring,
    tilgangskontroll, rettigheter
  segmentering: nettverkssegmentering, dele opp nettverket
  isolering: endepunktsikkerhet, endepunktbeskyttelse, klientsikkerhet, virusbeskyttelse, antivirusprogram, skadevare,
    PC-er, datamaskiner, bærbare, mobiler, servere, enheter, mobilsikkerhet, virusprogram, nettbrett, trojaner
  logganalyse: overvåkning, overvåke, døgnovervåking, døgnbemannet, døgnet rundt, 24/7, SOC-tjeneste, sikkerhetssenter,
    operasjonssenter, logging, logginnsamling, alarmer, deteksjon, oppdage angrep, trusseljakt, trusseletterretning,
    vaktordning, døgnvakt, natt, helg
  sikkerhetsopplæring: sikkerhetskurs, kurs, e-læring, nanolæring, trening, foredrag, bevisstgjøring,
    sikkerhetsbevissthet, ansatte, medarbeidere, styret, utviklere, phishingtest, sosial manipulering, beredskapsøvelse,
    kriseøvelse, sikkerhetsmåneden, lære opp, undervisning, seminar, quiz, søppelpost, svindelforsøk, holdningskampanje
  SOC 2: innleid sikkerhetssjef, sikkerhetsleder, CISO, internkontroll, internrevisjon, sikkerhetspolicy, rutiner,
    samsvar, bli sertifisert
  sikkerhetskopi: sikkerhetskopiering, katastrofegjenoppretting, kontinuitet, tap av data
  flerfaktorautentisering: MFA, 2FA, totrinnsbekreftelse, tofaktorautentisering, passord, passordfri, innlogging,
    pålogging, logge inn
  phishing: nettfiske

  # Under attack
  alarmtelefon: datainnbrudd, cyberangrep, hackerangrep, angrepet, kompromittert, vakttelefon, nødnummer, nødhjelp,
    akutt, haster, hjelp nå, krise, kapret konto, tatt over e-post, filer låst, kryptert, løsepenger, utpressing,
    infisert, virus, klikket, trykket på falsk lenke, åpnet vedlegg, lekkasje, på avveie, stjålet, mistet,
    tjenestenektangrep, DDoS, nede, svindel, svindlet, lurt, fakturasvindel, politiet, anmelde, sikkerhetsbrudd,
    sikkerhetshendelse, databrudd, innbrudd, mistenkelig innlogging, uvedkommende, ID-tyveri, identitetstyveri,
    innsider, utro tjener, datakriminalitet, rammet, utsatt
  hendelseshåndtering: hendelsesrespons, beredskap, beredskapsplan, krisehåndtering, IRT, responstid, etterforskning,
    opprydding
  løsepengevirus: ransomware, kryptovirus
  avviksmelding: melde avvik, personvernbrudd, meldeplikt

  # Law and standards
  regelverk: lover, lovkrav, lovverk, forskrifter, reguleringer, standarder, rammeverk, sikkerhetsloven
  artikkel 32: personvern, personvernloven, personvernombud
  overtredelsesgebyr: bot, bøter, sanksjoner
  NIS2-sjekk: omfattet, berørt, underlagt, selvtest
  vedlegg A: ISO-sertifisert, sertifikat, ledelsessystem

  # Buying from us
  leverandørvurdering: org.nr., orgnr, foretaksnummer, firmaattest, skatteattest, mva, fakturaadresse, faktura, EHF,
    kontonummer, betalingsbetingelser, omsetning, regnskap, kredittvurdering, eierskap, aksjonærer, offentlig anbud,
    anbudskonkurranse, Doffin, rammeavtale, kontrakt, avtalevilkår, SSA, oppsigelsestid, bindingstid, ansvarsforsikring,
    taushetsplikt, konfidensialitet, bakgrunnssjekk, sikkerhetsklarering, hvor data lagres, åpenhetsloven, etiske
    retningslinjer, bærekraft, miljø, samarbeidspartnere, uavhengig
  sikkerhetstjenester: tilbyr, leverer, selger, produkter, kompetanse, fagområder, oversikt, konsulenttjenester
  kontakt: telefonnummer, tlf, ringe, mail, åpningstider, telefontid, besøksadresse, postadresse, kontor, hovedkontor,
    holder til, kart, veibeskrivelse, avtale møte, bestille, snakke, prat, samtale, rådgiver, selger, salg,
    kundeservice, forespørsel, klage, kontaktperson, kontaktinformasjon, sentralbord, Bergen, Trondheim, Stavanger
  helseopplysninger: helsesektoren, helseteknologi, helseforetak, helsevesen, sykehus, Normen
  betalingssvindel: finans, bank
  kommune: offentlig sektor, forvaltning, fylkeskommune, vann og avløp, kraft, energi
  driftskontroll: industri, industrielle styringssystemer, kontrollsystemer, operasjonell teknologi, produksjon
  høyere utdanning: universitet, høyskole, skole
  kundehistorier: kundecase, case, prosjekter, tidligere oppdrag, suksesshistorier, erfaring, eksempler, kunder,
    kundeliste, bransjer
  kundeuttalelser: anmeldelser, omtaler, anbefalinger, tilbakemeldinger, hva kundene sier, fornøyde
  utenfor Norge: utlandet, internasjonalt, Norden, Sverige, Danmark
  Hvor lang tid: leveringstid, varighet, tidsplan, ventetid, oppstart, starte, hvor raskt
  Hvor begynner vi: små bedrifter, småbedrift, SMB, oppstartsselskap

  # The firm and the site
  ledelse: ledelsen, daglig leder, sjef, gründere, ansatte, medarbeidere, teamet, folkene, eksperter, hvem er dere, om
    oss, visjon
  nøkkeltall: selskapet, firmaet, bedriften, grunnlagt, etablert, størrelse, antall ansatte
  ledige stillinger: jobb, jobbe, stillingsannonse, utlysning, rekruttering, ansetter, søke, søknad, CV, sommerjobb,
    praksisplass, lærling, trainee, student, nyutdannet, lønn, goder, pensjon, hjemmekontor, arbeidsmiljø, intervju,
    deltid, heltid, bacheloroppgave, masteroppgave, arbeidsgiver
  ledig stilling: jobb
  applikasjonssikkerhet: pentester, etisk hacker
  deteksjon: analytiker
  profilmateriell: grafisk profil, designmanual, pressebilder, pressepakke, media, journalist, farger, merkevare
  nyhetsbrev: abonnere, melde på, påmelding, artikler, aktuelt, innsikt, siste nytt, veiledere, guider, tips, ressurser,
    fagstoff
  melde sårbarhet: ansvarlig varsling, rapportere sikkerhetsfeil
  personvernerklæring: personvern
  sletting: slette data, slette opplysninger, melde av, avmelding
  informasjonskapsler: sporing
  bruksvilkår: betingelser, juridisk
