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
    no: Les rapporten før du bestiller testen
  lead:
    en: This is how we report on a penetration test, shortened so that you can read it in ten minutes.
    no: Slik ser en rapport fra en penetrasjonstest ut hos oss, forkortet så du kan lese den på ti minutter.

topic: penetration-testing
link:
  href: /estimate
  label:
    en: Estimate your test
    no: Få et anslag for testen

fiction:
  en: Eksempel Frakt AS is fictional.
  no: Eksempel Frakt AS er et oppdiktet selskap.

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
        en: 7–11 September 2026
        no: 7.–11. september 2026
    - label:
        en: Effort
        no: Tidsbruk
      value:
        en: 12 tester days, report included
        no: 12 dagsverk, inkludert rapport
    - label:
        en: Reported
        no: Levert
      value:
        en: 18 September 2026
        no: 18. september 2026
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
    en: You asked whether an outsider could see or redirect a customer's goods. **At the time of the test, yes.** Anyone who opened a portal account could read other customers' consignments and change where they were delivered.
    no: Dere spurte om utenforstående kan se eller omdirigere kundenes gods. **Da vi testet, var svaret ja.** Alle som opprettet en konto i portalen, kunne lese andre kunders sendinger og endre leveringsadressen.
  margin:
    en: The first paragraph should answer the question that made you order the test.
    no: Første avsnitt skal svare på spørsmålet som fikk deg til å bestille testen.

scope:
  title:
    en: Scope and limits
    no: Omfang og avgrensninger
  body:
    en: The managing director and the operations supplier authorised the test in writing.
    no: Daglig leder og driftsleverandøren ga skriftlig tillatelse til testen.
  margin:
    en: When a supplier shows you a report with no findings, read this part first.
    no: Når en leverandør viser deg en rapport uten funn, bør du lese denne delen først.

