# yaml-language-server: $schema=../../../.generated/schemas/pages/sample-report.json

title:
  en: Sample report
  no: Eksempelrapport
summary:
  en: A short penetration-test report on a fictional freight company, with reading notes and a checklist for ordering a test.
  no: En kort rapport fra en penetrasjonstest av et oppdiktet fraktselskap, med leseveiledning og sjekkliste for bestilling.
keywords:
  en: sample penetration test report, pentest report example, scoping checklist, severity rating, retest
  no: eksempelrapport penetrasjonstest, pentestrapport, sjekkliste for omfang, alvorlighetsgrad, retest

hero:
  title:
    en: Read the report before you buy the test
    no: Les rapporten før dere bestiller testen
  lead:
    en: This is how we report on a penetration test, shortened so that you can read it in ten minutes. Our notes explain what to look for in a report from any supplier.
    no: Slik ser en rapport fra en penetrasjonstest ut hos oss, forkortet så den kan leses på ti minutter. Merknadene viser hva dere bør se etter, uansett hvem som har skrevet rapporten.

topic: penetration-testing
link:
  href: /estimate
  label:
    en: Estimate your test
    no: Få et anslag for testen

fiction:
  en: Eksempel Frakt AS is fictional. Its systems, the dates and all five findings are invented, and nothing here comes from a client.
  no: Eksempel Frakt AS er et oppdiktet selskap. Systemene, datoene og alle fem funnene er fiktive, og ingenting er hentet fra en kunde.

cover:
  title:
    en: Penetration test of the customer portal, driver API and external network
    no: Penetrasjonstest av kundeportal, sjåfør-API og eksternt nettverk
  facts:
    - label:
        en: Client
        no: Oppdragsgiver
      value:
        en: Eksempel Frakt AS (fictional)
        no: Eksempel Frakt AS (oppdiktet)
    - label:
        en: Tested
        no: Testet
      value:
        en: 7–22 September 2026
        no: 7.–22. september 2026
    - label:
        en: Effort
        no: Tidsbruk
      value:
        en: 12 tester days, including the report
        no: 12 dagsverk, inkludert rapport
    - label:
        en: Reported
        no: Levert
      value:
        en: 2 October 2026
        no: 2. oktober 2026
    - label:
        en: Retested
        no: Retestet
      value:
        en: 2 November 2026
        no: 2. november 2026
    - label:
        en: Version
        no: Versjon
      value:
        en: 1.1, updated after the retest
        no: 1.1, oppdatert etter retest

boardSummary:
  title:
    en: Summary for the board
    no: Sammendrag for styret
  body:
    en: |
      You asked whether an outsider could see or redirect a customer's goods. **At the time of the test, the answer was
      yes.** Anyone who opened a portal account could read other customers' consignments and change where they were
      delivered. We phoned the IT manager on 8 September, and the hole was closed the next day.

      We found five weaknesses: one critical, one high, two medium and one low. At the retest, the two most serious were
      fixed. Of the other three, one was partly fixed, one was not yet fixed, and management had accepted the risk of the last. We found no
      way to alter prices or invoices.

      The portal keeps logs for 30 days. They show no misuse of the critical flaw. But the flaw had been there since
      March, so we cannot tell whether it was misused earlier in the year.

      We recommend that the board asks management to:

      1. Check this year's lost consignments for late changes of address, and have the privacy lead assess the result.
      2. Fix finding 3 by mid-December, and finding 4 in January.
      3. Give one person responsibility for suppliers' access. Nobody has that responsibility today.
    no: |
      Dere spurte om utenforstående kan se eller omdirigere kundenes gods. **Da vi testet, var svaret ja.** Alle som
      opprettet en konto i portalen, kunne lese andre kunders sendinger og endre leveringsadressen. Vi ringte
      IT-sjefen 8. september, og hullet ble tettet dagen etter.

      Vi gjorde fem funn. Ett er kritisk, ett har høy alvorlighetsgrad, to har middels og ett har lav. Ved retesten var
      de to alvorligste rettet. Av de tre andre var ett delvis rettet, ett var ikke rettet, og for det siste hadde ledelsen akseptert
      risikoen. Vi fant ingen måte å endre priser eller fakturaer på.

      Portalen tar vare på logger i 30 dager. De viser ingen tegn til at den kritiske feilen er misbrukt. Men feilen
      hadde ligget der siden mars, så vi vet ikke om den ble misbrukt tidligere på året.

      Vi anbefaler at styret ber ledelsen om å

      1. sjekke om årets tapte sendinger fikk adressen endret underveis, og la personvernansvarlig vurdere resultatet
      2. rette funn 3 innen midten av desember og funn 4 i januar
      3. gi én person ansvaret for leverandørenes tilganger, noe ingen har i dag
  margin:
    en: The first paragraph should answer the question that made you order the test. Look also for what the testers admit they cannot know. “No sign of misuse” holds only for the period that the logs cover.
    no: Første avsnitt skal svare på spørsmålet som fikk dere til å bestille testen. Se også etter hva testerne innrømmer at de ikke vet. «Ingen tegn til misbruk» gjelder bare for perioden loggene dekker.

