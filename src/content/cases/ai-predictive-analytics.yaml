# yaml-language-server: $schema=../../../.generated/schemas/cases.json

order: 2
icon: heart-pulse
image:
  drawing: forecast
title:
  en: Forecasting readmissions without exposing patients
  no: Prognoser for reinnleggelse som skjermer pasienten
summary:
  en: A healthtech company's model worked, but no hospital would approve it. We rebuilt how patient data reaches it.
  no: Modellen til helseteknologiselskapet virket, men ingen sykehus ville godkjenne den. Vi la om veien pasientdataene tar.
keywords:
  en: AI security, health data, membership inference, pseudonymisation
  no: KI-sikkerhet, helseopplysninger, maskinlæring, pseudonymisering
client:
  en: A maker of planning software for hospitals
  no: En leverandør av planleggingsverktøy til sykehus
industry:
  en: Healthtech
  no: Helseteknologi
months: 14
teamSize: 18
budgetMillionUsd: 3.8
challenge:
  en: Training data had spread to laptops, and the model could reveal who had been a patient.
  no: Treningsdataene hadde spredt seg til bærbare PC-er, og modellen kunne røpe hvem som hadde vært pasient.
solution:
  en: A closed training environment for each hospital, fewer fields, and a privacy attack before every release.
  no: Et lukket treningsmiljø per sykehus, færre datafelt og en lekkasjetest før hver ny versjon.

problem:
  title:
    en: Nobody could say where the records were
    no: Ingen kunne si hvor journaldataene var
  body:
    en: |
      The company's model estimates which patients will be back in hospital within 30 days, so that a nurse can
      phone them first. The pilot had gone well. Then a hospital's data protection officer asked for a list of
      every copy of the training data, and three contracts stopped while the company tried to write one.

      We found 37 copies, in notebooks, on laptops and in a storage bucket named “temp”. The files were called
      anonymous because the national identity numbers were gone, yet postcode, age and admission date singled out
      most patients from small municipalities. The model leaked as well. Given one record from the training set
      and one from outside it, we could tell which was which 71% of the time.
    no: |
      Selskapets modell anslår hvilke pasienter som blir lagt inn igjen innen 30 dager, slik at en sykepleier kan
      ringe dem først. Piloten hadde gått bra. Så ba personvernombudet ved et sykehus om en liste over alle kopier
      av treningsdataene, og tre kontrakter ble liggende mens selskapet prøvde å lage den.

      Vi fant 37 kopier, i analyseverktøy, på bærbare PC-er og i et fillager som het «temp». Filene ble kalt anonyme
      fordi fødselsnumrene var fjernet, men postnummer, alder og innleggelsesdato pekte ut de fleste pasientene fra
      små kommuner. Modellen lakk også. Fikk vi én pasient fra treningssettet og én utenfra, kunne vi si hvem som
      var hvem i 71 % av forsøkene.

decisions:
  title:
    en: Four trade-offs between accuracy and privacy
    no: Fire avveininger mellom treffsikkerhet og personvern
  items:
    - title:
        en: One environment for each hospital
        no: Ett miljø per sykehus
      text:
        en: Each hospital gets its own model, trained on data encrypted with a key that the hospital can withdraw. We turned down federated learning, which needed servers inside every hospital and staff that none of them could spare.
        no: Hvert sykehus får sin egen modell, trent på data som er kryptert med en nøkkel sykehuset kan trekke tilbake. Føderert læring ble forkastet fordi det krevde servere på hvert sykehus og driftsfolk ingen av dem kunne avse.
    - title:
        en: Leave out the clinical notes
        no: Journalnotatene holdes utenfor
      text:
        en: Free text made the forecast slightly better, and the team wanted to keep it with names removed automatically. In our trial the filter let through phrases such as “the mayor's wife”, so the notes stay at the hospital.
        no: Fritekst ga litt bedre prognoser, og teamet ville beholde den og fjerne navnene automatisk. Da vi prøvde, slapp filteret gjennom uttrykk som «ordførerens kone», så notatene blir på sykehuset.
    - title:
        en: Synthetic data for development only
        no: Syntetiske data bare til utvikling
      text:
        en: Engineers write their code against invented patients and submit it to run on the real ones. Training on synthetic data too would have been simpler, but the resulting model missed the rare combinations of illness that matter most.
        no: Utviklerne skriver kode mot oppdiktede pasienter og sender den inn for kjøring på de ekte. Det hadde vært enklere å trene på syntetiske data også, men den modellen overså de sjeldne sykdomskombinasjonene som betyr mest.
    - title:
        en: Attack every release
        no: Hver versjon blir angrepet
      text:
        en: The pipeline repeats our attack and rejects a model that gives away too much. Differential privacy offered a stronger guarantee, but on data sets this small its noise made the forecast useless for the oldest patients.
        no: Byggeløypa gjentar angrepet vårt og avviser en modell som røper for mye. Differensielt personvern ville gitt en sterkere garanti, men i så små datasett gjorde støyen prognosen ubrukelig for de eldste pasientene.

outcome:
  title:
    en: Three approvals and a slightly weaker model
    no: Tre godkjenninger og en litt svakere modell
  body:
    en: |
      All three hospitals approved the service, the last in month 13. The list that the officer asked for is now
      generated from the storage configuration and fits on one page.

      The model pays for this. It finds 74 of every 100 readmissions, where the pilot found 77, and the company
      tells its customers so. We also misjudged the daily work. Our first design had a person approve every export,
      charts included, and the data scientists waited two days for a graph. They began taking screenshots. We lost
      six weeks rebuilding that step so that totals for large groups pass automatically. We should have sat beside
      them for a week before designing it.
    no: |
      Alle tre sykehusene godkjente tjenesten, det siste i måned 13. Listen ombudet ba om, lages nå automatisk fra
      lagringsoppsettet og får plass på én side.

      Det har kostet treffsikkerhet. Modellen finner 74 av 100 reinnleggelser, mot 77 i piloten, og det får kundene vite.
      Vi bommet dessuten på arbeidshverdagen. I det første designet måtte et menneske godkjenne all eksport, også
      diagrammer, og analytikerne ventet to dager på en graf. De begynte å ta skjermbilder. Vi mistet seks uker på å
      bygge om, slik at summer for store grupper slipper gjennom automatisk. Vi burde ha sittet en uke ved siden av
      dem før vi tegnet løsningen.

results:
  - value: "3"
    label:
      en: Copies of the training data
      no: Kopier av treningsdataene
    text:
      en: One for each hospital, down from 37.
      no: Én per sykehus, ned fra 37.
  - value:
      en: 52%
      no: 52 %
    label:
      en: Success rate of our attack
      no: Treffprosent for angrepet vårt
    text:
      en: It was 71%. Tossing a coin gives 50%.
      no: Før var det 71 %. Myntkast gir 50 %.
  - value: "46"
    label:
      en: Fields per patient
      no: Datafelt per pasient
    text:
      en: The pilot collected 212, most of them never used.
      no: Piloten samlet inn 212, og de fleste ble aldri brukt.
  - value:
      en: 5 weeks
      no: 5 uker
    label:
      en: For the last approval
      no: Til siste godkjenning
    text:
      en: From submitted documents to the hospital's signature.
      no: Fra dokumentene var sendt, til sykehuset signerte.

technologies:
  - Azure Machine Learning
  - Azure Key Vault
  - MLflow
  - HL7 FHIR
  - Adversarial Robustness Toolbox
  - Terraform

offerings:
  - development
  - compliance-support
evidence: ""
