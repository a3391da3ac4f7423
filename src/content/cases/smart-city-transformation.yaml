# yaml-language-server: $schema=../../../.generated/schemas/cases.json

order: 5
icon: droplets
image:
  drawing: city
title:
  en: Finding out who can switch off a city's pumps
  no: Hvem kan slå av pumpene i byen?
summary:
  en: A municipality counted its connected pumps, lights and sensors, then gave its suppliers one guarded way in.
  no: En kommune kartla pumper, gatelys og sensorer på nett og ga leverandørene én sikret vei inn.
keywords:
  en: smart city security, operational technology, supplier access, municipality
  no: smartby, driftskontroll, OT-sikkerhet, leverandørtilgang, kommune
client:
  en: A Norwegian coastal municipality
  no: En norsk kystkommune
industry:
  en: Government
  no: Offentlig sektor
months: 24
teamSize: 20
budgetMillionUsd: 4.5
challenge:
  en: Six departments had bought connected equipment, and each supplier had set up its own remote access.
  no: Seks etater hadde kjøpt utstyr som var koblet til nett, og hver leverandør hadde satt opp sin egen fjerntilgang.
solution:
  en: We listed all the equipment, gave suppliers a single gateway and rehearsed running the water supply by hand.
  no: Vi kartla alt utstyret, ga leverandørene én felles inngang og øvde på å styre vannforsyningen manuelt.

results:
  - value:
      en: 4,100
      no: 4 100
    label:
      en: Devices with an owner
      no: Enheter med en eier
    text:
      en: That is 1,500 more than were in the register.
      no: Det er 1 500 flere enn det sto i registeret.
  - value:
      en: 22 of 23
      no: 22 av 23
    label:
      en: Supplier routes closed
      no: Fjerntilganger stengt
    text:
      en: The last one closes when its contract ends.
      no: Den siste forsvinner når kontrakten går ut.
  - value:
      en: "0"
      no: "0"
    label:
      en: Panels on the internet
      no: Styringspaneler på internett
    text:
      en: We found 17. A weekly scan from outside now looks for new ones.
      no: Vi fant 17. Nå leter en ukentlig skanning utenfra etter nye.
  - value:
      en: 48 h
      no: 48 t
    label:
      en: Running the waterworks by hand
      no: Manuell drift av vannverket
    text:
      en: The ordinary staff managed it, and water pressure stayed normal.
      no: De vanlige vaktlagene klarte det, med normalt vanntrykk.

technologies:
  - IEC 62443
  - Zeek
  - NetBox
  - Apache Guacamole
  - OPC UA
  - LoRaWAN

offerings:
  - vulnerability-assessment
  - vulnerability-management
evidence: ""