scope:
  title:
    en: Scope and limits
    no: Omfang og avgrensninger
  body:
    en: |
      The managing director and the operations supplier authorised the test in writing. The portal and API were
      tested on a copy of release 4.12 with made-up customers; the external network was tested in production.

      | Target | Access given | Tester days |
      |---|---|---|
      | Customer portal, `portal.frakt.example` | Two customers, two roles each, source code | 5 |
      | Driver API, `api.frakt.example` | Two drivers, specification | 4 |
      | External network, 14 hosts under `frakt.example` | One staff and one supplier VPN account | 3 |

      **Out of scope:** the office network, warehouse automation, the driver app itself, phishing and denial of service.

      **In scope but not tested:** customs declarations. The integration was down in the test environment for the whole
      test.

      **Tested, with no findings:** price calculation, invoicing, file upload and the portal's database queries.
    no: |
      Daglig leder og driftsleverandøren ga skriftlig tillatelse til testen. Portalen og API-et ble testet på en kopi
      av versjon 4.12 med fiktive kunder. Det eksterne nettverket ble testet i produksjon.

      | System | Tilgang vi fikk | Dagsverk |
      |---|---|---|
      | Kundeportal, `portal.frakt.example` | To kunder med to roller hver, kildekode | 5 |
      | Sjåfør-API, `api.frakt.example` | To sjåfører, spesifikasjon | 4 |
      | Eksternt nettverk, 14 maskiner under `frakt.example` | VPN-konto som ansatt og som leverandør | 3 |

      **Utenfor omfanget:** kontornettet, lagerautomatikken, selve sjåførappen, phishing og tjenestenektangrep.

      **Innenfor omfanget, men ikke testet:** tolldeklarasjoner. Integrasjonen var nede i testmiljøet under hele testen.

      **Testet uten funn:** prisberegning, fakturering, filopplasting og portalens databasespørringer.
  margin:
    en: When a supplier shows you a report with no findings, read this part first. Check that it names the product you are buying, and that the testers could log in. Here, customs declarations were not tested, so the report cannot tell you whether they are secure.
    no: Når en leverandør viser dere en rapport uten funn, bør dere lese denne delen først. Sjekk at den gjelder produktet dere skal kjøpe, og at testerne fikk logge inn. Her ble tolldeklarasjonene ikke testet, så rapporten sier ingenting om hvor sikre de er.

