# yaml-language-server: $schema=../../../.generated/schemas/pages/sample-report.json

title:
  en: Sample report
  no: Eksempelrapport
summary:
  en: A short penetration-test report on a fictional freight company, with notes on how to read it and a scoping checklist.
  no: En kort rapport fra en penetrasjonstest av et oppdiktet fraktselskap, med leseveiledning og sjekkliste for omfang.
keywords:
  en: sample penetration test report, pentest report example, scoping checklist, severity rating, retest
  no: eksempelrapport penetrasjonstest, pentestrapport, sjekkliste for omfang, alvorlighetsgrad, retest

hero:
  title:
    en: Read the report before you buy the test
    no: Les rapporten før du bestiller testen
  lead:
    en: This is how we write up a penetration test, cut to ten minutes' reading. The notes beside it show what to look for in any supplier's report.
    no: Slik rapporterer vi fra en penetrasjonstest, kortet ned til ti minutters lesing. Merknadene viser hva du bør se etter, uansett hvem som har skrevet rapporten.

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
    en: |
      You asked whether an outsider could see or redirect a customer's goods. **At the time of the test, yes.** Anyone
      who opened a portal account could read other customers' consignments and change where they were delivered. We
      phoned the IT manager on 8 September, and the hole was closed the next day.

      We made five findings: one critical, one high, two medium and one low. At the retest, the two most serious were
      fixed. One was partly fixed, one was open, and management had accepted the last. We found no way to alter
      prices or invoices.

      The portal keeps logs for 30 days. They show no misuse of the critical flaw, but it had been there since March,
      and we cannot speak for the months before the logs begin.

      We recommend that the board asks management to:

      1. Check this year's lost consignments for late changes of address, and have the privacy lead assess the result.
      2. Close finding 3 by mid-December, and finding 4 in January.
      3. Give one person responsibility for suppliers' access. Today nobody has it.
    no: |
      Dere spurte om utenforstående kan se eller omdirigere kundenes gods. **Da vi testet, var svaret ja.** Alle som
      opprettet en konto i portalen, kunne lese andre kunders sendinger og endre leveringsadressen. Vi ringte
      IT-sjefen 8. september, og hullet ble tettet dagen etter.

      Vi gjorde fem funn: ett kritisk, ett med høy, to med middels og ett med lav alvorlighetsgrad. Ved retesten var de
      to alvorligste rettet. Ett var delvis rettet, ett sto åpent, og det siste hadde ledelsen akseptert. Vi fant ingen
      måte å endre priser eller fakturaer på.

      Portalen tar vare på logger i 30 dager. De viser ikke misbruk av den kritiske feilen, men den hadde ligget der
      siden mars, og vi kan ikke si noe om månedene før loggene begynner.

      Vi anbefaler at styret ber ledelsen om å

      1. sjekke om årets tapte sendinger fikk adressen endret underveis, og la personvernansvarlig vurdere resultatet
      2. lukke funn 3 innen midten av desember og funn 4 i januar
      3. gi én person ansvaret for leverandørenes tilganger, noe ingen har i dag
  margin:
    en: "The first paragraph should answer the question that made you order the test. Look also for what the testers admit they cannot know: “no sign of misuse” reaches only as far back as the logs."
    no: "Første avsnitt skal svare på spørsmålet som fikk deg til å bestille testen. Se også etter hva testerne innrømmer at de ikke vet: «Ingen tegn til misbruk» gjelder bare så langt tilbake som loggene går."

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

      **In scope but not tested:** customs declarations. The integration was down in the test environment all week.

      **Tested, with no findings:** price calculation, invoicing, file upload and the portal's database queries.
    no: |
      Daglig leder og driftsleverandøren ga skriftlig tillatelse til testen. Portalen og API-et ble testet på en kopi
      av versjon 4.12 med fiktive kunder. Det eksterne nettverket ble testet i produksjon.

      | Mål | Tilgang vi fikk | Dagsverk |
      |---|---|---|
      | Kundeportal, `portal.frakt.example` | To kunder med to roller hver, kildekode | 5 |
      | Sjåfør-API, `api.frakt.example` | To sjåfører, spesifikasjon | 4 |
      | Eksternt nettverk, 14 maskiner under `frakt.example` | VPN-konto som ansatt og som leverandør | 3 |

      **Utenfor omfanget:** kontornettet, lagerautomatikken, selve sjåførappen, nettfiske og tjenestenekt.

      **Innenfor omfanget, men ikke testet:** tolldeklarasjoner. Integrasjonen var nede i testmiljøet hele uken.

      **Testet uten funn:** prisberegning, fakturering, filopplasting og portalens databasespørringer.
  margin:
    en: When a supplier shows you a clean report, read this part first. Check that it names the product you are buying, and that the testers could log in. This report says nothing about customs, good or bad.
    no: Når en leverandør viser deg en rapport uten funn, bør du lese denne delen først. Sjekk at den gjelder produktet du skal kjøpe, og at testerne fikk logge inn. Om tollfunksjonen sier denne rapporten ingenting, verken godt eller dårlig.

