title:
  en: Case studies
  no: Kundehistorier
summary:
  en: "Security projects from start to finish: what we chose, what we turned down and what went wrong on the way."
  no: "Sikkerhetsprosjekter fra start til slutt: hva vi valgte, hva vi valgte bort, og hva som gikk galt underveis."
keywords:
  en: cybersecurity case studies, security projects, client work
  no: kundehistorier, sikkerhetsprosjekter, referanser, cybersikkerhet

sections:
  - type: hero
    title:
      en: What we chose, and what it cost
      no: Hva vi valgte, og hva det kostet
    lead:
      en: Each story describes the problem, the options we turned down and the part that did not go to plan.
      no: Vi forteller om problemet, løsningene vi valgte bort, og det som ikke gikk etter planen.

  - type: list
    of: cases
    style: details
    layout: hidden-title
    title:
      en: Cases
      no: Kundehistorier

  - type: action
    title:
      en: Have a problem like this?
      no: Har dere et lignende problem?
    lead:
      en: Describe it in a few lines. If we are not the right firm for the job, we will tell you.
      no: Beskriv det med noen få linjer. Er vi ikke de rette til jobben, sier vi fra.
    buttons:
      - label:
          en: Start a conversation
          no: Ta en prat med oss
        href: /contact
      - label:
          en: View our services
          no: Se tjenestene våre
        href: /services
