# yaml-language-server: $schema=../../../.generated/schemas/pages/estimate.json

title:
  en: Estimate a penetration test
  no: Anslag for penetrasjonstest
summary:
  en: Choose what to test and how large it is, and see roughly how many days it takes and when you get the report.
  no: Velg hva som skal testes og hvor stort det er, og se omtrent hvor mange dagsverk det tar og når rapporten kommer.
keywords:
  en: estimate, pentest cost, penetration test price, quote, calculator, budget, day rate, tester days, scope
  no: anslag, estimat, pris, hva koster en pentest, penetrasjonstest, kostnad, tilbud, kalkulator, budsjett, dagpris, dagsverk, omfang
hero:
  title:
    en: How long will your test take?
    no: Hvor lang tid tar testen?
  lead:
    en: Choose what to test, and get an estimate that you can put in a budget. You don't have to call us or leave an email address.
    no: Velg hva som skal testes, og få et anslag dere kan bruke i budsjettet. Dere trenger verken å ringe eller oppgi e-postadresse.
# The service that a request for a quote is about.
topic: penetration-testing

form:
  title:
    en: What should we test?
    no: Hva skal vi teste?
  lead:
    en: Pick the smallest size that covers what you have. If even “Large” is too small, or you have several applications, pick “Large” and tell us about it when you ask for a quote.
    no: Velg den minste størrelsen som dekker det dere har. Har dere flere applikasjoner, eller mer enn «Stor» dekker, velger dere «Stor» og nevner det når dere ber om tilbud.

# The days stand here only. The table on the penetration-testing page is made from them.
targets:
  web:
    icon: app-window
    title:
      en: Web application
      no: Webapplikasjon
    text:
      en: Count the user roles, and the pages where a user can see or change data.
      no: Tell opp brukerrollene og sidene der en bruker kan se eller endre data.
    sizes:
      small:
        days: { from: 5, to: 6 }
        text:
          en: Up to 2 roles and 20 pages
          no: Inntil 2 roller og 20 sider
      medium:
        days: { from: 6, to: 8 }
        text:
          en: Up to 4 roles and 50 pages
          no: Inntil 4 roller og 50 sider
      large:
        days: { from: 8, to: 10 }
        text:
          en: Up to 8 roles and 100 pages
          no: Inntil 8 roller og 100 sider
    addsDays:
      en: More roles and workflows
      no: Flere roller og arbeidsflyter
    needs:
      en: Two test accounts for each role
      no: To testkontoer per rolle
  api:
    icon: braces
    title:
      en: API
      no: API
    text:
      en: Count the operations in the specification. For example, reading an order is one operation, and changing it is another.
      no: Tell opp operasjonene i spesifikasjonen. Å hente en ordre er for eksempel én operasjon, og å endre den er en annen.
    sizes:
      small:
        days: { from: 4, to: 5 }
        text:
          en: Up to 25 operations and 2 roles
          no: Inntil 25 operasjoner og 2 roller
      medium:
        days: { from: 5, to: 7 }
        text:
          en: Up to 75 operations and 4 roles
          no: Inntil 75 operasjoner og 4 roller
      large:
        days: { from: 7, to: 8 }
        text:
          en: Up to 150 operations and 6 roles
          no: Inntil 150 operasjoner og 6 roller
    addsDays:
      en: Operations that change data
      no: Operasjoner som endrer data
    needs:
      en: The specification and test keys
      no: Spesifikasjonen og testnøkler
  external:
    icon: globe
    title:
      en: External network
      no: Eksternt nettverk
    text:
      en: Count the IP addresses that can be reached from the internet.
      no: Tell opp IP-adressene som kan nås fra internett.
    sizes:
      small:
        days: { from: 3, to: 4 }
        text:
          en: Up to 20 addresses
          no: Inntil 20 adresser
      medium:
        days: { from: 3, to: 5 }
        text:
          en: Up to 75 addresses
          no: Inntil 75 adresser
      large:
        days: { from: 4, to: 5 }
        text:
          en: Up to 250 addresses
          no: Inntil 250 adresser
    addsDays:
      en: Services that are open to the internet
      no: Tjenester som er åpne mot internett
    needs:
      en: A list of the addresses and who owns them
      no: En liste over adressene og hvem som eier dem
  internal:
    icon: network
    title:
      en: Internal network
      no: Internt nettverk
    text:
      en: Count the PCs and servers, and the Active Directory domains.
      no: Tell opp PC-er, servere og domener i Active Directory.
    sizes:
      small:
        days: { from: 6, to: 7 }
        text:
          en: Up to 100 machines in 1 domain
          no: Inntil 100 maskiner i 1 domene
      medium:
        days: { from: 7, to: 9 }
        text:
          en: Up to 500 machines in 2 domains
          no: Inntil 500 maskiner i 2 domener
      large:
        days: { from: 9, to: 10 }
        text:
          en: Up to 2,000 machines in 4 domains
          no: Inntil 2 000 maskiner i 4 domener
    addsDays:
      en: More domains and offices
      no: Flere domener og kontorer
    needs:
      en: A standard laptop and an ordinary user account
      no: En vanlig PC og en vanlig brukerkonto
  cloud:
    icon: cloud
    title:
      en: Cloud environment
      no: Skymiljø
    text:
      en: Count the AWS accounts, Azure subscriptions or Google Cloud projects, and the Kubernetes clusters.
      no: Tell opp kontoene i AWS, Azure eller Google Cloud, og eventuelle clustere i Kubernetes. Et abonnement eller prosjekt teller som én konto.
    sizes:
      small:
        days: { from: 11, to: 14 }
        text:
          en: Up to 3 accounts and 1 cluster
          no: Inntil 3 kontoer og 1 cluster
      medium:
        days: { from: 14, to: 19 }
        text:
          en: Up to 10 accounts and 3 clusters
          no: Inntil 10 kontoer og 3 clustere
      large:
        days: { from: 19, to: 25 }
        text:
          en: Up to 30 accounts and 8 clusters
          no: Inntil 30 kontoer og 8 clustere
    addsDays:
      en: More accounts, clusters and build pipelines
      no: Flere kontoer, clustere og pipeliner
    needs:
      en: Read-only access that expires after the test
      no: Lesetilgang som utløper etter testen
