# yaml-language-server: $schema=../../../.generated/schemas/cases.json

order: 2
icon: heart-pulse
image:
  drawing: forecast
title:
  en: Forecasting readmissions without exposing patients
  no: KI-prognoser som ikke røper hvem pasienten er
summary:
  en: A healthtech company's model worked, but no hospital would approve it. We changed how the company handles patient data.
  no: Modellen virket, men ingen sykehus ville godkjenne den. Vi la om måten selskapet håndterer pasientdata på.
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
  en: We gave each hospital a closed training environment, and the company now collects less data. Every release is now tested for leaks.
  no: Hvert sykehus fikk et lukket treningsmiljø, og selskapet samler inn færre opplysninger. Alle nye versjoner testes for lekkasjer.

results:
  - value:
      en: "3"
      no: "3"
    label:
      en: Copies of the training data
      no: Kopier av treningsdataene
    text:
      en: There used to be 37. Now there is one for each hospital.
      no: Nå er det én per sykehus. Før var det 37.
  - value:
      en: 52%
      no: 52 %
    label:
      en: Success rate of our attack
      no: Treffprosent for angrepet vårt
    text:
      en: It was 71%. Pure guessing gives 50%.
      no: Før var det 71 %. Ren gjetting gir 50 %.
  - value:
      en: "46"
      no: "46"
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
      en: Wait for the last approval
      no: Ventetid på siste godkjenning
    text:
      en: Counted from sending the documents until the hospital signed.
      no: Regnet fra dokumentene ble sendt, til sykehuset signerte.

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
      en: Nobody could say where the records were
      no: Ingen kunne si hvor journaldataene var
    body:
      en: |
        The company's model estimates which patients will be back in hospital within 30 days, so that a nurse can phone
        them first. The pilot had gone well. Then a hospital's data protection officer asked for a list of every copy of
        the training data, and three contracts were put on hold while the company tried to make that list.

        We found 37 copies: in analysis tools, on laptops and in a cloud folder named “temp”. The company called the
        files anonymous because the national identity numbers had been removed. But postcode, age and admission date
        were enough to identify most patients from small municipalities.

        The model itself leaked too. We showed it two patients at a time, only one of whom was in the training data.
        From its answers we could pick out that patient 71% of the time.
      no: |
        Selskapets modell anslår hvilke pasienter som blir lagt inn igjen innen 30 dager, slik at en sykepleier kan
        ringe dem først. Piloten hadde gått bra. Så ba personvernombudet ved et sykehus om en liste over alle kopier av
        treningsdataene, og tre kontrakter ble satt på vent mens selskapet prøvde å skaffe oversikt.

        Vi fant 37 kopier: i analyseverktøy, på bærbare PC-er og i en skymappe som het «temp». Selskapet regnet filene
        som anonyme fordi fødselsnumrene var fjernet. Men postnummer, alder og innleggelsesdato var nok til å kjenne
        igjen de fleste pasientene fra små kommuner.

        Selve modellen lekket også opplysninger. Vi viste den to pasienter om gangen, der bare den ene var med i
        treningsdataene. I 71 % av forsøkene kunne vi se av svarene hvem av de to det var.

  - type: points
    style: numbered
    layout: beside
    title:
      en: Four trade-offs between accuracy and privacy
      no: Fire avveininger mellom treffsikkerhet og personvern
    items:
      - title:
          en: One environment for each hospital
          no: Ett miljø per sykehus
        text:
          en: Each hospital gets its own model, trained on data encrypted with a key that the hospital can withdraw. We ruled out federated learning, where the training happens inside each hospital. It needed local servers, and no hospital could spare the staff to run them.
          no: Hvert sykehus får sin egen modell, trent på data som er kryptert med en nøkkel sykehuset kan trekke tilbake. Vi valgte bort føderert læring, der treningen skjer ute på sykehusene. Det krever lokale servere, og ingen av sykehusene hadde folk til å drifte dem.
      - title:
          en: Leave out the clinical notes
          no: Journalnotatene holdes utenfor
        text:
          en: The notes made the forecast slightly better, so the team wanted to keep them and filter out the names. When we tried that, the filter let through phrases such as “the mayor's wife”. The notes therefore stay at the hospital.
          no: Notatene ga litt bedre prognoser, så teamet ville beholde dem og filtrere bort navnene. Da vi prøvde, slapp filteret gjennom uttrykk som «ordførerens kone». Derfor forlater notatene aldri sykehuset.
      - title:
          en: Synthetic data for development only
          no: Syntetiske data bare til utvikling
        text:
          en: Developers test their code on invented patients, then submit it to be run on the real data. It would have been simpler to train the model on invented patients too. But a model trained that way missed the rare combinations of illnesses that matter most.
          no: Utviklerne tester koden på oppdiktede pasienter før de sender den til kjøring på ekte data. Det hadde vært enklere å trene modellen på oppdiktede pasienter også. Men da overså den de sjeldne kombinasjonene av sykdommer, og det er de som betyr mest.
      - title:
          en: Test every release for leaks
          no: Hver versjon testes for lekkasjer
        text:
          en: Our attack runs automatically on each new model, and a model that reveals too much is rejected. Differential privacy, which adds random noise to hide individuals, would have given a stronger guarantee. But with so little data, the noise made the forecast useless for the oldest patients.
          no: Angrepet vårt kjøres automatisk mot hver ny modell, og modeller som røper for mye, blir stoppet. Differensielt personvern, der enkeltpersoner skjules med tilfeldig støy, ville gitt en sterkere garanti. Men datasettene var så små at støyen gjorde prognosen ubrukelig for de eldste pasientene.

  - type: figures
    tone: dark
    title:
      en: Results
      no: Resultater

  - type: text
    layout: beside
    title:
      en: Three hospitals approved a slightly less accurate model
      no: Tre sykehus godkjente en litt mindre treffsikker modell
    body:
      en: |
        All three hospitals approved the service, the last of them after 13 months. The list of copies that the data
        protection officer asked for is now generated automatically, and fits on one page.

        Better privacy has cost some accuracy. The model finds 74 of every 100 readmissions, where the pilot found 77,
        and the company tells its customers so.

        We also misjudged how the data scientists work. In our first design a person had to approve every export, even a
        chart, so they waited two days for a graph. They began taking screenshots instead. We lost six weeks rebuilding
        that step so that totals for large groups are approved automatically. We should have sat beside them for a week
        before we designed it.
      no: |
        Alle tre sykehusene godkjente tjenesten, det siste etter 13 måneder. Listen som personvernombudet ba om, lages
        nå automatisk og får plass på én side.

        Bedre personvern har gått litt ut over treffsikkerheten. Modellen fanger opp 74 av 100 reinnleggelser, mot 77 i
        piloten, og det er selskapet åpent om overfor kundene.

        Vi bommet dessuten på hvordan analytikerne jobber. I den første løsningen måtte all eksport godkjennes manuelt,
        så de ventet to dager på en enkel graf. Dermed begynte de å ta skjermbilder i stedet. Det tok seks uker å bygge
        om, slik at samletall for store grupper godkjennes automatisk. Vi burde ha sittet sammen med dem i en uke før vi
        tegnet løsningen.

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
