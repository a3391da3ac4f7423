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
  no: En kommune kartla tilkoblede pumper, gatelys og sensorer og ga leverandørene én bevoktet inngang.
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
  en: Six departments had bought connected equipment, and each supplier had installed its own way in.
  no: Seks etater hadde kjøpt nettilkoblet utstyr, og hver leverandør hadde laget sin egen vei inn.
solution:
  en: One inventory, one gateway for suppliers, and a rehearsed way to run the water by hand.
  no: Én utstyrsoversikt, én inngang for leverandører og en innøvd plan for å styre vannet manuelt.

problem:
  title:
    en: A pumping station with a public login page
    no: En pumpestasjon med åpen innloggingsside
  body:
    en: |
      A resident wrote to the mayor to say that the control panel of a sewage pumping station was on the internet.
      The IT department had never heard of it. A contractor had fitted a mobile router years earlier to save
      himself the drive, and the subscription was still being paid.

      Ten years of smart-city projects had gone the same way. Water, roads, schools and care homes each bought what
      they needed, with remote support included. The municipality's register listed 2,600 connected devices. We
      found 4,100, along with 23 separate routes by which suppliers could reach them. Four belonged to firms whose
      contracts had ended. The council was about to connect everything to a shared data platform, and wanted to
      know first what could go wrong.
    no: |
      En innbygger skrev til ordføreren at styringspanelet til en avløpspumpestasjon lå åpent på internett. IT-avdelingen
      hadde aldri hørt om det. En entreprenør hadde satt inn en mobilruter flere år tidligere for å slippe kjøreturen,
      og abonnementet ble fortsatt betalt.

      Slik hadde det gått gjennom ti år med smartbyprosjekter. Vann, vei, skoler og sykehjem kjøpte hver for seg det
      de trengte, med fjernhjelp inkludert. Kommunens register viste 2 600 tilkoblede enheter. Vi fant 4 100, og 23
      ulike veier leverandørene kunne nå dem på. Fire tilhørte firmaer som ikke lenger hadde avtale. Kommunen
      skulle til å koble alt til en felles dataplattform og ville først vite hva som kunne gå galt.

decisions:
  title:
    en: Water first, parking last
    no: Vannet først, parkeringen sist
  items:
    - title:
        en: Listen, and read the invoices
        no: Lytt, og les fakturaene
      text:
        en: We built the inventory from mirrored traffic, site visits and the bills for SIM cards. A network scan would have been months quicker, but old controllers can freeze when probed, and it would have missed the mobile routers.
        no: Oversikten ble bygd på speilet trafikk, befaringer og regningene for SIM-kort. En nettverksskanning ville spart måneder, men gamle styringsenheter kan henge seg av slikt, og mobilruterne hadde den ikke funnet.
    - title:
        en: Rank by what residents would lose
        no: Prioriter etter hva innbyggerne mister
      text:
        en: Water and care-home alarms took the first year. Ranking by vulnerability score was rejected because it put 900 parking sensors on top, and the worst they can do is misreport a free space.
        no: Det første året gikk til vann og sykehjemsalarmer. Sortert etter sårbarhetsskår ville 900 parkeringssensorer havnet øverst, og det verste de kan gjøre, er å melde feil om en ledig plass.
    - title:
        en: One entrance for suppliers
        no: Én inngang for leverandørene
      text:
        en: The duty operator opens a recorded session for one named technician and one site. The waterworks wanted to ban remote access altogether, but its nearest controller specialist is a four-hour drive away.
        no: Driftsvakten åpner en økt for én navngitt tekniker og ett anlegg, og økten blir tatt opp. Vannverket ville forby all fjerntilgang, men nærmeste spesialist på styringen bor fire timers kjøring unna.
    - title:
        en: Readings go out, no commands come in
        no: Målinger ut, ingen kommandoer inn
      text:
        en: The data platform receives measurements through a one-way link. Its supplier offered control of everything from one screen, which would have let one stolen office account stop the pumps.
        no: Dataplattformen får målingene gjennom en enveisforbindelse. Leverandøren tilbød styring av alt fra én skjerm, men da kunne én stjålet kontorkonto ha stanset pumpene.

outcome:
  title:
    en: Twenty-two routes closed, one held open by a contract
    no: Tjueto veier er stengt, én er bundet av kontrakt
  body:
    en: |
      No control panel answers from the internet any more, and new equipment is bought on standard terms that cover
      updates and remote access. In month 20 the waterworks ran for two days with its control network disconnected.

      That was the second attempt. We stopped the first after five hours, because our plan relied on drawings that
      showed two valves since buried under asphalt. The street-lighting supplier also refused to use the gateway,
      and its contract has three years left. We fenced its equipment off and log what it does, but its own route in
      remains. Had we brought in the purchasing office at the start instead of in month nine, we would have caught
      that contract before it was renewed.
    no: |
      Ingen styringspaneler svarer lenger fra internett, og nytt utstyr kjøpes på faste vilkår om oppdateringer og
      fjerntilgang. I måned 20 gikk vannverket i to døgn med styringsnettet frakoblet.

      Det var andre forsøk. Det første avbrøt vi etter fem timer, fordi planen vår bygde på tegninger med to ventiler
      som siden var asfaltert over. Gatelysleverandøren nektet dessuten å bruke den nye inngangen, og kontrakten løper
      i tre år til. Vi har skilt ut utstyret og logger hva som skjer der, men leverandøren har fortsatt sin egen vei
      inn. Hadde vi tatt med innkjøpsavdelingen fra starten og ikke først i niende måned, ville vi ha fanget opp
      kontrakten før den ble fornyet.

results:
  - value:
      en: 4,100
      no: 4 100
    label:
      en: Devices with an owner
      no: Enheter med en eier
    text:
      en: That is 1,500 more than the register knew of.
      no: Det er 1 500 flere enn registeret kjente til.
  - value:
      en: 22 of 23
      no: 22 av 23
    label:
      en: Supplier routes closed
      no: Leverandørveier stengt
    text:
      en: The last goes when its contract ends.
      no: Den siste forsvinner når kontrakten går ut.
  - value: "0"
    label:
      en: Panels on the internet
      no: Styringspaneler på internett
    text:
      en: We found 17. An outside check now runs weekly.
      no: Vi fant 17. Nå sjekkes det utenfra hver uke.
  - value:
      en: 48 h
      no: 48 t
    label:
      en: Of water run by hand
      no: Med manuell drift av vannverket
    text:
      en: By the ordinary shifts, with normal pressure.
      no: Med vanlige vaktlag og normalt trykk.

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
