# The facts themselves are in company.yaml, under supplierFacts.

title:
  en: Supplier facts
  no: Leverandørfakta
summary:
  en: What a purchasing department asks about {firm}, on one page that you can print and pass on.
  no: Det innkjøpsavdelingen spør om når dere vurderer {firm}, samlet på én side dere kan skrive ut og sende videre.
keywords:
  en: supplier, vendor assessment, procurement, due diligence, organisation number, ownership, insurance, certifications, subprocessors, DPA, NDA
  no: leverandørvurdering, innkjøp, anskaffelse, organisasjonsnummer, eiere, forsikring, sertifisering, underleverandører, databehandleravtale, taushetserklæring

sections:
  - type: hero
    title:
      en: Facts about us as a supplier
      no: Fakta om oss som leverandør
    lead:
      en: Here are the answers that your purchasing department needs, on one sheet.
      no: Her er svarene innkjøpsavdelingen trenger, på ett ark.
    showsPrintButton: true
    buttons:
      - label:
          en: Ask for documents
          no: Be om dokumentasjon
        href: '#contact'

  - type: supplier-facts
    groups:
      company:
        icon: building
        title:
          en: The company
          no: Selskapet
      assurance:
        icon: umbrella
        title:
          en: Insurance and staff
          no: Forsikring og ansatte
      data:
        icon: database
        title:
          en: Your data
          no: Dataene deres
      contract:
        icon: signature
        title:
          en: The contract
          no: Avtalen
      confidential:
        icon: mail
        title:
          en: Confidential material
          no: Fortrolig materiale

  - type: form
    title:
      en: Need more documents?
      no: Trenger dere mer dokumentasjon?
    lead:
      en: Tell us what your purchasing department needs, and by when.
      no: Fortell oss hva innkjøpsavdelingen trenger, og når fristen er.
