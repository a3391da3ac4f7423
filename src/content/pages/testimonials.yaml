# yaml-language-server: $schema=../../../.generated/schemas/pages/testimonials.json

title:
  en: Testimonials
  no: Kundeuttalelser
summary:
  en: Clients who ordered a test, rang the incident line or faced an auditor say what it was like to work with us.
  no: Kunder som har bestilt en test, ringt alarmtelefonen eller hatt revisjon, forteller hvordan det var å jobbe med oss.
keywords:
  en: client testimonials, client interviews, security consultancy references
  no: kundeuttalelser, kundeintervjuer, referanser, sikkerhetsrådgivning

sections:
  - type: hero
    title:
      en: What our clients say
      no: Dette sier kundene våre
    lead:
      en: These clients came to us for smaller jobs than those in our case studies. Few organisations want to be named when they talk about their weak spots, so we leave out surnames and company names.
      no: Disse kundene kom til oss med mindre oppdrag enn prosjektene i kundehistoriene. Få virksomheter vil stå fram når de forteller om egne svakheter, så vi har utelatt etternavn og firmanavn.

  - type: quotes
    style: details
    layout: hidden-title
    title:
      en: Testimonials
      no: Kundeuttalelser

  - type: list
    of: interviews
    tone: dark
    title:
      en: Interviews with clients
      no: Intervjuer med kunder
    lead:
      en: They tell us how the work went, how much of their own time it took and what we should have done better.
      no: De forteller hvordan arbeidet gikk, hvor mye tid de selv måtte bruke, og hva vi burde gjort bedre.

  - type: figures
    eyebrow:
      en: In figures
      no: Nøkkeltall
    items:
      - value:
          en: 98%
          no: 98 %
        label:
          en: Client satisfaction
          no: Kundetilfredshet
        evidence: ""
      - value: "5"
        label:
          en: Major projects completed
          no: Store prosjekter fullført
        evidence: ""
      - value: 5/5
        label:
          en: Average rating
          no: Gjennomsnittlig vurdering
        evidence: ""
      - value: 2+
        label:
          en: Years of 24/7 monitoring
          no: År med døgnovervåking
        evidence: ""

  - type: action
    title:
      en: Have a problem like this?
      no: Har dere et lignende problem?
    lead:
      en: Describe it in a few lines. If we are not the right firm for the job, we will tell you.
      no: Beskriv det med noen få linjer. Er vi ikke de rette til jobben, sier vi fra.
    buttons:
      - label:
          en: Talk to us
          no: Snakk med oss
        href: /contact
      - label:
          en: View our services
          no: Se tjenestene våre
        href: /services
