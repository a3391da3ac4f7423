# yaml-language-server: $schema=../../.generated/schemas/company.json
# The firm's details. Every page, logo, feed and sharing image takes them from here.

name: Varde
legalName: Varde AS
companyForm:
  en: Limited company (AS)
  no: Aksjeselskap
register:
  en: Register of Business Enterprises
  no: Foretaksregisteret
organisationNumber: 000 000 000
vatRegistered: true
founded: 2023
copyrightFrom: 2024
tagline:
  en: Cybersecurity consultancy, Oslo
  no: Rådgivere i cybersikkerhet, Oslo
description:
  en: Security design, testing and monitoring, from Oslo.
  no: Sikkerhetsarkitektur, testing og overvåking, levert fra Oslo.
origin: https://varde.example
email: info@varde.example
securityEmail: security@varde.example
phone: +47 68 05 00 00

# Each promise stands here only. Any text can hold its name in braces, such as {replyTime}.
promises:
  replyTime: # To an enquiry or an email
    en: 4 hours
    no: 4 timer
  firstCall: # The length of the free first conversation
    en: half an hour
    no: en halvtime
  retainerResponse: # Until work on an incident starts, for a client with a retainer
    en: one hour
    no: én time
  testLeadTime: # From signing until a penetration test starts
    en: 3–4 weeks
    no: 3–4 uker
  testTime: # From the start of a test of one application or network until its report
    en: 2–3 weeks
    no: 2–3 uker
  retestWindow: # From the report until the last day for the included retest
    en: 90 days
    no: 90 dager
  findingsRetention: # From the retest until the findings are deleted
    en: 90 days
    no: 90 dager
  smallAssessmentTime:
    en: 2–4 weeks
    no: 2–4 uker
  gapAssessmentTime:
    en: 4–8 weeks
    no: 4–8 uker
  transformationTime:
    en: 6–18 months
    no: 6–18 måneder
  paymentTerms: # From an invoice until it is due
    en: 30–60 days
    no: 30–60 dager
  noticePeriod: # To end a running service
    en: three months
    no: tre måneder
  onCallRota: # The most that an employee is on call
    en: one week in four
    no: hver fjerde uke
  evidence: ""

support:
  phoneHours:
    en: Monday to Friday, 09:00–18:00 Oslo time
    no: Mandag til fredag kl. 09.00–18.00
  emailReply:
    en: Write at any time, and we reply within {replyTime}
    no: Skriv når som helst, så svarer vi innen {replyTime}
  evidence: ""

# Delete this if nobody answers outside office hours.
incidentLine:
  phone: +47 68 05 00 00
  hours:
    en: Around the clock, every day
    no: Hele døgnet, alle dager
  whoMayCall:
    en: Any organisation can call. You don't have to be a client.
    no: Alle virksomheter kan ringe. Dere trenger ikke være kunde hos oss.
  evidence: ""

address:
  street: Eksempelgata 1
  postalCode: "0160"
  city: Oslo
  country:
    en: Norway
    no: Norge
  countryCode: NO

# Delete a line to take that network out of the footer.
social:
  linkedin: https://www.linkedin.com/
  x: https://x.com/
  github: https://github.com/
  substack: https://substack.com/

figures:
  - value:
      en: "4"
      no: "4"
    label:
      en: Consultants
      no: Konsulenter
    evidence: ""
  - value:
      en: 15+
      no: 15+
    label:
      en: Countries with client locations
      no: Land der kundene holder til
    evidence: ""
  - value:
      en: "5"
      no: "5"
    label:
      en: Major projects completed
      no: Store prosjekter fullført
    evidence: ""
  - value:
      en: 98%
      no: 98 %
    label:
      en: Client satisfaction
      no: Kundetilfredshet
    evidence: ""

# One tester day, without VAT. Delete this, and /estimate gives days and weeks but no price.
dayRate:
  kroner: 16000
  evidence: ""

