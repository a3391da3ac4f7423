# yaml-language-server: $schema=../../../.generated/schemas/pages/cases.json

title:
  en: Case studies
  no: Kundehistorier
summary:
  en: "Security projects told through their decisions: what was chosen, what was turned down and what went wrong on the way."
  no: "Sikkerhetsprosjekter fortalt gjennom valgene: hva vi satset på, hva vi forkastet, og hva som gikk galt underveis."
keywords:
  en: cybersecurity case studies, security projects, client work
  no: kundehistorier, sikkerhetsprosjekter, referanser, cybersikkerhet

hero:
  title:
    en: What we chose, and what it cost
    no: Hva vi valgte, og hva det kostet
  lead:
    en: Each story gives the problem, the options we turned down and the part that did not go to plan. We leave out clients' names, because the stories describe their defences.
    no: Hver historie viser problemet, alternativene vi forkastet, og det som ikke gikk etter planen. Kundene er ikke navngitt, siden historiene beskriver hvordan de er sikret.

teamNote:
  en: The team includes the client's own staff. The budget covers the client's whole programme, of which our fee is one part.
  no: Teamet omfatter kundens egne ansatte. Budsjettet gjelder hele programmet hos kunden, og honoraret vårt er én del av det.