sections:
  - type: hero
    buttons:
      - label:
          en: Back to case studies
          no: Tilbake til kundehistoriene
        href: /cases
        style: link
        icon: undo-2
    note:
      en: The team includes the client's own staff. The budget is for the client's whole project, and our fee is only part of it.
      no: Teamet omfatter kundens egne ansatte. Budsjettet gjelder hele prosjektet hos kunden, og honoraret vårt er bare en del av det.

  - type: text
    layout: beside
    title:
      en: A pumping station was open to the internet
      no: En pumpestasjon lå åpen på internett
    body:
      en: |
        A resident wrote to the mayor to say that the control panel of a sewage pumping station was on the internet. The
        IT department had never heard of the panel. Years earlier, a contractor had fitted a mobile router to save
        himself the drive to the station, and the subscription was still being paid.

        Ten years of smart-city projects had gone the same way. The waterworks, the roads department, schools and care
        homes each bought what they needed, with remote support included. The municipality's register listed 2,600
        connected devices. We found 4,100, along with 23 separate routes by which suppliers could reach them. Four of
        those routes belonged to firms whose contracts had ended. The council was about to connect everything to a shared
        data platform, and wanted to know first what could go wrong.
      no: |
        En innbygger skrev til ordføreren at styringspanelet til en avløpspumpestasjon lå åpent på internett. IT-avdelingen
        hadde aldri hørt om det. En entreprenør hadde satt inn en mobilruter flere år tidligere for å slippe kjøreturen,
        og abonnementet ble fortsatt betalt.

        Slik hadde det gått gjennom ti år med smartbyprosjekter. Vannverket, veietaten, skolene og sykehjemmene kjøpte
        hver for seg det de trengte, med fjernhjelp inkludert. Kommunens register viste 2 600 tilkoblede enheter. Vi fant
        4 100, og i tillegg 23 ulike fjerntilganger for leverandører. Fire av dem tilhørte firmaer som ikke lenger hadde
        avtale. Kommunen skulle til å koble alt til en felles dataplattform og ville først vite hva som kunne gå galt.

  - type: points
    style: numbered
    layout: beside
    title:
      en: We secured water first and parking last
      no: Vi sikret vannforsyningen først og parkeringen sist
    items:
      - title:
          en: Find the devices without scanning
          no: Utstyret ble kartlagt uten skanning
        text:
          en: We built the inventory from a copy of the network traffic, site visits and the bills for SIM cards. A network scan would have been months quicker, but old control units can freeze when they are scanned. A scan would also have missed the mobile routers.
          no: Vi lyttet på nettverkstrafikken, dro på befaring og gikk gjennom regningene for SIM-kort. En nettverksskanning ville spart måneder, men gamle styringsenheter kan henge seg når de blir skannet. Skanningen ville heller ikke ha funnet mobilruterne.
      - title:
          en: Rank by what residents would lose
          no: Det viktigste for innbyggerne kom først
        text:
          en: We spent the first year on the water supply and care-home alarms. A ranking by technical severity would have put 900 parking sensors at the top, although the worst they can do is misreport a free space.
          no: Det første året gikk til vann og sykehjemsalarmer. Hadde vi sortert etter teknisk alvorlighetsgrad, ville 900 parkeringssensorer havnet øverst, og det verste de kan gjøre, er å melde feil om en ledig plass.
      - title:
          en: Give suppliers one way in
          no: Én inngang for leverandørene
        text:
          en: The operator on duty lets in one named technician to one site, and the session is recorded. The waterworks wanted to ban remote access altogether, but its nearest controller specialist is a four-hour drive away.
          no: Driftsvakten slipper én navngitt tekniker inn på ett anlegg, og det gjøres opptak av økten. Vannverket ville forby all fjerntilgang, men nærmeste spesialist på styringssystemet bor fire timers kjøring unna.
      - title:
          en: Let readings out, but no commands in
          no: Målinger slipper ut, men ingen kommandoer inn
        text:
          en: The data platform receives measurements through a one-way link. Its supplier offered control of everything from one screen. But then anyone who stole an office account could have stopped the pumps.
          no: Dataplattformen får målingene gjennom en enveisforbindelse. Leverandøren tilbød styring av alt fra én skjerm, men da hadde passordet til én kontoransatt vært nok til å stanse pumpene.

  - type: figures
    tone: dark
    title:
      en: Results
      no: Resultater

  - type: text
    layout: beside
    title:
      en: All but one of the suppliers' routes are closed
      no: Bare én av de gamle tilgangene står igjen
    body:
      en: |
        No control panel can be reached from the internet any more, and new equipment is bought on standard terms that
        cover updates and remote access. After 20 months, the staff ran the waterworks by hand for two days, with its
        control network disconnected.

        That exercise was our second attempt. We stopped the first after five hours, because our plan relied on two
        valves that were on the drawings but had since been buried under asphalt.

        The street-lighting supplier refused to use the gateway, and its contract has three years left. We have isolated
        its equipment and log what happens there, but the supplier still has its own way in. If we had involved the
        purchasing office from the start, instead of after nine months, we would have caught that contract before it was
        renewed.
      no: |
        Ingen styringspaneler kan lenger nås fra internett, og ved nye innkjøp stiller kommunen faste krav til
        oppdateringer og fjerntilgang. Etter 20 måneder ble vannverket drevet manuelt i to døgn, med styringsnettet
        frakoblet.

        Øvelsen lyktes først på andre forsøk. Det første avbrøt vi etter fem timer, fordi to ventiler vi hadde funnet på
        tegningene, viste seg å ligge under asfalten.

        Leverandøren av gatelys nektet å bruke den nye inngangen, og kontrakten løper i tre år til. Vi har skilt ut
        utstyret og logger hva som skjer der, men leverandøren har fortsatt sin egen vei inn. Hadde vi tatt med
        innkjøpsavdelingen fra starten og ikke først etter ni måneder, ville vi ha fanget opp kontrakten før den ble
        fornyet.

  - type: tags
    layout: half
    title:
      en: Technologies
      no: Teknologi

  - type: list
    of: related
    layout: half
    title:
      en: Services used
      no: Tjenester i oppdraget

  - type: action
    title:
      en: Have a problem like this?
      no: Har dere et lignende problem?
    lead:
      en: Describe it in a few lines. If we are not the right firm for the job, we will tell you.
      no: Beskriv det med noen få linjer. Er vi ikke de rette til jobben, sier vi fra.
    buttons:
      - label:
          en: Start a project
          no: Start et prosjekt
        href: /contact
      - label:
          en: View more case studies
          no: Se flere kundehistorier
        href: /cases
