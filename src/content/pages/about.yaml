# yaml-language-server: $schema=../../../.generated/schemas/pages.json

title:
  en: About us
  no: Om oss
summary:
  en: Who we are, what we value, who leads the work, and why our logo is a beacon.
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
      en: We work for organisations that have a lot to protect and few people to do it. The people who lead the firm also do the work.
      no: Vi jobber for virksomheter som har mye å beskytte, men få folk til å gjøre det. Hos oss jobber lederne selv på oppdragene.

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
      drawing: beacons
    body:
      en: |
        For centuries, Norway's coast was guarded from its hilltops. On each one stood a stack of dry timber, within sight
        of the next. A watcher who saw hostile ships lit the stack, the next watcher did the same, and the warning
        travelled faster than anyone could row. Our logo shows one of those beacons.

        Lighting the fire was the easy part. Someone had to choose the right hill, keep the wood dry through years of
        peace and tell a raider from a fishing boat in poor light. Down on the farms, people had to know where to go
        when they saw it.

        We started the firm in Oslo in 2023 because we kept meeting organisations that had bought security tools and
        stopped there. They had built the beacon, but nobody was keeping watch. Logs were collected and never read. This
        year's test report listed the same weaknesses as last year's. The emergency plan named someone who had left.

        We do the part of the job that tools cannot do. We find out where an attack would come from, check that you would
        notice it, and rehearse what happens next. We work alongside your own engineers, because they will be there long
        after we have gone.
      no: |
        I flere hundre år ble norskekysten voktet fra fjelltoppene. På hver topp sto et bål av tørt tømmer klart, godt
        synlig fra den neste. Når vakten så fiendtlige skip, tente han på. Neste vakt gjorde det samme, og slik gikk
        varselet fortere enn noen kunne ro. Det er et slikt bål vi har i logoen.

        Å tenne bålet var det enkleste. Noen måtte velge riktig topp, holde veden tørr gjennom mange fredsår og se
        forskjell på hærskip og fiskebåt i skumringen. Nede på gårdene måtte folk vite hvor de skulle møte når bålet ble
        tent.

        Vi startet selskapet i Oslo i 2023 fordi vi stadig møtte virksomheter som hadde kjøpt sikkerhetsverktøy og latt
        det bli med det. Veden lå klar, men ingen holdt vakt. Logger ble samlet inn, men aldri lest. Årets testrapport
        viste de samme hullene som fjorårets. Kontaktpersonen i beredskapsplanen hadde sluttet.

        Vi gjør den jobben verktøyene ikke gjør. Vi finner ut hvor et angrep kan komme fra, sjekker at dere ville oppdaget
        det, og øver på det som skal skje etterpå. Vi gjør det sammen med deres egne folk, for det er de som blir igjen
        når oppdraget er over.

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
          en: A second consultant checks every report against the evidence. If they cannot confirm a finding, we rewrite it or take it out.
          no: Alle rapporter kvalitetssikres av en kollega. Hvis kollegaen ikke kan bekrefte et funn, skriver vi det om eller stryker det.
      - icon: users
        title:
          en: Collaboration
          no: Samarbeid
        text:
          en: We work in your ticket system and your code repository. Your engineers see a draft of the report before it goes to your board.
          no: Vi jobber rett i sakssystemet og kodebasen deres. Utviklerne får lese utkastet til rapporten før den går til styret.
      - icon: lightbulb
        title:
          en: Innovation
          no: Nyskaping
        text:
          en: When we have done a check by hand three times, we automate it. We try new tools on our own systems before we use them on yours.
          no: Har vi gjort samme sjekk manuelt tre ganger, automatiserer vi den. Nye verktøy prøver vi på egne systemer før vi bruker dem hos dere.
      - icon: globe
        title:
          en: Global Impact
          no: Nytte over landegrensene
        text:
          en: An attack tried in Oslo today is tried elsewhere tomorrow. So when one of our rules for detecting attacks could help others, we publish it as open source, without anything that could identify a client.
          no: Et angrep som prøves i Oslo i dag, prøves i et annet land i morgen. Når vi lager en regel for å oppdage angrep og andre kan ha nytte av den, deler vi den derfor som åpen kildekode. Først fjerner vi alt som kan spores til en kunde.

  - type: team
    id: team
    title:
      en: Who leads the work
      no: De som leder arbeidet
    lead:
      en: Three of our four consultants also lead the firm. One of them is always responsible for your project.
      no: Tre av de fire konsulentene våre utgjør ledelsen. Én av dem har alltid ansvaret for oppdraget deres.
    people: [ kari, ola, marte ]

  - type: logos
    id: partners
    title:
      en: Who we work with
      no: Dem vi samarbeider med
    lead:
      en: An incident needs more than engineers. We can bring in a lawyer, a forensics lab, spare servers and a press adviser.
      no: En hendelse krever mer enn teknikere. Vi kan hente inn advokat, dataetterforskere, reserveservere og en medierådgiver.
    evidence: ""
    items:
      - name: Eksempel Juss
        logo: partners/eksempel-juss.svg
      - name: Eksempel Lab
        logo: partners/eksempel-lab.svg
      - name: Eksempel Drift
        logo: partners/eksempel-drift.svg
      - name: Eksempel Presse
        logo: partners/eksempel-presse.svg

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
