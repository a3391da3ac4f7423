# What buyers type, and the pages that would answer them. Model-written.
# The synonyms and the ranking were tuned on this list.
en:
  pentest: [/security-solutions/penetration-testing, /services/cloud-security-pentesting]
  pen test: [/security-solutions/penetration-testing, /services/cloud-security-pentesting]
  penetration testing: [/security-solutions/penetration-testing]
  pentest cost: [/estimate]
  how much does a penetration test cost: [/estimate]
  pricing: [/estimate, /faq]
  get a quote: [/estimate, /contact]
  ethical hacking: [/security-solutions/penetration-testing, /services/cloud-security-pentesting]
  red team: [/security-solutions/penetration-testing, /services/cloud-security-pentesting]
  web application security test: [/security-solutions/penetration-testing, /services/cloud-security-pentesting]
  example report: [/sample-report]
  aws security review: [/services/cloud-security-pentesting]
  azure: [/services/cloud-security-pentesting, /case-studies/cloud-infrastructure]
  cloud security: [/services/cloud-security-pentesting]
  vulnerability scanning: [/security-solutions/vulnerability-assessment, /services/vulnerability-management]
  patch management: [/services/vulnerability-management]
  zero trust: [/services/security-architecture]
  network segmentation: [/news/segment-a-flat-network, /services/security-architecture]
  gap analysis: [/services/security-gap-assessment]
  security audit: [/services/security-gap-assessment, /security-solutions/compliance-support]
  maturity assessment: [/services/security-gap-assessment]
  artificial intelligence: [/services/development]
  llm security: [/services/development]
  chatgpt: [/services/development]
  edr: [/services/endpoint-protection]
  antivirus: [/services/endpoint-protection]
  laptop protection: [/services/endpoint-protection]
  soc: [/security-solutions/security-monitoring]
  24/7 monitoring: [/security-solutions/security-monitoring]
  managed detection and response: [/security-solutions/security-monitoring, /services/endpoint-protection]
  siem: [/security-solutions/security-monitoring]
  we have been hacked: [/incident, /security-solutions/incident-response]
  ransomware: [/incident, /security-solutions/incident-response, /news/backups-that-survive-ransomware]
  data breach: [/incident, /security-solutions/incident-response, /compliance/gdpr]
  emergency number: [/incident, /security-solutions/incident-response]
  forensics: [/security-solutions/incident-response]
  phishing training: [/security-solutions/security-training]
  awareness course for employees: [/security-solutions/security-training]
  nis2: [/compliance/nis2]
  does nis2 apply to us: [/compliance/check, /compliance/nis2]
  gdpr: [/compliance/gdpr]
  iso 27001 certification: [/compliance/iso-27001]
  soc 2: [/security-solutions/compliance-support]
  case study: [/cases]
  cases: [/cases]
  references: [/testimonials, /cases]
  customer reviews: [/testimonials]
  phone number: [/contact]
  opening hours: [/contact, /faq]
  office address: [/contact]
  book a meeting: [/contact]
  who are you: [/about, /about-varde]
  management team: [/about]
  jobs: [/careers]
  vacancies: [/careers]
  blog: [/news]
  privacy policy: [/privacy-policy]
  terms and conditions: [/terms-of-service]
  logo: [/brand-assets]
  liability insurance: [/supplier-facts]
  subprocessors: [/supplier-facts]
  mfa: [/news/passkeys-without-lockouts]
  what do you charge: [/estimate, /faq]
  fixed fee: [/estimate, /faq]
  invoice address: [/supplier-facts]
  bank account: [/supplier-facts]
  subcontractors: [/supplier-facts, /trust, /privacy-policy]
  where is our data stored: [/trust, /supplier-facts, /privacy-policy, /faq]
  will you sign an NDA: [/faq, /supplier-facts, /trust, /terms-of-service]
  reviews: [/testimonials]
  who have you worked with: [/cases, /testimonials, /other-projects]
  municipality: [/case-studies/smart-city-transformation]
  company history: [/about, /about-varde]
  head office: [/contact, /about, /about-varde, /supplier-facts]
  latest articles: [/news]
  are you hiring: [/careers]
  pentester job: [/careers/penetration-tester, /careers]
  graduate programme: [/careers]
  we got hacked: [/incident, /security-solutions/incident-response]
  should we pay the ransom: [/incident, /security-solutions/incident-response]
  I clicked a phishing link: [/incident, /security-solutions/incident-response]
  stolen laptop: [/incident, /services/endpoint-protection]
  CEO fraud: [/incident, /security-solutions/security-training, /security-solutions/incident-response]
  disaster recovery: [/news/backups-that-survive-ransomware, /security-solutions/incident-response]
  Sentinel: [/security-solutions/security-monitoring]
  Defender for Endpoint: [/services/endpoint-protection]
  unmanaged devices: [/news/devices-your-edr-has-never-seen, /services/endpoint-protection]
  CVE prioritisation: [/services/vulnerability-management, /news/reading-a-scan-with-4000-findings]
  external attack surface: [/security-solutions/vulnerability-assessment, /services/vulnerability-management]
  API security: [/security-solutions/penetration-testing, /services/cloud-security-pentesting]
  test our iOS app: [/security-solutions/penetration-testing, /services/cloud-security-pentesting]
  black box or white box: [/security-solutions/penetration-testing, /news/scope-your-first-penetration-test]
  AWS: [/services/cloud-security-pentesting]
  Kubernetes: [/services/cloud-security-pentesting]
  prompt injection: [/services/development]
  machine learning privacy: [/services/development, /case-studies/ai-predictive-analytics]
  zero trust design: [/services/security-architecture]
  passwordless login: [/news/passkeys-without-lockouts]
  threat modelling: [/services/security-architecture]
  SCADA: [/case-studies/smart-city-transformation]
  where should we start: [/services/security-gap-assessment, /faq]
  CIS controls: [/services/security-gap-assessment]
  phishing simulation: [/security-solutions/security-training]
  ISO27001 certification help: [/compliance/iso-27001, /security-solutions/compliance-support]
  virtual CISO: [/security-solutions/compliance-support]
  what do you offer: [/services, /]
  hourly rate: [/estimate, /faq]
  budget for a security test: [/estimate, /faq]
  VAT number: [/supplier-facts]
  tender documents: [/supplier-facts]
  are you certified: [/trust, /supplier-facts, /about, /about-varde, /faq]
  framework agreement: [/supplier-facts]
  annual revenue: [/supplier-facts, /about-varde]
  hospital: [/case-studies/ai-predictive-analytics]
  banking clients: [/case-studies/realtime-analytics, /testimonials/fintech-penetration-test]
  talk to sales: [/contact]
  email address: [/contact]
  press kit: [/brand-assets]
  internship: [/careers]
  work from home:
    [
      /careers,
      /careers/cloud-security-engineer,
      /careers/compliance-adviser,
      /careers/detection-engineer,
      /careers/incident-response-lead,
      /careers/penetration-tester,
      /careers/senior-security-architect,
    ]
  employee benefits: [/careers]
  our files are encrypted: [/incident, /security-solutions/incident-response]
  emergency hotline: [/incident, /security-solutions/incident-response]
  DDoS: [/incident, /security-solutions/incident-response]
  digital forensics: [/security-solutions/incident-response]
  DFIR: [/security-solutions/incident-response]
  immutable backups: [/news/backups-that-survive-ransomware]
  log analysis: [/security-solutions/security-monitoring]
  CrowdStrike: [/services/endpoint-protection]
  protect our laptops: [/services/endpoint-protection]
  XDR: [/services/endpoint-protection, /security-solutions/security-monitoring]
  Nessus scan:
    [
      /security-solutions/vulnerability-assessment,
      /services/vulnerability-management,
      /news/reading-a-scan-with-4000-findings,
    ]
  find weaknesses in our systems:
    [
      /security-solutions/vulnerability-assessment,
      /services/vulnerability-management,
      /security-solutions/penetration-testing,
    ]
  difference between a scan and a pentest:
    [
      /security-solutions/vulnerability-assessment,
      /security-solutions/penetration-testing,
      /faq,
      /news/scope-your-first-penetration-test,
    ]
  OWASP top 10: [/security-solutions/penetration-testing, /services/cloud-security-pentesting]
  how long does a pentest take:
    [/security-solutions/penetration-testing, /estimate, /faq, /news/scope-your-first-penetration-test]
  what do the deliverables look like: [/sample-report]
  Azure configuration review: [/services/cloud-security-pentesting]
  Office 365 hardening: [/services/cloud-security-pentesting]
  LLM: [/services/development]
  secure code review: [/services/development, /security-solutions/penetration-testing]
  firewall rules: [/services/security-architecture, /news/segment-a-flat-network]
  identity and access management: [/services/security-architecture]
  post-quantum: [/case-studies/quantum-cryptography]
  OT security: [/case-studies/smart-city-transformation, /services/security-architecture]
  how secure are we: [/services/security-gap-assessment]
  e-learning: [/security-solutions/security-training]
  are we covered by NIS2: [/compliance/check, /compliance/nis2]
  DORA: [/security-solutions/compliance-support, /compliance]
  DPIA: [/compliance/gdpr, /services/development, /security-solutions/compliance-support]
  do you track visitors: [/cookie-policy, /privacy-policy]
  is it expensive: [/estimate, /faq]
  payment terms: [/terms-of-service, /supplier-facts]
  cancellation notice period: [/terms-of-service, /faq]
  vendor due diligence questionnaire: [/supplier-facts, /trust]
  data processing agreement: [/supplier-facts, /trust, /privacy-policy, /compliance/gdpr]
  who owns the company: [/supplier-facts, /about, /about-varde]
  customer references: [/testimonials, /cases]
  success stories: [/cases, /testimonials]
  university: [/case-studies/cybersecurity-transformation]
  CEO: [/about, /about-varde]
  how many employees do you have: [/about, /about-varde, /supplier-facts]
  directions: [/contact]
  download logo: [/brand-assets]
  newsletter signup: [/news, /]
  salary:
    [
      /careers,
      /careers/cloud-security-engineer,
      /careers/compliance-adviser,
      /careers/detection-engineer,
      /careers/incident-response-lead,
      /careers/penetration-tester,
      /careers/senior-security-architect,
    ]
  send my CV:
    [
      /careers,
      /careers/cloud-security-engineer,
      /careers/compliance-adviser,
      /careers/detection-engineer,
      /careers/incident-response-lead,
      /careers/penetration-tester,
      /careers/senior-security-architect,
    ]
  SOC analyst position: [/careers/detection-engineer, /careers]
  ransom note: [/incident, /security-solutions/incident-response]
  someone broke into our email: [/incident, /security-solutions/incident-response]
  data leak what to do: [/incident, /security-solutions/incident-response]
  IR retainer: [/security-solutions/incident-response]
  report a breach within 72 hours: [/incident, /compliance/gdpr]
  tabletop exercise: [/security-solutions/incident-response, /security-solutions/security-training]
  24/7 SOC: [/security-solutions/security-monitoring]
  threat hunting: [/security-solutions/security-monitoring, /services/endpoint-protection]
  outsource security operations: [/security-solutions/security-monitoring]
  mobile device management: [/services/endpoint-protection]
  malware protection: [/services/endpoint-protection]
  patching: [/services/vulnerability-management]
  CVSS:
    [
      /news/reading-a-scan-with-4000-findings,
      /services/vulnerability-management,
      /security-solutions/vulnerability-assessment,
      /sample-report,
    ]
  ethical hackers: [/security-solutions/penetration-testing, /services/cloud-security-pentesting]
  web app testing: [/security-solutions/penetration-testing, /services/cloud-security-pentesting]
  example pentest report: [/sample-report]
  retest: [/security-solutions/penetration-testing, /estimate, /services/cloud-security-pentesting, /sample-report]
  Active Directory audit: [/security-solutions/penetration-testing]
  cloud migration: [/case-studies/cloud-infrastructure, /services/cloud-security-pentesting]
  is ChatGPT safe for our staff: [/services/development]
  EU AI Act: [/services/development]
  VLAN: [/news/segment-a-flat-network, /services/security-architecture]
  YubiKey: [/news/passkeys-without-lockouts]
  security health check: [/services/security-gap-assessment]
  risk assessment: [/services/security-gap-assessment, /security-solutions/compliance-support]
  board workshop: [/security-solutions/security-training]
  NIS 2 fines: [/compliance/nis2]
  ISMS: [/compliance/iso-27001, /security-solutions/compliance-support]
  delete my personal data: [/privacy-policy]
  responsible disclosure: [/trust]
  how much money do we need to set aside: [/estimate, /faq]
  our insurer asks for a security audit: [/services/security-gap-assessment, /security-solutions/penetration-testing]
  can you start next week: [/faq, /contact]
  Bergen: [/contact, /faq]
  supply chain risk: [/news/nis2-for-norwegian-suppliers, /compliance/nis2]
  our website was defaced: [/incident, /security-solutions/incident-response]
  money sent to wrong account: [/incident]
  incident response plan template: [/security-solutions/incident-response, /incident]
  dark web monitoring: [/security-solutions/security-monitoring]
  spam: [/security-solutions/security-training]
  check our firewall:
    [
      /security-solutions/penetration-testing,
      /services/security-architecture,
      /security-solutions/vulnerability-assessment,
      /news/segment-a-flat-network,
    ]
  GraphQL: [/security-solutions/penetration-testing]
  secrets in GitHub: [/services/cloud-security-pentesting]
  Linux servers: [/services/endpoint-protection]
  OSCP: [/careers/penetration-tester, /about, /careers]
  part-time:
    [
      /careers,
      /careers/cloud-security-engineer,
      /careers/compliance-adviser,
      /careers/detection-engineer,
      /careers/incident-response-lead,
      /careers/penetration-tester,
      /careers/senior-security-architect,
    ]
  monthly subscription price: [/estimate, /faq, /security-solutions/security-monitoring, /services/endpoint-protection]
  small business: [/faq, /services, /]
  do you work in Sweden: [/faq]
  code of conduct: [/supplier-facts, /about]
  PCI DSS: [/security-solutions/compliance-support, /compliance]
  strange logins from abroad: [/incident, /security-solutions/security-monitoring]
  crypto locker: [/incident, /security-solutions/incident-response]
  who must we notify after an attack: [/incident]
  email security:
    [
      /security-solutions/security-training,
      /security-solutions/security-monitoring,
      /services/cloud-security-pentesting,
    ]
  teach staff to spot scams: [/security-solutions/security-training]
  scan our IP addresses: [/security-solutions/vulnerability-assessment, /services/vulnerability-management]
  SAST: [/security-solutions/penetration-testing, /services/cloud-security-pentesting]
  SharePoint permissions: [/services/cloud-security-pentesting, /services/development]
  deepfake: [/services/development, /security-solutions/security-training]
  interview process:
    [
      /careers,
      /careers/cloud-security-engineer,
      /careers/compliance-adviser,
      /careers/detection-engineer,
      /careers/incident-response-lead,
      /careers/penetration-tester,
      /careers/senior-security-architect,
    ]
  whitepaper: [/news]
  partners: [/about, /supplier-facts, /about-varde]
  discount for charities: [/faq, /estimate, /contact]
  startup needs a security review: [/services/security-gap-assessment, /security-solutions/penetration-testing]
  customer demands a pen test report: [/security-solutions/penetration-testing, /sample-report, /faq]
  GDPR consultant: [/security-solutions/compliance-support, /compliance/gdpr]
  cyber essentials: [/security-solutions/compliance-support, /compliance, /services/security-gap-assessment]
  third party risk management: [/news/nis2-for-norwegian-suppliers, /security-solutions/compliance-support]
  Akira: [/incident, /security-solutions/incident-response]
  employee stole data: [/incident, /security-solutions/incident-response]
  monitor our network at night: [/security-solutions/security-monitoring]
  security champions: [/security-solutions/security-training]
  keep servers up to date: [/services/vulnerability-management]
  SaaS security review:
    [/services/cloud-security-pentesting, /security-solutions/penetration-testing, /case-studies/cloud-infrastructure]
  encryption: [/case-studies/quantum-cryptography, /services/security-architecture]
  BYOD: [/services/endpoint-protection]
  restore from backup: [/news/backups-that-survive-ransomware]
  webinars and events: [/news, /security-solutions/security-training]
  complaint: [/contact]
