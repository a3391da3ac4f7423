# yaml-language-server: $schema=../../../.generated/schemas/cases.json

order: 3
icon: cloud-upload
image:
  drawing: migration
title:
  en: Moving payroll to the cloud between paydays
  no: Lønnssystemet flyttet til skyen mellom to lønningsdager
summary:
  en: A payroll service had a year to leave its data centre, and used the move to stop sharing passwords.
  no: En lønnstjeneste fikk ett år på å forlate datasenteret og brukte flyttingen til å slutte med felles passord.
keywords:
  en: cloud migration, AWS security, tenant isolation, SaaS security
  no: skymigrering, skysikkerhet, AWS, skille mellom kunder, SaaS
client:
  en: A payroll service for 2,300 employers
  no: En lønnstjeneste for 2 300 arbeidsgivere
industry:
  en: SaaS
  no: SaaS
months: 12
teamSize: 15
budgetMillionUsd: 3.2
challenge:
  en: The data centre was closing, and one database password opened every customer's salaries.
  no: Datasenteret skulle stenge, og ett databasepassord åpnet lønnsdataene til alle kundene.
solution:
  en: Separate AWS accounts, customers kept apart by the database itself, and a move in eight reversible waves.
  no: Adskilte AWS-kontoer, en database som selv skiller kundene, og flytting i åtte puljer med mulighet for retur.

problem:
  title:
    en: Twelve months' notice
    no: Tolv måneders varsel
  body:
    en: |
      The hosting provider was closing its data centre. The payroll company planned to copy its 160 virtual machines to
      AWS as they stood, and asked us for a penetration test of the first few. On the second day we found a cloud
      administrator key
      in a build log that every employee could read.

      The key was replaced that afternoon, but the habits behind it were ten years old. All services shared one
      database password, known to 34 present and former staff. Customers were kept apart by a filter that
      developers had to remember in every query. On the old network a firewall had hidden much of this. In the cloud,
      a leaked key would work from anywhere, and could change the accounts that 190,000 salaries were paid into.
    no: |
      Driftsleverandøren skulle legge ned datahallen. Lønnsselskapet planla å kopiere de 160 virtuelle maskinene sine
      til AWS slik de sto, og bestilte en penetrasjonstest av de første. Den andre dagen fant vi en
      administratornøkkel til skyen i en
      byggelogg som alle ansatte kunne lese.

      Nøkkelen ble byttet samme ettermiddag, men vanene bak var ti år gamle. Alle tjenestene delte ett
      databasepassord, som 34 nåværende og tidligere ansatte kjente. Kundene ble holdt adskilt av et filter utviklerne
      måtte huske i hver spørring. I den gamle hallen hadde brannmuren skjult mye av dette. I skyen ville en lekket
      nøkkel virke fra hvor som helst, og den kunne endre kontonumrene til 190 000 lønnsmottakere.

decisions:
  title:
    en: What there was time for
    no: Dette var det tid til
  items:
    - title:
        en: Change the access, keep the application
        no: Ny tilgangsstyring, samme applikasjon
      text:
        en: Each service got its own identity and short-lived credentials before it moved. The developers argued for a rewrite on Kubernetes, but their own estimate was two years and the data centre would close in one.
        no: Hver tjeneste fikk egen identitet og nøkler med kort levetid før den ble flyttet. Utviklerne ville helst skrive alt om for Kubernetes, men anslo selv to år, og hallen skulle stenge om ett.
    - title:
        en: Let the database separate customers
        no: Databasen skiller kundene
      text:
        en: With row-level security in PostgreSQL, a query that forgets its filter sees only the signed-in employer. A database for each customer would isolate better, but the two database administrators could not run 2,300 schema changes with every release.
        no: Med radbasert tilgang i PostgreSQL ser en spørring uten filter bare den innloggede arbeidsgiveren. Én database per kunde ville skilt bedre, men de to databaseadministratorene kunne ikke følge opp 2 300 skjemaendringer for hver versjon.
    - title:
        en: Payment files get their own account
        no: Egen konto for betalingsfilene
      text:
        en: The service that signs files for the bank runs alone, and changing it takes two people. A separate subnet was cheaper, but would have left the signing key within reach of every production administrator.
        no: Tjenesten som signerer filene til banken, kjører for seg selv, og det må to personer til for å endre den. Et eget subnett var billigere, men da ville alle med administratortilgang i produksjon nådd signeringsnøkkelen.
    - title:
        en: Eight waves, each with a way back
        no: Åtte puljer, alle med returbillett
      text:
        en: Customers moved in groups, early in the month, with changes copied back to the old database. One big weekend would have saved months of double hosting, at the risk of every customer missing the same payday.
        no: Kundene ble flyttet gruppevis tidlig i måneden, og endringer ble kopiert tilbake til den gamle databasen. Én stor flyttehelg ville spart måneder med dobbel drift, men en feil kunne da ha forsinket lønnen hos alle samtidig.

outcome:
  title:
    en: Out with nineteen days to spare
    no: Ute nitten dager før fristen
  body:
    en: |
      Every salary was paid on time. An independent test after the last wave found no way from one employer's data
      to another's, and the company now sends that report to prospective customers.

      The third wave had to be reversed. We had tried the row-level rules on small customers only, and the largest
      employer's payroll run went from 20 minutes to five hours. New indexes fixed it, but we lost a month. The cloud
      bill also came in 22% over our estimate, mostly for logs that we had switched on without deciding who would
      read them. One fixed password remains: a pension provider accepts nothing else for file transfer. It
      sits in a vault, where only the transfer job can read it.
    no: |
      All lønn ble utbetalt i tide. En uavhengig test etter siste pulje fant ingen vei fra én arbeidsgivers data til
      en annens, og selskapet sender nå den rapporten til mulige kunder.

      Tredje pulje måtte flyttes tilbake. Vi hadde bare prøvd radreglene på små kunder, og lønnskjøringen til den
      største arbeidsgiveren gikk fra 20 minutter til fem timer. Nye indekser løste det, men vi tapte en måned.
      Skyregningen ble dessuten 22 % høyere enn vi anslo, mest på grunn av logger vi hadde slått på uten å avklare
      hvem som skulle lese dem. Ett fast passord er igjen, fordi en pensjonsleverandør ikke godtar noe annet ved
      filoverføring. Det ligger i et hvelv, der bare overføringsjobben kan lese det.

results:
  - value: "0"
    label:
      en: Late paydays
      no: Forsinkede lønninger
    text:
      en: Across eight waves and one reversal.
      no: Gjennom åtte puljer og én retur.
  - value:
      en: 1 h
      no: 1 t
    label:
      en: Life of production access
      no: Varighet på produksjonstilgang
    text:
      en: Requested, approved by a colleague and logged.
      no: Den bestilles, godkjennes av en kollega og logges.
  - value: "58"
    label:
      en: Servers retired
      no: Avviklede servere
    text:
      en: Nobody needed them, so they were never moved.
      no: Ingen trengte dem, så de ble aldri flyttet.
  - value:
      en: 3 h
      no: 3 t
    label:
      en: To rebuild production
      no: Gjenoppbygging av produksjon
    text:
      en: From code and backups, in an empty account.
      no: Fra kode og sikkerhetskopier, i en tom skykonto.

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