# The rows of /supplier-facts. Delete any that you cannot state. You can also add `certifications`,
# written like `insurance`, and `encryptionKey`, with `href`, `fingerprint` and `evidence`.
supplierFacts:
  ownership:
    text:
      en: The firm is wholly owned by consultants who work in it. It is not part of a group, and no product vendor has a stake.
      no: Selskapet er heleid av konsulenter som jobber her. Vi inngår ikke i noe konsern, og ingen produktleverandør har eierandeler.
    evidence: ""
  insurance:
    text:
      en: We have professional liability insurance of 10 million kroner per claim. It also covers damage caused by testing.
      no: Vi har profesjonsansvarsforsikring på 10 millioner kroner per skadetilfelle. Den dekker også skade som oppstår under testing.
    evidence: ""
  staffVetting:
    text:
      en: We check identity, education and references before we hire. Everyone signs a confidentiality agreement, and our proposal names those who will do the work.
      no: Vi kontrollerer identitet, utdanning og referanser før ansettelse. Alle signerer taushetserklæring, og i tilbudet står navnet på dem som skal gjøre jobben.
    evidence: ""
  dataLocation:
    text:
      en: Reports, findings and working files are stored encrypted in the EEA. Only the consultants on your project can open them.
      no: Rapporter, funn og arbeidsfiler lagres kryptert i EØS. Bare konsulentene på oppdraget kan åpne dem.
    evidence: ""
  dataRetention:
    text:
      en: Test findings are deleted {findingsRetention} after the retest. Other project files are returned or deleted when the contract ends. The [privacy policy](/privacy-policy) covers enquiries.
      no: Funn fra tester slettes {findingsRetention} etter retesten. Andre oppdragsfiler leveres tilbake eller slettes når avtalen opphører. For henvendelser gjelder [personvernerklæringen](/privacy-policy).
    evidence: ""
  # The privacy policy names the same suppliers, so change the two together.
  subprocessors:
    items:
      - name:
          en: Cloudflare, Inc.
          no: Cloudflare, Inc.
        purpose:
          en: Runs this website and stores enquiries, but no project files.
          no: Drifter nettstedet og lagrer henvendelser, men ingen oppdragsfiler.
        location:
          en: A US company, with our database in the EU.
          no: Amerikansk selskap, med databasen vår i EU.
      - name:
          en: Our email, chat and file provider
          no: Leverandøren vår av e-post, chat og fillagring
        purpose:
          en: Holds correspondence and the encrypted project files.
          no: Oppbevarer korrespondanse og de krypterte oppdragsfilene.
        location:
          en: Stored in the EEA.
          no: Lagres i EØS.
      - name:
          en: Our newsletter provider
          no: Leverandøren vår av nyhetsbrev
        purpose:
          en: Holds only the list of subscribers.
          no: Har bare listen over abonnenter.
        location:
          en: Stored in the EEA.
          no: Lagres i EØS.
      - name:
          en: Our CRM provider
          no: Leverandøren vår av CRM
        purpose:
          en: May get a copy of what you send in our forms.
          no: Kan få en kopi av det dere sender i skjemaene.
        location:
          en: Stored in the EEA.
          no: Lagres i EØS.
    evidence: ""
  contractTerms:
    text:
      en: We work under our own agreement, yours, or the Norwegian government's standard agreements (SSA). Norwegian law applies. We sign a data processing agreement before we handle personal data. Ongoing services have a notice period of {noticePeriod}, or run for a year at a time.
      no: Vi kan bruke vår egen avtale, kundens avtale eller Statens standardavtaler (SSA). Norsk rett gjelder. Vi inngår databehandleravtale før vi behandler personopplysninger. Løpende tjenester har en oppsigelsestid på {noticePeriod} eller avtales for ett år om gangen.
    evidence: ""
  payment:
    text:
      en: Invoices are due in {paymentTerms}, as agreed in the contract. Tests and assessments have a fixed price.
      no: Betalingsfristen er {paymentTerms}, etter avtale. Tester og kartlegginger har fastpris.
    evidence: ""
  confidentialChannel:
    text:
      en: Do not send confidential material through the form or by ordinary email. Call {phone}, or write to {securityEmail} without the details. We sign a confidentiality agreement and send you a link for encrypted upload.
      no: Ikke send fortrolig materiale i skjemaet eller på vanlig e-post. Ring {phone}, eller skriv til {securityEmail} uten å ta med detaljene. Vi signerer en taushetserklæring og sender dere en lenke for kryptert opplasting.
    evidence: ""

# When these details were last checked. /supplier-facts shows the date, and security.txt expires a year later.
reviewed: 2026-12-01