findings:
  title:
    en: Five findings
    no: Fem funn
  lead:
    en: A critical finding should be fixed the same day. Allow two weeks if the severity is high, and 90 days if it is medium. The rest can wait until it is convenient. A real report also has screenshots and the steps to reproduce each finding.
    no: Kritiske funn bør rettes samme dag. Er alvorlighetsgraden høy, bør dere rette innen to uker, og er den middels, innen 90 dager. Resten kan tas når det passer. En ekte rapport har også skjermbilder og viser hvordan hvert funn kan gjenskapes.
  items:
    - severity: critical
      title:
        en: Any customer can read and redirect other customers' consignments
        no: Alle kunder kan lese og omdirigere andres sendinger
      where: portal.frakt.example
      observed:
        en: |
          The portal checks that a user is logged in, but not that the consignment belongs to that user's company. As
          test customer A, we opened one of test customer B's consignments and changed its delivery address. B was not
          notified. The IT manager confirmed that production ran the same code.
        no: |
          Portalen sjekker at brukeren er innlogget, men ikke at sendingen tilhører brukerens firma. Som testkunde A
          åpnet vi en av sendingene til testkunde B og endret leveringsadressen. B fikk ikke beskjed. IT-sjefen
          bekreftet at den samme koden kjørte i produksjon.
      impact:
        en: Anyone can register an account. A thief could pick out valuable goods in transit and have them delivered elsewhere. The thief could also read the names and addresses on about 180,000 consignments.
        no: Hvem som helst kan opprette en konto. En tyv kunne ha plukket ut verdifullt gods som var underveis, og fått det levert et annet sted. Tyven kunne også ha lest navn og adresser på rundt 180 000 sendinger.
      fix:
        en: |
          - **Now:** check ownership on the server whenever a consignment is read or changed.
          - **Long term:** move the check into the shared data layer, and add a test that fails if one customer reaches another's records.
          - Notify the sender when a delivery address changes.
        no: |
          - **Nå:** Sjekk eierskap på serveren hver gang en sending leses eller endres.
          - **På sikt:** Flytt sjekken til det felles datalaget, og lag en test som feiler hvis en kunde får tak i andres data.
          - Varsle avsenderen når leveringsadressen endres.
      retest:
        en: Fixed. All 23 functions that handle consignments, including labels and exports, now refuse access to another customer's records.
        no: Rettet. Alle de 23 funksjonene som behandler sendinger, avviser nå oppslag i andre kunders data. Det gjelder også etiketter og eksport.
      margin:
        en: On the standard severity scale, CVSS 3.1, this scores 8.1, which is “high”. We rate it critical because anyone can get an account and real goods can be stolen. A tester should always explain a rating that differs from the score.
        no: På standardskalaen CVSS 3.1 får funnet 8,1, altså «høy». Vi vurderer det som kritisk fordi hvem som helst kan få en konto, og fordi gods kan bli stjålet. Be om en begrunnelse når testerens vurdering avviker fra skalaen.
    - severity: high
      title:
        en: Suppliers can log in to the VPN with only a password
        no: Leverandører kan logge inn på VPN med bare passord
      where: vpn.frakt.example
      observed:
        en: |
          Staff must use multi-factor authentication, but suppliers are exempt. We logged in to our supplier account
          with only a password, and could then reach the whole server network. We stopped there, because that network
          was outside the scope. The operations team told us that there are six supplier accounts. Two of them belong to
          contracts that have ended.
        no: |
          Ansatte må bruke flerfaktorautentisering, men leverandørene er unntatt. Vi logget inn på leverandørkontoen
          vår med bare passord og kunne da nå hele servernettet. Der stoppet vi, siden servernettet ikke var en del av
          testen. Driftsavdelingen opplyste at det finnes seks leverandørkontoer. To av dem hører til avtaler som er
          avsluttet.
      impact:
        en: One password stolen from a supplier would put an intruder on the same network as the dispatch system. Ransomware there would stop the lorries.
        no: Ett passord stjålet hos en leverandør ville gitt en inntrenger tilgang til nettet der systemet for transportplanlegging står. Et løsepengevirus der ville ha stanset lastebilene.
      fix:
        en: |
          - **Now:** remove the exemption, close the two old accounts and review their logins.
          - **Long term:** give each technician a personal account that expires with the contract and reaches only that supplier's system.
        no: |
          - **Nå:** Fjern unntaket, steng de to gamle kontoene og gå gjennom innloggingene deres.
          - **På sikt:** Gi hver tekniker en personlig konto som utløper med avtalen og bare gir tilgang til leverandørens eget system.
      retest:
        en: Fixed. A password alone is no longer accepted, our account can reach only one server, and the old accounts are deleted.
        no: Rettet. Det holder ikke lenger med bare passord. Kontoen vår har nå bare tilgang til én server, og de gamle kontoene er slettet.
      margin:
        en: A report should separate what the testers saw from what they conclude. We saw that a password was enough, and that the servers could be reached. The risk of ransomware is our own judgement, so it is listed under “Impact”.
        no: En rapport skal skille mellom det testerne har sett, og det de antar. Vi så at det holdt med passord, og at serverne kunne nås. Faren for løsepengevirus er vår egen vurdering og står derfor under «Konsekvens».
    - severity: medium
      title:
        en: Resetting a password does not lock an intruder out
        no: Nytt passord stenger ikke en inntrenger ute
      where: portal.frakt.example
      observed:
        en: |
          A link for resetting a password still worked after it had been used, even three days later. We also stayed
          logged in on a second browser after the password was changed.
        no: |
          Lenken for å lage nytt passord virket fortsatt etter at den var brukt, selv tre dager senere. Vi var dessuten
          fortsatt innlogget i en annen nettleser etter at passordet var byttet.
      impact:
        en: Someone who finds an old link, for instance in a shared mailbox, can take over that account. The owner cannot get rid of them by choosing a new password.
        no: Den som finner en gammel lenke, for eksempel i en felles postkasse, kan ta over kontoen. Eieren blir ikke kvitt vedkommende ved å bytte passord.
      fix:
        en: |
          - Let each link work once, for 30 minutes at most.
          - Log the account out everywhere when its password changes.
        no: |
          - La hver lenke virke én gang, i høyst 30 minutter.
          - Logg kontoen ut overalt når passordet byttes.
      retest:
        en: Partly fixed. Links now work once and expire. Other browsers still stay logged in after a change of password.
        no: Delvis rettet. Lenkene virker nå bare én gang og har utløpstid. Andre nettlesere er fortsatt innlogget etter et passordbytte.
      margin:
        en: The developers had closed this ticket in good faith, with only half of the work done. When a report says “fixed”, ask whether a tester checked the fix or was only told about it.
        no: Utviklerne hadde lukket saken i god tro, med halve jobben gjort. Når det står «rettet» i en rapport, bør dere spørre om testeren har sett det selv eller bare fått det fortalt.
    - severity: medium
      title:
        en: Drivers keep access to door codes after delivery
        no: Sjåfører har tilgang til portkoder etter levering
      where: api.frakt.example
      observed:
        en: |
          The app shows only today's route, but the API returns every delivery that the driver has made, with the
          recipient's phone number and door code. Drivers could not see each other's deliveries.
        no: |
          Appen viser bare dagens rute, men API-et returnerer alle leveringene sjåføren har hatt, med mottakerens
          telefonnummer og portkode. Sjåførene kunne ikke se hverandres leveringer.
      impact:
        en: A dishonest driver, or someone with a driver's unlocked phone, could collect the entry codes to hundreds of buildings.
        no: En uærlig sjåfør, eller noen med en sjåførs ulåste telefon, kan samle adgangskodene til flere hundre bygg.
      fix:
        en: |
          - Return phone numbers and door codes only for deliveries that are still under way.
          - Delete each code once the delivery is signed for.
        no: |
          - Returner telefonnummer og portkode bare for leveringer som ikke er fullført.
          - Slett koden når mottakeren har kvittert.
      retest:
        en: Not fixed. The app's supplier will make the change in January, which is later than the 90 days that we advise. Until then, the transport manager checks each week whether any driver has fetched unusually many deliveries.
        no: Ikke rettet. Appleverandøren gjør endringen i januar, altså senere enn de 90 dagene vi anbefaler. Fram til da sjekker transportlederen hver uke om noen sjåfører har hentet ut uvanlig mange leveringer.
      margin:
        en: An open finding is normal in an honest report. It should come with an owner, a date and something that lowers the risk in the meantime.
        no: Det er vanlig at en ærlig rapport har åpne funn. Hvert av dem skal ha en ansvarlig, en frist og et tiltak som reduserer risikoen i mellomtiden.
    - severity: low
      title:
        en: Error pages reveal software versions
        no: Feilsider røper programvareversjoner
      where: sporing.frakt.example
      observed:
        en: |
          When a look-up fails, the old tracking site shows its framework version and an internal server name. That
          version was fully patched, and we saw no passwords or customer data in the messages.
        no: |
          Når et oppslag feiler, viser den gamle sporingssiden rammeverkets versjon og et internt servernavn. Versjonen
          var fullt oppdatert, og vi så verken passord eller kundedata i meldingene.
      impact:
        en: This gives no access by itself, but it would save an attacker time if a flaw in that version became known.
        no: Dette gir ingen tilgang i seg selv, men en angriper sparer tid hvis en sårbarhet i versjonen blir kjent.
      fix:
        en: |
          Show a general message with a reference number, and write the details to the log.
        no: |
          Vis en generell feilmelding med referansenummer, og skriv detaljene til loggen.
      retest:
        en: Risk accepted. The site closes in March 2027, and the IT manager has accepted in writing that the flaw will remain until then. We agree with that decision.
        no: Risikoen er akseptert. Siden legges ned i mars 2027, og IT-sjefen har skriftlig godtatt at feilen blir stående fram til da. Vi er enige i vurderingen.
      margin:
        en: "It can be right to leave a minor finding unfixed. Do not judge a test by the number of findings: forty like this one would matter less than the first finding alone."
        no: "Det kan være riktig å la et mindre funn ligge. Ikke vurder en test etter antall funn: Førti av denne typen betyr mindre enn det første funnet alene."