findings:
  title:
    en: Five findings
    no: Fem funn
  lead:
    en: Fix a critical finding the same day, a high one within two weeks, a medium one within 90 days and a low one when convenient.
    no: Kritiske funn bør rettes samme dag, funn med høy alvorlighetsgrad innen to uker, middels innen 90 dager og lav ved anledning.
  items:
    - severity: critical
      title:
        en: Any customer can read and redirect other customers' consignments
        no: Alle kunder kan lese og omdirigere andres sendinger
      where: portal.frakt.example
      observed:
        en: The portal checks that a user is logged in, but not that the consignment belongs to that user's company.
        no: Portalen sjekker at brukeren er innlogget, men ikke at sendingen tilhører brukerens firma.
      impact:
        en: Anyone can register an account.
        no: Hvem som helst kan opprette en konto.
      fix:
        en: |-
          - **Now:** check ownership on the server whenever a consignment is read or changed.
          - **Long term:** move the check into the shared data layer, and add a test that fails if one customer reaches another's records.
          - Notify the sender when a delivery address changes.
        no: |-
          - **Nå:** Sjekk eierskap på serveren hver gang en sending leses eller endres.
          - **På sikt:** Flytt sjekken til det felles datalaget, og lag en test som feiler hvis en kunde får tak i andres data.
          - Varsle avsenderen når leveringsadressen endres.
      retest:
        en: Fixed. All 23 functions that handle consignments, including labels and exports, now refuse access to another customer's records.
        no: Rettet. Alle de 23 funksjonene som behandler sendinger, avviser nå oppslag i andre kunders data.
      margin:
        en: On the standard severity scale, CVSS 3.1, this scores 8.1, which is “high”. We rate it critical because anyone can get an account and real goods can be stolen.
        no: På standardskalaen CVSS 3.1 får funnet 8,1, altså «høy». Vi vurderer det som kritisk fordi hvem som helst kan få en konto, og fordi gods kan bli stjålet.
    - severity: high
      title:
        en: Suppliers can log in to the VPN with only a password
        no: Leverandører kan logge inn på VPN med bare passord
      where: vpn.frakt.example
      observed:
        en: Staff must use multi-factor authentication, but suppliers are exempt.
        no: Ansatte må bruke flerfaktorautentisering, men leverandørene er unntatt.
      impact:
        en: One password stolen from a supplier would put an intruder on the same network as the dispatch system.
        no: Ett passord stjålet hos en leverandør ville gitt en inntrenger tilgang til nettet der systemet for transportplanlegging står.
      fix:
        en: |-
          - **Now:** remove the exemption, close the two old accounts and review their logins.
          - **Long term:** give each technician a personal account that expires with the contract and reaches only that supplier's system.
        no: |-
          - **Nå:** Fjern unntaket, steng de to gamle kontoene og gå gjennom innloggingene deres.
          - **På sikt:** Gi hver tekniker en personlig konto som utløper med avtalen og bare gir tilgang til leverandørens eget system.
      retest:
        en: Fixed. A password alone is no longer accepted, our account can reach only one server, and the old accounts are deleted.
        no: Rettet. Det holder ikke lenger med passord, kontoen vår når bare én server, og de gamle kontoene er slettet.
      margin:
        en: A report should separate what the testers saw from what they conclude.
        no: En rapport skal skille mellom det testerne har sett, og det de antar.
    - severity: medium
      title:
        en: Resetting a password does not lock an intruder out
        no: Nytt passord stenger ikke en inntrenger ute
      where: portal.frakt.example
      observed:
        en: A link for resetting a password still worked after it had been used, and again three days later.
        no: Lenken for å lage nytt passord virket fortsatt etter at den var brukt, også tre dager senere.
      impact:
        en: Someone who finds an old link, for instance in a shared mailbox, can take over that account.
        no: Den som finner en gammel lenke, for eksempel i en felles postkasse, kan ta over kontoen.
      fix:
        en: |-
          - Let each link work once, for 30 minutes at most.
          - Log the account out everywhere when its password changes.
        no: |-
          - La hver lenke virke én gang, i høyst 30 minutter.
          - Logg kontoen ut overalt når passordet byttes.
      retest:
        en: Partly fixed. Links now work once and expire.
        no: Delvis rettet. Lenkene virker nå bare én gang og har utløpstid.
      margin:
        en: The developers had closed this ticket in good faith, with only half of the work done.
        no: Utviklerne hadde lukket saken i god tro, med halve jobben gjort.
    - severity: medium
      title:
        en: Drivers keep access to door codes after delivery
        no: Sjåfører har tilgang til portkoder etter levering
      where: api.frakt.example
      observed:
        en: The app shows only today's route, but the API returns every delivery that the driver has made, with the recipient's phone number and door code.
        no: Appen viser bare dagens rute, men API-et returnerer alle leveringene sjåføren har hatt, med mottakerens telefonnummer og portkode.
      impact:
        en: A dishonest driver, or someone with a driver's unlocked phone, could collect the entry codes to hundreds of buildings.
        no: En uærlig sjåfør, eller noen med en sjåførs ulåste telefon, kan samle adgangskodene til flere hundre bygg.
      fix:
        en: |-
          - Return phone numbers and door codes only for deliveries that are still under way.
          - Delete each code once the delivery is signed for.
        no: |-
          - Returner telefonnummer og portkode bare for leveringer som ikke er fullført.
          - Slett koden når mottakeren har kvittert.
      retest:
        en: Not fixed. The app's supplier will make the change in January, which is later than the 90 days that we advise.
        no: Ikke rettet. Appleverandøren gjør endringen i januar, altså senere enn de 90 dagene vi anbefaler.
      margin:
        en: An open finding is normal in an honest report.
        no: Det er vanlig at en ærlig rapport har åpne funn.
    - severity: low
      title:
        en: Error pages reveal software versions
        no: Feilsider røper programvareversjoner
      where: sporing.frakt.example
      observed:
        en: When a look-up fails, the old tracking site shows its framework version and an internal server name.
        no: Når et oppslag feiler, viser den gamle sporingssiden rammeverkets versjon og et internt servernavn.
      impact:
        en: This gives no access by itself, but it would save an attacker time if a flaw in that version became known.
        no: Dette gir ingen tilgang i seg selv, men en angriper sparer tid hvis en sårbarhet i versjonen blir kjent.
      fix:
        en: |
          Show a general message with a reference number, and write the details to the log.
        no: |
          Vis en generell feilmelding med referansenummer, og skriv detaljene til loggen.
      retest:
        en: Risk accepted. The site closes in March 2027, and the IT manager has accepted in writing that the flaw will remain until then.
        no: Risikoen er akseptert.
      margin:
        en: It can be right to leave a low finding unfixed.
        no: Det kan være riktig å la et mindre funn ligge.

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
        en: Describe the worst outcome in one sentence.
        no: Beskriv det verste utfallet i én setning.
    - title:
        en: What to test
        no: Hva som skal testes
      text:
        en: List host names and address ranges, with a rough count of screens and API operations.
        no: List opp vertsnavn og IP-adresser, og anslå antall skjermbilder og API-kall.
    - title:
        en: Who must give permission
        no: Hvem som må gi tillatelse
      text:
        en: Find the owner of each system.
        no: Finn ut hvem som eier hvert system.
    - title:
        en: Test or production
        no: Test eller produksjon
      text:
        en: Note how the test environment differs from production, and whether its integrations work.
        no: Noter hva som skiller testmiljøet fra produksjon, og om integrasjonene virker.
    - title:
        en: Accounts and source code
        no: Kontoer og kildekode
      text:
        en: Prepare two test accounts for each user role, belonging to different customers.
        no: Lag to testkontoer for hver brukerrolle, knyttet til hver sin kunde.
    - title:
        en: Real data
        no: Ekte data
      text:
        en: Say whether testers could come across personal data.
        no: Si fra om testerne kan komme over personopplysninger.
    - title:
        en: Who answers the phone
        no: Hvem som tar telefonen
      text:
        en: Name someone who can stop the test and act on a critical finding.
        no: Pek ut en som kan stanse testen og ta tak i et kritisk funn.
    - title:
        en: Readers and deadline
        no: Lesere og frist
      text:
        en: Say who needs the report, in which language and by when.
        no: Oppgi hvem som skal ha rapporten, på hvilket språk og når.
