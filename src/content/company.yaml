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
tagline:
  en: Cybersecurity consultancy, Oslo
  no: Rådgivere i cybersikkerhet, Oslo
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
    en: Any time, with a reply within {replyTime}
    no: Hele døgnet, med svar innen {replyTime}
  evidence: ""

incidentLine:
  phone: +47 68 05 00 00
  hours:
    en: Around the clock, every day
    no: Hele døgnet, alle dager
  whoMayCall:
    en: Any organisation may call, client or not.
    no: Alle virksomheter kan ringe, også uten avtale.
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
  - value: "4"
    label:
      en: Consultants
      no: Konsulenter
    evidence: ""
  - value: 15+
    label:
      en: Locations served
      no: Steder vi har levert
    evidence: ""
  - value: "5"
    label:
      en: Projects delivered
      no: Leverte prosjekter
    evidence: ""
  - value:
      en: 98%
      no: 98 %
    label:
      en: Client satisfaction
      no: Kundetilfredshet
    evidence: ""

# When these details were last checked. security.txt expires a year later.
reviewed: 2026-12-01
