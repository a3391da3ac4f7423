title:
  en: About us
  no: Om oss
summary:
  en: Who we are, what we value, who leads the work, and why a small Oslo security firm has a beacon for its logo.
  no: Hvem vi er, hva vi står for, hvem som leder arbeidet, og hvorfor vi har et varselbål i logoen.
keywords:
  en: about {firm}, security consultants, Oslo, leadership, values
  no: om {firm}, sikkerhetsrådgivere, Oslo, ledelse, verdier

sections:
  - type: hero
    title:
      en: A small team that knows your systems
      no: Et lite team som kjenner systemene deres
    lead:
      en: We work for organisations that have a lot to protect and few people to do it.
      no: Vi jobber for virksomheter som har mye å beskytte, men få folk til å gjøre det.

  - type: figures
    tone: dark
    eyebrow:
      en: In figures
      no: Nøkkeltall

  - type: text
    layout: beside
    title:
      en: Why our logo is a beacon
      no: Derfor har vi et bål i logoen
    image:
      drawing: terrain
    body:
      en: For centuries, Norway's coast was guarded from its hilltops.
      no: I flere hundre år ble norskekysten voktet fra fjelltoppene.

  - type: points
    tone: dark
    title:
      en: What we value
      no: Dette står vi for
    lead:
      en: Any firm can list these four values. Here is what they mean in our daily work.
      no: Alle kan skrive slike ord på veggen. Her er hva de betyr i praksis.
    items:
      - icon: badge-check
        title:
          en: Excellence
          no: Faglig kvalitet
        text:
          en: A second consultant checks every report against the evidence.
          no: Alle rapporter kvalitetssikres av en kollega.
      - icon: users
        title:
          en: Collaboration
          no: Samarbeid
        text:
          en: We work in your ticket system and your code repository.
          no: Vi jobber rett i sakssystemet og kodebasen deres.

  - type: team
    id: team
    title:
      en: Who leads the work
      no: De som leder arbeidet
    lead:
      en: One of these three is responsible for every project we take on.
      no: Det er alltid én av disse tre som har ansvaret for oppdraget.
    people: [ kari, ola ]

  - type: action
    title:
      en: Tell us what you need to protect
      no: Fortell oss hva dere må beskytte
    lead:
      en: Describe it in a few lines. If we are not the right firm for the job, we will tell you.
      no: Beskriv det med noen få linjer. Er vi ikke de rette til jobben, sier vi fra.
    buttons:
      - label:
          en: Talk to us
          no: Snakk med oss
        href: /contact
      - href: /about-{slug}
