# yaml-language-server: $schema=../../../.generated/schemas/cases.json

order: 3
icon: cloud-upload
image:
  drawing: migration
title:
  en: Moving payroll to the cloud without missing a payday
  no: Lønnssystemet flyttet til skyen uten at lønnen ble forsinket
summary:
  en: A payroll service had a year to leave its data centre, and used the move to get rid of shared passwords.
  no: En lønnsleverandør fikk ett år på å flytte ut av datasenteret, og kvittet seg samtidig med felles passord.
keywords:
  en: cloud migration, AWS security, tenant isolation, SaaS security
  no: skymigrering, skysikkerhet, AWS, skille mellom kunder, SaaS
client:
  en: A payroll service for 2,300 employers
  no: En lønnsleverandør med 2 300 kunder
industry:
  en: SaaS
  no: SaaS
months: 12
teamSize: 15
budgetMillionUsd: 3.2
challenge:
  en: The data centre was closing, and one database password gave access to every customer's salary data.
  no: Datasenteret skulle stenge, og ett databasepassord ga tilgang til lønnsdataene til alle kundene.
solution:
  en: We split the service across AWS accounts and made the database keep customers apart. Customers moved in eight groups, and each move could be undone.
  no: Vi fordelte tjenesten på flere AWS-kontoer og lot databasen holde kundene adskilt. Kundene ble flyttet i åtte puljer som alle kunne rulles tilbake.

results:
  - value:
      en: "0"
      no: "0"
    label:
      en: Late paydays
      no: Forsinkede lønninger
    text:
      en: Even the group that moved back was paid on time.
      no: Også puljen som ble flyttet tilbake, fikk lønn i tide.
  - value:
      en: 1 h
      no: 1 t
    label:
      en: Time limit on production access
      no: Tidsgrense for tilgang til produksjon
    text:
      en: Each request is approved by a colleague and logged.
      no: Hver tilgang godkjennes av en kollega og blir logget.
  - value:
      en: "58"
      no: "58"
    label:
      en: Servers retired
      no: Avviklede servere
    text:
      en: Nobody needed them, so we switched them off instead of moving them.
      no: Ingen trengte dem, så de ble slått av i stedet for å bli flyttet.
  - value:
      en: 3 h
      no: 3 t
    label:
      en: Time needed to rebuild production
      no: Tid det tar å gjenoppbygge produksjonsmiljøet
    text:
      en: It is rebuilt from code and backups, in an empty cloud account.
      no: Det bygges opp fra kode og sikkerhetskopier i en tom skykonto.

technologies:
  - AWS Organizations
  - AWS KMS
  - PostgreSQL
  - Terraform
  - GitHub Actions
  - OpenID Connect

