# yaml-language-server: $schema=../../.generated/schemas/company.json
# The firm's details. Every page, feed and sharing image takes them from here.

name: "{firm}"
languages: [en, no]
tagline:
  en: Cybersecurity consultancy, {city}
  no: Rådgivere i cybersikkerhet, {city}
origin: "{origin}"
email: "{email}"
phone: "{phone}"

# The law has the footer show these. Copy all five from the firm's entry at brreg.no.
legalName: "{firm}"
organisationNumber: 000 000 000
companyForm:
  en: TODO company form
  no: TODO organisasjonsform
register:
  en: Register of Business Enterprises
  no: Foretaksregisteret
vatRegistered: true

address:
  street: TODO street
  postalCode: TODO postcode
  city: "{city}"
  country:
    en: Norway
    no: Norge
  countryCode: NO

# You can add promises, support, incidentLine, social, figures, dayRate and supplierFacts: see docs/your-firm.md.

# When these details were last checked. security.txt expires a year later.
reviewed: "{today}"
