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

support:
  phoneHours:
    en: Monday to Friday, 09:00–18:00 Oslo time
    no: Mandag til fredag kl. 09.00–18.00
  emailReply:
    en: Any time, with a reply within 4 hours
    no: Hele døgnet, med svar innen 4 timer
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