no:
  pentest: [/security-solutions/penetration-testing, /services/cloud-security-pentesting]
  penetrasjonstest: [/security-solutions/penetration-testing]
  inntrengningstest: [/security-solutions/penetration-testing, /services/cloud-security-pentesting]
  hva koster en pentest: [/estimate]
  pris penetrasjonstest: [/estimate]
  priser: [/estimate, /faq]
  be om tilbud: [/estimate, /contact]
  etisk hacking: [/security-solutions/penetration-testing, /services/cloud-security-pentesting]
  sikkerhetstesting av webapplikasjon: [/security-solutions/penetration-testing, /services/cloud-security-pentesting]
  eksempel på rapport: [/sample-report]
  skysikkerhet: [/services/cloud-security-pentesting]
  sikkerhet i azure: [/services/cloud-security-pentesting, /case-studies/cloud-infrastructure]
  sårbarhetsskanning: [/security-solutions/vulnerability-assessment, /services/vulnerability-management]
  sårbarhetsanalyse: [/security-solutions/vulnerability-assessment]
  patching: [/services/vulnerability-management]
  sikkerhetsarkitektur: [/services/security-architecture]
  nettverkssegmentering: [/news/segment-a-flat-network, /services/security-architecture]
  zerotrust: [/services/security-architecture]
  gapanalyse: [/services/security-gap-assessment]
  sikkerhetsrevisjon: [/services/security-gap-assessment, /security-solutions/compliance-support]
  modenhetsvurdering: [/services/security-gap-assessment]
  nsm grunnprinsipper: [/services/security-gap-assessment, /security-solutions/compliance-support]
  kunstig intelligens: [/services/development]
  ki sikkerhet: [/services/development]
  endepunktsikkerhet: [/services/endpoint-protection]
  antivirus: [/services/endpoint-protection]
  sikring av pc-er: [/services/endpoint-protection]
  døgnovervåking: [/security-solutions/security-monitoring]
  overvåkning: [/security-solutions/security-monitoring]
  soc tjeneste: [/security-solutions/security-monitoring]
  vi er hacket: [/incident, /security-solutions/incident-response]
  løsepengevirus: [/incident, /security-solutions/incident-response, /news/backups-that-survive-ransomware]
  dataangrep: [/incident, /security-solutions/incident-response]
  datainnbrudd hva gjør vi: [/incident]
  beredskap: [/security-solutions/incident-response, /incident]
  hendelseshåndtering: [/security-solutions/incident-response]
  melde avvik til datatilsynet: [/incident, /compliance/gdpr]
  vakttelefon: [/incident, /security-solutions/incident-response]
  sikkerhetskurs for ansatte: [/security-solutions/security-training]
  phishingtest: [/security-solutions/security-training]
  opplæring: [/security-solutions/security-training]
  gjelder nis2 for oss: [/compliance/check, /compliance/nis2]
  digitalsikkerhetsloven: [/compliance/nis2]
  personvernforordningen: [/compliance/gdpr]
  iso sertifisering: [/compliance/iso-27001]
  etterlevelse: [/compliance, /security-solutions/compliance-support]
  sikkerhetskopi: [/news/backups-that-survive-ransomware]
  kundecase: [/cases]
  referanser: [/testimonials, /cases]
  telefonnummer: [/contact]
  åpningstider: [/contact, /faq]
  besøksadresse: [/contact]
  kontakt oss: [/contact]
  om oss: [/about, /about-varde]
  daglig leder: [/about]
  ledige stillinger: [/careers]
  jobb: [/careers]
  nyhetsbrev: [/news]
  personvernerklæring: [/privacy-policy]
  informasjonskapsler: [/cookie-policy]
  organisasjonsnummer: [/supplier-facts]
  underleverandører: [/supplier-facts]
  timepris: [/estimate, /faq]
  prisliste: [/estimate, /faq]
  orgnr: [/supplier-facts]
  ansvarsforsikring: [/supplier-facts, /terms-of-service, /trust]
  offentlig anbud: [/supplier-facts]
  hvilke sertifiseringer har dere: [/trust, /supplier-facts, /about, /about-varde, /faq]
  rammeavtale: [/supplier-facts]
  sikkerhetsklarering: [/supplier-facts, /trust, /faq]
  helseforetak: [/case-studies/ai-predictive-analytics]
  bank og finans: [/case-studies/realtime-analytics, /testimonials/fintech-penetration-test]
  ledelsen: [/about, /about-varde]
  snakke med en rådgiver: [/contact]
  tlf: [/contact]
  pressebilder: [/brand-assets]
  sommerjobb: [/careers]
  hjemmekontor:
    [
      /careers,
      /careers/cloud-security-engineer,
      /careers/compliance-adviser,
      /careers/detection-engineer,
      /careers/incident-response-lead,
      /careers/penetration-tester,
      /careers/senior-security-architect,
    ]
  lærling: [/careers]
  filene er låst: [/incident, /security-solutions/incident-response]
  tjenestenektangrep: [/incident, /security-solutions/incident-response]
  etterforskning av dataangrep: [/security-solutions/incident-response, /incident]
  incident response: [/security-solutions/incident-response, /incident]
  sikkerhetskopiering: [/news/backups-that-survive-ransomware]
  SOC-tjeneste: [/security-solutions/security-monitoring]
  logginnsamling: [/security-solutions/security-monitoring]
  EDR-løsning: [/services/endpoint-protection]
  sikre PC-er og mobiler: [/services/endpoint-protection]
  skadevare: [/services/endpoint-protection, /incident]
  finne svakheter i systemene:
    [
      /security-solutions/vulnerability-assessment,
      /services/vulnerability-management,
      /security-solutions/penetration-testing,
    ]
  forskjellen på skanning og pentest:
    [
      /security-solutions/vulnerability-assessment,
      /security-solutions/penetration-testing,
      /faq,
      /news/scope-your-first-penetration-test,
    ]
  pentesten: [/security-solutions/penetration-testing, /services/cloud-security-pentesting]
  hvor lang tid tar en test:
    [/security-solutions/penetration-testing, /estimate, /faq, /news/scope-your-first-penetration-test]
  rapportmal: [/sample-report]
  M365: [/services/cloud-security-pentesting]
  språkmodeller: [/services/development]
  chatbot: [/services/development]
  brannmur: [/services/security-architecture, /news/segment-a-flat-network]
  tilgangsstyring: [/services/security-architecture]
  kvantesikker kryptering: [/case-studies/quantum-cryptography]
  industrielle styringssystemer: [/case-studies/smart-city-transformation]
  hvor sikre er vi: [/services/security-gap-assessment]
  kurs for ansatte: [/security-solutions/security-training]
  sikkerhetskultur: [/security-solutions/security-training]
  er vi omfattet av NIS2: [/compliance/check, /compliance/nis2]
  compliance: [/compliance, /security-solutions/compliance-support]
  informasjonskapslene: [/cookie-policy]
  hva koster en sikkerhetstest: [/estimate, /faq]
  betalingsbetingelser: [/terms-of-service, /supplier-facts]
  oppsigelsestid: [/terms-of-service, /faq]
  skatteattest: [/supplier-facts]
  databehandleravtalen: [/supplier-facts, /trust, /privacy-policy, /compliance/gdpr]
  hvem eier selskapet: [/supplier-facts, /about, /about-varde]
  kundereferanser: [/testimonials, /cases]
  kundehistorier: [/cases, /testimonials]
  høyskole: [/case-studies/cybersecurity-transformation]
  antall ansatte: [/about, /about-varde, /supplier-facts]
  grafisk profil: [/brand-assets]
  meld meg på nyhetsbrevet: [/news, /]
  lønn og goder:
    [
      /careers,
      /careers/cloud-security-engineer,
      /careers/compliance-adviser,
      /careers/detection-engineer,
      /careers/incident-response-lead,
      /careers/penetration-tester,
      /careers/senior-security-architect,
    ]
  åpen søknad: [/careers]
  stillingsannonse sikkerhetsarkitekt: [/careers/senior-security-architect, /careers]
  krav om løsepenger: [/incident, /security-solutions/incident-response]
  noen har tatt over e-posten min: [/incident, /security-solutions/incident-response]
  personopplysninger på avveie: [/incident, /compliance/gdpr]
  beredskapsavtale: [/security-solutions/incident-response]
  beredskapsøvelse: [/security-solutions/incident-response, /security-solutions/security-training]
  MDR: [/security-solutions/security-monitoring, /services/endpoint-protection]
  oppdage angrep: [/security-solutions/security-monitoring, /services/endpoint-protection]
  overvåke nettverket vårt: [/security-solutions/security-monitoring]
  Intune: [/services/endpoint-protection]
  endpoint protection: [/services/endpoint-protection]
  sikkerhetsoppdateringer: [/services/vulnerability-management]
  vulnerability scan: [/security-solutions/vulnerability-assessment, /services/vulnerability-management]
  teste nettsiden vår: [/security-solutions/penetration-testing, /services/cloud-security-pentesting]
  sosial manipulering: [/security-solutions/security-training, /security-solutions/penetration-testing]
  test av internt nettverk: [/security-solutions/penetration-testing]
  flytte til skyen: [/case-studies/cloud-infrastructure, /services/cloud-security-pentesting]
  trygg bruk av Copilot: [/services/development]
  KI-forordningen: [/services/development]
  tofaktor: [/news/passkeys-without-lockouts, /services/security-architecture]
  totrinnsbekreftelse: [/news/passkeys-without-lockouts, /services/security-architecture]
  ROS-analyse: [/services/security-gap-assessment, /security-solutions/compliance-support]
  opplæring av styret: [/security-solutions/security-training]
  styringssystem for informasjonssikkerhet: [/compliance/iso-27001, /security-solutions/compliance-support]
  slette opplysningene mine: [/privacy-policy]
  melde fra om en sårbarhet hos dere: [/trust]
  hva tar dere betalt: [/estimate, /faq]
  kostnadsoverslag: [/estimate]
  fakturaadresse: [/supplier-facts]
  EHF faktura: [/supplier-facts]
  lagres dataene i Norge: [/trust, /supplier-facts, /privacy-policy, /faq]
  taushetserklæring: [/faq, /supplier-facts, /trust, /terms-of-service]
  hva sier kundene: [/testimonials]
  tidligere oppdrag: [/cases, /other-projects, /testimonials]
  kommuner: [/case-studies/smart-city-transformation]
  hvem er dere: [/about, /about-varde]
  hvor holder dere til: [/contact, /about, /about-varde]
  avtale et møte: [/contact]
  fagartikler: [/news]
  aktuelt: [/news]
  jobbe hos dere: [/careers]
  jobb som pentester: [/careers/penetration-tester, /careers]
  nyutdannet: [/careers]
  datainnbrudd: [/incident, /security-solutions/incident-response]
  trykket på en falsk lenke: [/incident, /security-solutions/incident-response]
  akutt hjelp nå: [/incident, /security-solutions/incident-response]
  direktørsvindel: [/incident, /security-solutions/security-training, /security-solutions/incident-response]
  gjenoppretting etter angrep: [/news/backups-that-survive-ransomware, /security-solutions/incident-response, /incident]
  døgnovervåkning: [/security-solutions/security-monitoring]
  Splunk: [/security-solutions/security-monitoring]
  antivirusprogram: [/services/endpoint-protection]
  klientsikkerhet: [/services/endpoint-protection]
  ukjente enheter på nettet: [/news/devices-your-edr-has-never-seen, /services/endpoint-protection]
  prioritere sårbarheter: [/services/vulnerability-management, /news/reading-a-scan-with-4000-findings]
  sikkerhetshull:
    [
      /security-solutions/vulnerability-assessment,
      /services/vulnerability-management,
      /security-solutions/penetration-testing,
    ]
  sikkerhetstesting av webapplikasjoner: [/security-solutions/penetration-testing, /services/cloud-security-pentesting]
  kan dere prøve å hacke oss: [/security-solutions/penetration-testing, /services/cloud-security-pentesting]
  omfanget av testen: [/news/scope-your-first-penetration-test, /estimate, /security-solutions/penetration-testing]
  skytjenester: [/services/cloud-security-pentesting]
  cloud security: [/services/cloud-security-pentesting]
  AI-sikkerhet: [/services/development]
  maskinlæring: [/services/development, /case-studies/ai-predictive-analytics]
  nulltillit: [/services/security-architecture]
  logge inn uten passord: [/news/passkeys-without-lockouts]
  sikkerhetsdesign: [/services/security-architecture]
  vann og avløp: [/case-studies/smart-city-transformation]
  NSMs grunnprinsipper: [/services/security-gap-assessment, /security-solutions/compliance-support, /compliance]
  sikkerhetsgjennomgang: [/services/security-gap-assessment]
  bli ISO-sertifisert: [/compliance/iso-27001, /security-solutions/compliance-support]
  lovkrav: [/compliance, /security-solutions/compliance-support]
  innleid sikkerhetssjef: [/security-solutions/compliance-support]
  hva tilbyr dere: [/services, /]
  hva ligger prisen på: [/estimate, /faq]
  rabatt: [/estimate, /faq, /contact]
  kunden krever pentest: [/security-solutions/penetration-testing, /faq]
  miljøsertifisering: [/supplier-facts]
  behandlingsprotokoll: [/compliance/gdpr, /security-solutions/compliance-support]
  krav til leverandører: [/news/nis2-for-norwegian-suppliers, /compliance/nis2]
  ID-tyveri: [/incident]
  utro tjener: [/incident, /security-solutions/incident-response]
  sikkerhetshendelse: [/incident, /security-solutions/incident-response]
  lære opp de ansatte: [/security-solutions/security-training]
  skann av IP-adresser: [/security-solutions/vulnerability-assessment, /services/vulnerability-management]
  sjekke brannmuren:
    [
      /security-solutions/penetration-testing,
      /services/security-architecture,
      /security-solutions/vulnerability-assessment,
      /news/segment-a-flat-network,
    ]
  kvantedatamaskiner: [/case-studies/quantum-cryptography]
  virusprogram: [/services/endpoint-protection]
  passordhåndtering: [/news/passkeys-without-lockouts]
  bacheloroppgave: [/careers]
  samarbeidspartnere: [/about, /supplier-facts, /about-varde]
  klage: [/contact]
  små bedrifter: [/faq, /services, /]
  når kan dere starte: [/faq, /contact]
  jobber dere i Trondheim: [/faq, /contact]
  IKT-forskriften: [/compliance, /security-solutions/compliance-support]
  når trer NIS2 i kraft: [/compliance/nis2, /news/nis2-for-norwegian-suppliers, /compliance/check]
  mistenkelig innlogging: [/incident, /security-solutions/security-monitoring]
  sikkerhetsbrudd: [/incident, /security-solutions/incident-response, /compliance/gdpr]
  nettverksovervåking: [/security-solutions/security-monitoring]
  e-postsikkerhet:
    [
      /security-solutions/security-training,
      /security-solutions/security-monitoring,
      /services/cloud-security-pentesting,
    ]
  holde systemene oppdatert: [/services/vulnerability-management]
  applikasjonstest: [/security-solutions/penetration-testing]
  sikker utvikling:
    [
      /security-solutions/security-training,
      /security-solutions/penetration-testing,
      /services/cloud-security-pentesting,
    ]
  sikkerhetskopier i skyen: [/news/backups-that-survive-ransomware]
  trusselvurdering: [/services/security-gap-assessment, /services/security-architecture]
  jobbintervju:
    [
      /careers,
      /careers/cloud-security-engineer,
      /careers/compliance-adviser,
      /careers/detection-engineer,
      /careers/incident-response-lead,
      /careers/penetration-tester,
      /careers/senior-security-architect,
    ]
  kontaktskjema: [/contact]
  månedspris: [/estimate, /faq, /security-solutions/security-monitoring, /services/endpoint-protection]
  leveringstid: [/faq, /estimate, /security-solutions/penetration-testing]
  etiske retningslinjer: [/supplier-facts, /about]
  hjelp med GDPR: [/security-solutions/compliance-support, /compliance/gdpr]
  serveren er tatt ned av hackere: [/incident, /security-solutions/incident-response]
  betalt til feil konto: [/incident]
  hvem skal varsles ved dataangrep: [/incident]
  vaktordning: [/security-solutions/security-monitoring, /security-solutions/incident-response]
  søppelpost: [/security-solutions/security-training]
  sikkerhetsquiz: [/security-solutions/security-training]
  websikkerhet: [/security-solutions/penetration-testing]
  Teams og SharePoint: [/services/cloud-security-pentesting, /services/development]
  mobilsikkerhet: [/services/endpoint-protection, /security-solutions/penetration-testing]
  IT-sikkerhetskonsulent: [/services, /about, /]
  deltidsjobb:
    [
      /careers,
      /careers/cloud-security-engineer,
      /careers/compliance-adviser,
      /careers/detection-engineer,
      /careers/incident-response-lead,
      /careers/penetration-tester,
      /careers/senior-security-architect,
    ]
  veiledere og guider: [/news, /compliance]
