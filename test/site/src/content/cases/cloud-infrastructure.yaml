order: 3
icon: cloud-upload
title:
  en: Moving payroll to the cloud between paydays
  no: Lønnssystem til skyen mellom to lønningsdager
summary:
  en: A payroll service had a year to leave its data centre, and used the move to stop sharing passwords.
  no: En lønnsleverandør måtte ut av datasenteret på ett år og kvittet seg samtidig med felles passord.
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
  en: We split the service across AWS accounts and made the database keep customers apart.
  no: Vi fordelte tjenesten på flere AWS-kontoer og lot databasen holde kundene adskilt.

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

technologies:
  - AWS Organizations
  - AWS KMS

offerings:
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
      en: The team includes the client's own staff.
      no: Teamet omfatter kundens egne ansatte.

  - type: text
    layout: beside
    title:
      en: Twelve months to leave the data centre
      no: Datasenteret skulle stenge om ett år
    body:
      en: The hosting provider was closing its data centre.
      no: Driftsleverandøren skulle legge ned datasenteret.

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
          en: Before it moved, each service got its own identity, with keys that expire quickly.
          no: Hver tjeneste fikk egen identitet og nøkler med kort levetid før den ble flyttet.
      - title:
          en: Let the database separate customers
          no: Databasen skiller kundene
        text:
          en: With row-level security in PostgreSQL, the database returns only the signed-in employer's data, even if a developer forgets the filter.
          no: Med tilgangsstyring på radnivå i PostgreSQL får hver arbeidsgiver bare se sine egne data, selv om utvikleren glemmer filteret. Én database per kunde hadde vært enda tryggere.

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
      en: Every salary was paid on time.
      no: All lønn ble utbetalt i tide.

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
