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

sections:
  - type: hero
    title:
      en: What we chose, and what it cost
      no: Hva vi valgte, og hva det kostet
    lead:
      en: Five of these projects are complete, and the sixth is in its last stage. Each story describes the problem, the options we ruled out and what did not go to plan. We don't name the clients, because the stories reveal how their systems are protected.
      no: Fem av prosjektene er fullført, og det sjette er i siste fase. Vi forteller om problemet, løsningene vi valgte bort, og det som ikke gikk etter planen. Vi navngir ikke kundene, siden historiene røper hvordan systemene deres er sikret.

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
