# yaml-language-server: $schema=../../../.generated/schemas/pages.json

title:
  en: Services
  no: Tjenester
summary:
  en: "Architecture, vulnerability management, AI security, gap assessments, cloud testing and endpoint protection: what each covers and when you need it."
  no: "Arkitektur, sårbarhetshåndtering, KI-sikkerhet, gap-analyse, skysikkerhet og endepunktsikring: hva de dekker, og når dere trenger dem."
keywords:
  en: cybersecurity services, security consulting, managed security, security solutions
  no: sikkerhetstjenester, sikkerhetsrådgivning, sikkerhet som tjeneste, sikkerhetsløsninger

sections:
  - type: hero
    title:
      en: We design, test and keep watch
      no: Vi designer, tester og overvåker
    lead:
      en: Each service page says who the work is for, how long it takes, what you get and what is not included. If you are not sure what you need, start with the gap assessment.
      no: For hver tjeneste står det hvem den passer for, hvor lang tid den tar, hva dere får, og hva som ikke inngår. Er dere usikre på hva dere trenger, kan dere begynne med gap-analysen.

  - type: list
    of: services
    layout: hidden-title
    title:
      en: Services
      no: Tjenester

  - type: list
    id: solutions
    of: solutions
    tone: dark
    eyebrow:
      en: Solutions
      no: Løsninger
    title:
      en: Already know what you need?
      no: Vet dere allerede hva dere trenger?
    lead:
      en: Each service covers a whole field. A solution is one specific job, of the kind that a tender or an auditor asks for.
      no: Hver tjeneste dekker et helt fagfelt. En løsning er ett avgrenset oppdrag, slik det gjerne etterspørres i et anbud eller av en revisor.

  - type: list
    of: services
    style: details
    layout: hidden-title
    title:
      en: Each service in detail
      no: Mer om hver tjeneste
