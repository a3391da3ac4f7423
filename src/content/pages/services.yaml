# yaml-language-server: $schema=../../../.generated/schemas/pages/services.json

title:
  en: Services
  no: Tjenester
summary:
  en: "Architecture, vulnerability management, AI security, gap assessments, cloud testing and endpoint protection: what each covers and when you need it."
  no: "Arkitektur, sårbarhetshåndtering, KI-sikkerhet, gap-analyse, skysikkerhet og endepunktsikring: hva de dekker, og når dere trenger dem."
keywords:
  en: cybersecurity services, security consulting, managed security, security solutions
  no: sikkerhetstjenester, sikkerhetsrådgivning, sikkerhet som tjeneste, sikkerhetsløsninger

hero:
  title:
    en: Design it, test it, keep watch
    no: Vi designer, tester og holder vakt
  lead:
    en: Every page says who the work is for, how long it takes, what you are handed and what is left out. If you cannot tell which you need, begin with the gap assessment.
    no: På hver side står det hvem tjenesten passer for, hvor lang tid den tar, hva dere får, og hva som ikke er med. Er dere usikre, kan dere begynne med gap-analysen.

solutions:
  title:
    en: Already know what you need?
    no: Vet dere allerede hva dere trenger?
  lead:
    en: A service looks after a whole field. A solution is one named job, of the kind that a tender or an auditor asks for.
    no: En tjeneste dekker et helt fagfelt. En løsning er én bestemt jobb, av typen et anbud eller en revisor ber om.
