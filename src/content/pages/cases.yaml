# yaml-language-server: $schema=../../../.generated/schemas/pages/cases.json

title:
  en: Case studies
  no: Kundehistorier
summary:
  en: "Our major security projects: what we chose, what we ruled out and what went wrong on the way."
  no: "De store sikkerhetsprosjektene våre: hva vi valgte, hva vi valgte bort, og hva som gikk galt underveis."
keywords:
  en: cybersecurity case studies, security projects, client work
  no: kundehistorier, sikkerhetsprosjekter, referanser, cybersikkerhet

hero:
  title:
    en: What we chose, and what it cost
    no: Hva vi valgte, og hva det kostet
  lead:
    en: Five of these projects are complete, and the sixth is in its last stage. Each story describes the problem, the options we ruled out and what did not go to plan. We don't name the clients, because the stories reveal how their systems are protected.
    no: Fem av prosjektene er fullført, og det sjette er i siste fase. Vi forteller om problemet, løsningene vi valgte bort, og det som ikke gikk etter planen. Vi navngir ikke kundene, siden historiene røper hvordan systemene deres er sikret.

teamNote:
  en: The team includes the client's own staff. The budget is for the client's whole project, and our fee is only part of it.
  no: Teamet omfatter kundens egne ansatte. Budsjettet gjelder hele prosjektet hos kunden, og honoraret vårt er bare en del av det.
