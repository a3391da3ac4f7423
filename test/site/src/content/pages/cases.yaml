title:
  en: Case studies
  no: Kundehistorier
summary:
  en: "Security projects from start to finish: what we chose, what we turned down and what went wrong on the way."
  no: "Sikkerhetsprosjekter fra start til slutt: hva vi valgte, hva vi valgte bort, og hva som gikk galt underveis."
keywords:
  en: cybersecurity case studies, security projects, client work
  no: kundehistorier, sikkerhetsprosjekter, referanser, cybersikkerhet

hero:
  title:
    en: What we chose, and what it cost
    no: Hva vi valgte, og hva det kostet
  lead:
    en: Each story describes the problem, the options we turned down and the part that did not go to plan.
    no: Vi forteller om problemet, løsningene vi valgte bort, og det som ikke gikk etter planen.

teamNote:
  en: The team includes the client's own staff.
  no: Teamet omfatter kundens egne ansatte.