checklist:
  title:
    en: Eight things to settle before you ask for quotes
    no: Åtte ting å avklare før dere ber om tilbud
  lead:
    en: Send the same answers to every supplier, so that they all quote for the same job.
    no: Send de samme svarene til alle leverandørene, slik at de priser den samme jobben.
  items:
    - title:
        en: What you fear most
        no: Hva dere frykter mest
      text:
        en: Describe the worst outcome in one sentence. For Eksempel Frakt, it was “an outsider redirects a customer's goods”.
        no: Beskriv det verste utfallet i én setning. For Eksempel Frakt var det at «utenforstående omdirigerer kundenes gods».
    - title:
        en: What to test
        no: Hva som skal testes
      text:
        en: List host names and address ranges, with a rough count of screens and API operations. Also list what the testers must leave alone.
        no: List opp vertsnavn og IP-adresser, og anslå antall skjermbilder og API-kall. Ta også med det testerne ikke skal røre.
    - title:
        en: Who must give permission
        no: Hvem som må gi tillatelse
      text:
        en: Find the owner of each system. If a supplier hosts or runs it, ask early for their written consent.
        no: Finn ut hvem som eier hvert system. Hvis en leverandør drifter det, bør dere be om skriftlig tillatelse i god tid.
    - title:
        en: Test or production
        no: Test eller produksjon
      text:
        en: Note how the test environment differs from production, and whether its integrations work. If the test is in production, agree the hours and check your backup.
        no: Noter hva som skiller testmiljøet fra produksjon, og om integrasjonene virker. Skal dere teste i produksjon, må dere avtale tidsrom og sjekke sikkerhetskopien.
    - title:
        en: Accounts and source code
        no: Kontoer og kildekode
      text:
        en: Prepare two test accounts for each user role, belonging to different customers. Decide whether the testers may read the source code.
        no: Lag to testkontoer for hver brukerrolle, knyttet til hver sin kunde. Bestem om testerne får lese kildekoden.
    - title:
        en: Real data
        no: Ekte data
      text:
        en: Say whether testers could come across personal data. Agree what they may copy, where it is kept and when it is deleted.
        no: Si fra om testerne kan komme over personopplysninger. Avtal hva de får kopiere, hvor det lagres, og når det slettes.
    - title:
        en: Who answers the phone
        no: Hvem som tar telefonen
      text:
        en: Name someone who can stop the test and act on a critical finding. Decide whether your monitoring team is told beforehand.
        no: Pek ut en som kan stanse testen og ta tak i et kritisk funn. Bestem om de som overvåker systemene, skal varsles på forhånd.
    - title:
        en: Who needs the report, and when
        no: Hvem som skal ha rapporten, og når
      text:
        en: Say who will read the report, which language it should be in and when you need it. Plan backwards from that date, and leave time for fixes and a retest.
        no: Oppgi hvem som skal lese rapporten, hvilket språk den skal skrives på, og når dere trenger den. Regn dere bakover fra fristen, og sett av tid til utbedring og retest.