findings:
  title:
    en: Five findings
    no: Fem funn
  lead:
    en: Critical means act today, high within two weeks, medium within 90 days and low when convenient. A client's copy also has screenshots and the steps to reproduce each finding.
    no: "Alvorlighetsgraden gir fristen: samme dag for kritisk, to uker for høy, 90 dager for middels og ved anledning for lav. Kundens utgave har også skjermbilder og stegene som gjenskaper hvert funn."
  items:
    - severity: critical
      title:
        en: Any customer can read and redirect another's consignments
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
          bekreftet at produksjon kjørte samme kode.
      impact:
        en: Anyone can register an account. A thief could pick out valuable goods in transit and have them delivered elsewhere, and read the names and addresses on about 180,000 consignments.
        no: Hvem som helst kan opprette en konto. En tyv kunne valgt ut verdifullt gods underveis og fått det levert et annet sted, og lest navn og adresser på rundt 180 000 sendinger.
      fix:
        en: |
          - **Now:** check ownership on the server whenever a consignment is read or changed.
          - **For good:** move the check into the shared data layer, and add a test that fails if one customer reaches another's records.
          - Notify the sender when a delivery address changes.
        no: |
          - **Nå:** Sjekk eierskap på serveren hver gang en sending leses eller endres.
          - **Varig:** Flytt sjekken til det felles datalaget, og lag en test som feiler hvis én kunde når en annens data.
          - Varsle avsenderen når leveringsadressen endres.
      retest:
        en: Fixed. All 23 consignment functions now refuse another customer's records, labels and exports included.
        no: Rettet. Alle de 23 funksjonene for sendinger avviser nå oppslag i andres data, også etiketter og eksport.
      margin:
        en: CVSS 3.1 scores this 8.1, which is “high”. We rate it critical, because accounts are free and the goods are real. Expect a tester to say why a rating departs from the score.
        no: CVSS 3.1 gir 8,1, altså «høy». Vi setter kritisk, fordi kontoene er gratis og godset er ekte. Be om en begrunnelse når testeren avviker fra skåren.
    - severity: high
      title:
        en: Suppliers reach the VPN with a password alone
        no: Leverandører kommer inn på VPN med bare passord
      where: vpn.frakt.example
      observed:
        en: |
          Staff must use multi-factor authentication, but the supplier group is exempt. Our supplier account connected
          with only a password and was given a route to the whole server network. We stopped there, at the edge of the
          scope. Operations listed six accounts in the group, two of them for contracts that have ended.
        no: |
          Ansatte må bruke flerfaktorautentisering, men leverandørgruppen er unntatt. Leverandørkontoen vår koblet seg
          til med bare passord og fikk rute til hele servernettet. Der sluttet omfanget, og der stoppet vi. Drift
          opplyste at gruppen har seks kontoer. To av dem hører til avsluttede avtaler.
      impact:
        en: One password stolen from a supplier would put an intruder on the same network as the dispatch system. Ransomware there would stop the lorries.
        no: Ett passord stjålet hos en leverandør ville gitt en inntrenger tilgang til samme nett som transportplanleggingen. Løsepengevirus der ville stanset bilene.
      fix:
        en: |
          - **Now:** remove the exemption, close the two old accounts and review their logins.
          - **For good:** give each technician a personal account that expires with the contract and reaches only that supplier's system.
        no: |
          - **Nå:** Fjern unntaket, steng de to gamle kontoene og gå gjennom innloggingene deres.
          - **Varig:** Gi hver tekniker en personlig konto som utløper med avtalen og bare gir tilgang til leverandørens eget system.
      retest:
        en: Fixed. A password alone is refused, our account reaches one server, and the old accounts are gone.
        no: Rettet. Passord alene avvises, kontoen vår når én server, og de gamle kontoene er slettet.
      margin:
        en: Keep what was shown apart from what was inferred. We saw the missing second factor and the route. The ransomware is our judgement, and so it is listed under impact.
        no: Skill mellom det som er påvist, og det som er antatt. Vi så at den andre faktoren manglet, og vi så ruten. Løsepengeviruset er vår vurdering og står derfor under konsekvens.
    - severity: medium
      title:
        en: Resetting a password does not lock an intruder out
        no: Nytt passord stenger ikke en inntrenger ute
      where: portal.frakt.example
      observed:
        en: |
          A reset link still worked after it had been used, and again three days later. A session in a second browser
          also stayed logged in after the password was changed.
        no: |
          Lenken for nytt passord virket fortsatt etter at den var brukt, og på nytt tre dager senere. En økt i en annen
          nettleser forble dessuten innlogget etter passordbyttet.
      impact:
        en: Someone who finds an old link, for instance in a shared mailbox, can take over that account. The owner cannot get rid of them by choosing a new password.
        no: Den som finner en gammel lenke, for eksempel i en felles postkasse, kan ta over kontoen. Eieren blir ikke kvitt vedkommende ved å bytte passord.
      fix:
        en: |
          - Let each link work once, for 30 minutes at most.
          - End all of an account's sessions when its password changes.
        no: |
          - La hver lenke virke én gang, i høyst 30 minutter.
          - Avslutt alle økter på kontoen når passordet byttes.
      retest:
        en: Partly fixed. Links now work once and expire. Other sessions still survive a change of password.
        no: Delvis rettet. Lenkene virker nå én gang og utløper. Andre økter er fortsatt aktive etter et passordbytte.
      margin:
        en: The developers had closed this ticket in good faith, with half of it done. When a report says “fixed”, ask whether a tester saw it or was told so.
        no: Utviklerne hadde lukket saken i god tro, med halve jobben gjort. Når det står «rettet» i en rapport, bør du spørre om testeren har sett det selv eller bare fått det fortalt.
    - severity: medium
      title:
        en: Drivers keep access to door codes after delivery
        no: Sjåfører har tilgang til portkoder etter levering
      where: api.frakt.example
      observed:
        en: |
          The app shows only today's route, but the API returns every delivery that the driver has made, with the
          recipient's phone number and door code. One driver could not see another's deliveries.
        no: |
          Appen viser bare dagens rute, men API-et returnerer alle leveringene sjåføren har hatt, med mottakerens
          telefonnummer og portkode. Sjåførene kunne ikke se hverandres leveringer.
      impact:
        en: A dishonest driver, or someone with a driver's unlocked phone, could collect the entry codes to hundreds of buildings.
        no: En uærlig sjåfør, eller noen med en sjåførs ulåste telefon, kan samle adgangskodene til flere hundre bygg.
      fix:
        en: |
          - Return phone numbers and door codes for open deliveries only.
          - Delete each code once the delivery is signed for.
        no: |
          - Returner telefonnummer og portkode bare for åpne leveringer.
          - Slett koden når mottakeren har kvittert.
      retest:
        en: Open. The app's supplier will make the change in January, after the 90 days that we advise. Until then, the transport manager reviews unusually large look-ups each week.
        no: Åpent. Appleverandøren gjør endringen i januar, senere enn de 90 dagene vi anbefaler. Inntil da går transportlederen gjennom uvanlig store oppslag hver uke.
      margin:
        en: An open finding is normal in an honest report. It should come with an owner, a date and something that lowers the risk in the meantime.
        no: Det er vanlig at en ærlig rapport har åpne funn. De skal ha en ansvarlig, en frist og et tiltak som demper risikoen i mellomtiden.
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
        en: It gives no access by itself. It would save an attacker time if a flaw in that version became known.
        no: Dette gir ingen tilgang i seg selv, men en angriper sparer tid hvis en sårbarhet i versjonen blir kjent.
      fix:
        en: |
          Show a general message with a reference number, and write the details to the log.
        no: |
          Vis en generell feilmelding med referansenummer, og skriv detaljene til loggen.
      retest:
        en: Risk accepted. The site closes in March 2027, and the IT manager has accepted in writing that the flaw stays until then. We agree.
        no: Risiko akseptert. Siden legges ned i mars 2027, og IT-sjefen har skriftlig godtatt at feilen står til da. Vi er enige.
      margin:
        en: "Leaving a low finding can be the right decision. Do not judge a test by its count: forty like this one would matter less than the first finding alone."
        no: "Det kan være riktig å la et lite funn ligge. Ikke vurder en test etter antall funn: Førti av denne typen betyr mindre enn det første funnet alene."