offerings:
  - cloud-security-pentesting
  - penetration-testing
  - security-architecture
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
      en: Twelve months to leave the data centre
      no: Datasenteret skulle stenge om ett år
    body:
      en: |
        The hosting provider was closing its data centre. The payroll company planned to copy its 160 virtual machines
        to AWS unchanged, and asked us for a penetration test of the first few. On the second day we found an
        administrator key for the cloud account in a build log that every employee could read.

        The key was replaced that afternoon, but the habits behind it were ten years old. All services shared one
        database password, known to 34 present and former staff. The only thing that kept customers' data apart was a
        filter that developers had to remember to add to every database query. On the old network a firewall had hidden
        much of this. In the cloud, a leaked key would work from anywhere, and could be used to change the bank accounts
        that 190,000 salaries were paid into.
      no: |
        Driftsleverandøren skulle legge ned datasenteret. Lønnsselskapet planla å kopiere de 160 virtuelle maskinene sine
        til AWS uten endringer, og bestilte en penetrasjonstest av de første som ble flyttet. Allerede på dag to fant vi
        en administratornøkkel til skyen i en byggelogg som alle ansatte kunne lese.

        Nøkkelen ble byttet samme ettermiddag, men uvanene hadde fått sette seg i ti år. Alle tjenestene delte ett
        databasepassord, som 34 nåværende og tidligere ansatte kjente. Det eneste som skilte kundenes data fra
        hverandre, var et filter utviklerne måtte huske å legge inn i hver spørring. I det gamle datasenteret hadde
        brannmuren skjult mye av dette. I skyen ville en lekket nøkkel virke fra hvor som helst, og den kunne brukes til
        å endre kontonumrene til 190 000 lønnsmottakere.

  - type: points
    style: numbered
    layout: beside
    title:
      en: What we had time to change
      no: Dette rakk vi å endre
    items:
      - title:
          en: Fix access, but keep the application
          no: Ny tilgangsstyring, samme applikasjon
        text:
          en: Before it moved, each service got its own identity, with keys that expire quickly. The developers wanted to rewrite everything for Kubernetes, but they estimated two years for that, and the data centre would close in one.
          no: Hver tjeneste fikk egen identitet og nøkler med kort levetid før den ble flyttet. Utviklerne ville helst skrive alt om for Kubernetes, men anslo selv at det ville ta to år. Datasenteret skulle stenge om ett.
      - title:
          en: Let the database separate customers
          no: Databasen skiller kundene
        text:
          en: With row-level security in PostgreSQL, the database returns only the signed-in employer's data, even if a developer forgets the filter. A database for each customer would have been safer still. But the two database administrators could not have updated 2,300 databases with every release.
          no: Med tilgangsstyring på radnivå i PostgreSQL får hver arbeidsgiver bare se sine egne data, selv om utvikleren glemmer filteret. Én database per kunde hadde vært enda tryggere. Men de to databaseadministratorene kunne ikke ha oppdatert 2 300 databaser for hver ny versjon.
      - title:
          en: Give payment files their own cloud account
          no: Egen skykonto for betalingsfilene
        text:
          en: The service that signs payment files for the bank runs in an account of its own, and any change to it takes two people. A separate part of the network would have been cheaper, but every production administrator could then have reached the signing key.
          no: Tjenesten som signerer filene til banken, kjører i en egen konto, og det må to personer til for å endre den. Et eget subnett hadde vært billigere, men da kunne alle administratorene i produksjon fått tak i signeringsnøkkelen.
      - title:
          en: Move in eight groups, each with a way back
          no: Åtte puljer som kunne rulles tilbake
        text:
          en: Customers moved in groups, early in the month. We kept the old database up to date, so that any group could move back. Moving everyone in one weekend would have saved months of paying for two platforms, but one fault could then have delayed every customer's payday.
          no: Kundene ble flyttet gruppevis tidlig i måneden. Vi holdt den gamle databasen oppdatert, slik at hver pulje kunne flyttes tilbake. Å flytte alle på én helg ville spart mange måneder med dobbel drift, men en feil kunne da ha forsinket lønnen hos alle samtidig.

  - type: figures
    tone: dark
    title:
      en: Results
      no: Resultater

  - type: text
    layout: beside
    title:
      en: The move finished nineteen days early
      no: Ferdig flyttet nitten dager før fristen
    body:
      en: |
        Every salary was paid on time. After the last group had moved, an independent test found no way for one employer
        to reach another's data. The company now sends that report to prospective customers.

        The third group had to be moved back. We had tried the row-level rules on small customers only, and the largest
        employer's payroll run went from 20 minutes to five hours. New database indexes fixed it, but we lost a month.

        The cloud bill also came in 22% over our estimate, mostly for logs that we had switched on without deciding who
        would read them. One permanent password remains, because a pension provider accepts nothing else for file
        transfers. It is kept in a password vault, where only the transfer job can read it.
      no: |
        All lønn ble utbetalt i tide. Etter siste pulje prøvde en uavhengig tester å få tak i data på tvers av
        arbeidsgivere, uten å lykkes. Selskapet sender nå testrapporten til mulige kunder.

        Tredje pulje måtte flyttes tilbake. Vi hadde bare testet de nye tilgangsreglene på små kunder, og lønnskjøringen
        til den største arbeidsgiveren gikk fra 20 minutter til fem timer. Nye indekser løste det, men vi tapte en
        måned.

        Skyregningen ble dessuten 22 % høyere enn vi anslo, mest på grunn av logger vi hadde slått på uten å avklare
        hvem som skulle lese dem. Ett fast passord er igjen, fordi en pensjonsleverandør ikke godtar noe annet ved
        filoverføring. Det ligger i et passordhvelv, der bare overføringsjobben kan lese det.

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
