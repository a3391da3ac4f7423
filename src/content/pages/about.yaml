# yaml-language-server: $schema=../../../.generated/schemas/pages/about.json

title:
  en: About us
  no: Om oss
summary:
  en: Why a small Oslo security firm has a hilltop beacon for its mark, what it values and who leads the work.
  no: Hvorfor et lite sikkerhetsselskap i Oslo har et varselbål som merke, hva vi står for, og hvem som leder arbeidet.
keywords:
  en: about {firm}, security consultants, Oslo, leadership, values
  no: om {firm}, sikkerhetsrådgivere, Oslo, ledelse, verdier

hero:
  title:
    en: Few enough to know your systems by name
    no: Vi er så få at vi kjenner systemene deres ved navn
  lead:
    en: We work for organisations that have a lot to protect and few people to do it. The people who lead the firm also do the work.
    no: Vi jobber for virksomheter som har mye å beskytte, men få folk til å gjøre det. De som leder selskapet, står også i oppdragene.

story:
  title:
    en: A fire on the next hill
    no: Et bål på neste topp
  image:
    drawing: beacons
  body:
    en: |
      For centuries, Norway's coast was guarded from its hilltops. Dry timber stood stacked on each, within sight of
      the next. A watcher who saw hostile ships lit the pile, the next watcher lit theirs, and the warning travelled
      faster than anyone could row. That beacon is our mark.

      The fire was the easy part. Someone had to choose the right hill, keep the wood dry through years of peace and
      tell a raider from a fishing boat in poor light. Down on the farms, people had to know where to go when they saw it.

      We started the firm in Oslo in 2023 because we kept meeting organisations that had bought the firewood and
      nothing else. Logs were collected and never read. Last year's test report listed the same holes as this year's.
      The emergency plan named someone who had left.

      So we take on the rest: working out where an attack would come from, checking that you would see it, and
      rehearsing what happens next. We do it beside your own engineers, since they will be there long after we have gone.
    no: |
      I flere hundre år ble norskekysten voktet fra fjelltoppene. På hver av dem sto tørt tømmer reist, godt synlig
      fra den neste. Vakten som så fiendtlige skip, tente på, neste vakt gjorde det samme, og budet gikk fortere enn
      noen kunne ro. Dette varselbålet er merket vårt.

      Å tenne var det enkleste. Noen måtte velge riktig topp, holde veden tørr gjennom mange fredsår og se forskjell
      på hærskip og fiskebåt i skumringen. Nede på gårdene måtte folk vite hvor de skulle møte når det brant.

      Vi startet selskapet i Oslo i 2023 fordi vi stadig møtte virksomheter som hadde kjøpt veden og stoppet der.
      Logger ble samlet inn, men aldri lest. Årets testrapport viste de samme hullene som fjorårets.
      Beredskapsplanen pekte på en som hadde sluttet.

      Derfor tar vi oss av resten: Vi finner ut hvor et angrep vil komme fra, sjekker at dere ville sett det, og øver
      på det som skal skje etterpå. Det gjør vi sammen med deres egne folk, for de skal være der lenge etter at vi har gått.

values:
  title:
    en: What we value
    no: Dette står vi for
  lead:
    en: Any firm can list these four values. Here is what each commits us to.
    no: Alle kan skrive slike ord på veggen. Hos oss betyr de dette.
  items:
    - icon: badge-check
      title:
        en: Excellence
        no: Faglig kvalitet
      text:
        en: A second consultant reads every report against the evidence. A finding that they cannot confirm is rewritten or dropped.
        no: En kollega leser hver rapport opp mot bevisene. Funn som ikke lar seg bekrefte, blir skrevet om eller strøket.
    - icon: users
      title:
        en: Collaboration
        no: Samarbeid
      text:
        en: We work in your ticket system and your repository. Your engineers see the draft before your board does.
        no: Vi jobber i sakssystemet og kodelageret deres. Utviklerne får se utkastet før styret gjør det.
    - icon: lightbulb
      title:
        en: Innovation
        no: Nyskaping
      text:
        en: A check that we have done by hand three times becomes a script. New tools run on our own systems before they come near yours.
        no: En sjekk vi har gjort for hånd tre ganger, blir til et skript. Nye verktøy prøver vi på egne systemer før de slipper til hos dere.
    - icon: globe
      title:
        en: Global Impact
        no: Nytte over landegrensene
      text:
        en: An attack tried in Oslo today is tried elsewhere tomorrow. We share detection rules as open source, with nothing in them that points to a client.
        no: Et angrep som prøves i Oslo i dag, prøves i et annet land i morgen. Vi deler deteksjonsregler som åpen kildekode, uten noe som kan spores til en kunde.

leaders:
  title:
    en: Who leads the work
    no: De som leder arbeidet
  lead:
    en: One of these three answers for each engagement.
    no: Hvert oppdrag har én av disse tre som ansvarlig.
  items:
    - name: Kari Nordmann
      role:
        en: Managing director and lead architect
        no: Daglig leder og sjefarkitekt
      bio:
        en: Kari ran networks and identity systems before she began designing them. She leads the architecture and compliance work, and asks of every drawing who will operate it.
        no: Kari driftet nettverk og identitetsløsninger før hun begynte å tegne dem. Hun leder arbeidet med arkitektur og etterlevelse, og spør alltid hvem som skal drifte det som står på tegningen.
      evidence: ""
    - name: Ola Nordmann
      role:
        en: Head of security testing
        no: Leder for sikkerhetstesting
      bio:
        en: Ola was a backend developer until he found other people's bugs more interesting than his own. He leads our testing, and his findings often come with the corrected code.
        no: Ola var utvikler til han oppdaget at andres feil var mer spennende enn hans egne. Han leder testarbeidet, og funnene hans kommer ofte med ferdig rettet kode.
      evidence: ""
    - name: Marte Kirkerud
      role:
        en: Head of monitoring and response
        no: Leder for overvåking og beredskap
      bio:
        en: Marte learnt the trade on night shifts in an operations centre. She decides which alerts may wake someone, and takes her own turn on the rota.
        no: Marte lærte faget på nattevakt i et driftssenter. Hun bestemmer hvilke alarmer som får vekke noen, og går vakter selv.
      evidence: ""