checklist:
  title:
    en: Eight things to settle before you ask for quotes
    no: Åtte ting å avklare før dere ber om tilbud
  lead:
    en: Send the same answers to every supplier, and their prices will be for the same job.
    no: Send de samme svarene til alle leverandørene, så gjelder prisene samme jobb.
  items:
    - title:
        en: The question
        no: Spørsmålet
      text:
        en: Write the worst outcome in one sentence. Eksempel Frakt's was “an outsider redirects a customer's goods”.
        no: Beskriv det verste utfallet i én setning. For Eksempel Frakt var det at «utenforstående omdirigerer kundenes gods».
    - title:
        en: The targets
        no: Målene
      text:
        en: List host names and address ranges, with a rough count of screens and API operations. List what must be left alone, too.
        no: List opp vertsnavn og IP-adresser, og anslå antall skjermbilder og API-kall. Ta også med det som ikke skal røres.
    - title:
        en: Who can say yes
        no: Hvem som kan si ja
      text:
        en: Find the owner of each target. If a supplier hosts or runs it, ask early for their written consent.
        no: Finn eieren av hvert mål. Hvis en leverandør drifter det, bør dere be om skriftlig tillatelse i god tid.
    - title:
        en: Test or production
        no: Test eller produksjon
      text:
        en: Note how the test environment differs, and whether its integrations work. For production, agree hours and check the backup.
        no: Noter hva som er annerledes i testmiljøet, og om integrasjonene virker. I produksjon må dere avtale tidsrom og sjekke sikkerhetskopien.
    - title:
        en: Accounts and source code
        no: Kontoer og kildekode
      text:
        en: Plan two accounts for each role, under different customers. Decide whether the testers may read the source code.
        no: Planlegg to kontoer per rolle, hos ulike kunder. Bestem om testerne får lese kildekoden.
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
        en: Readers and deadline
        no: Lesere og frist
      text:
        en: Say who needs the report, in which language and by when. Count backwards, with time for fixes and a retest.
        no: Si hvem som skal ha rapporten, på hvilket språk og når. Regn bakover, og sett av tid til retting og retest.