daysPerWeek: 5
reportWeeks: 1
evidence: ""

caveat:
  en: This is an estimate, not a quote. You get a fixed price in writing once we have seen the systems. We can usually start {testLeadTime} after you sign.
  no: Dette er et anslag, ikke et tilbud. Dere får et skriftlig tilbud med fast pris når vi har sett systemene. Vanligvis kan vi begynne {testLeadTime} etter signering.
sum:
  title:
    en: How we worked it out
    no: Slik har vi regnet
  lead:
    en: A tester day is one person's work for one day. We add up the days for each thing you chose. The days include writing the report.
    no: Et dagsverk er én arbeidsdag for én tester. Vi legger sammen dagsverkene for alt dere har valgt. Rapportskrivingen er regnet med.
included:
  title:
    en: What is included
    no: Dette er inkludert
  items:
    - en: Manual testing, with every finding checked by a second tester
      no: Manuell testing, der en annen tester kontrollerer hvert funn
    - en: A phone call the same day if we find something critical
      no: Beskjed på telefon samme dag hvis vi finner noe kritisk
    - en: A report with a one-page summary for the board, and advice on how to fix each finding
      no: En rapport med et sammendrag på én side til styret, og råd om hvordan hvert funn kan rettes
    - en: A meeting where we take your team through the findings
      no: Et møte der vi går gjennom funnene med teamet deres
    - en: One retest within {retestWindow} of the report, and a letter confirming the test, which you can show to customers
      no: Én retest innen {retestWindow} etter rapporten, og et brev som dere kan vise kundene som bekreftelse på testen
ready:
  title:
    en: What to have ready
    no: Dette må dere ha klart
  items:
    - en: Written permission from whoever owns the systems
      no: Skriftlig tillatelse fra den som eier systemene
    - en: A contact who answers the phone while we test
      no: En kontaktperson som tar telefonen mens vi tester
    - en: A list of anything that we must leave alone
      no: En liste over det vi ikke skal røre
next:
  title:
    en: Before you decide
    no: Før dere bestemmer dere
  items:
    - href: /security-solutions/penetration-testing
    - href: /sample-report
    - href: /supplier-facts
