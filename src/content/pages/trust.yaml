# yaml-language-server: $schema=../../../.generated/schemas/pages/trust.json

title:
  en: Trust
  no: Tillit
summary:
  en: The headers this site sends, all that it stores, how accessible it is, and how to report a vulnerability in it.
  no: Sikkerhetshodene nettstedet sender, alt det lagrer, hvor tilgjengelig det er, og hvordan du melder fra om en sårbarhet.
keywords:
  en: trust, security headers, data storage, vulnerability disclosure, accessibility statement, WCAG
  no: tillit, sikkerhetshoder, lagring, melde sårbarhet, tilgjengelighetserklæring, universell utforming, WCAG

hero:
  title:
    en: Check our site before you let us check yours
    no: Sjekk nettstedet vårt før vi får sjekke ditt
  lead:
    en: This is what the site sends, stores and deletes. You can verify the headers and the storage on your device with your browser's developer tools.
    no: Her står det hva nettstedet sender, lagrer og sletter. Sikkerhetshodene og lagringen på enheten kan du kontrollere selv med utviklerverktøyene i nettleseren.

promises:
  - title:
      en: No tracking
      no: Ingen sporing
    text:
      en: No analytics, advertising or embedded media. Your browser fetches everything from this site, fonts and pictures included.
      no: Ingen analyseverktøy, annonser eller innebygde medier. Nettleseren henter alt herfra, også skrifttyper og bilder.
  - title:
      en: No record of your visit
      no: Ingen logg over besøket
    text:
      en: We log errors and technical events, never names, IP addresses or messages. When you send a form, your IP address is in memory for about a minute, for rate limiting.
      no: Vi logger feil og tekniske hendelser, aldri navn, IP-adresser eller meldinger. Når du sender et skjema, ligger IP-adressen din i minnet i omtrent ett minutt for å bremse misbruk.
  - title:
      en: A database in the EU
      no: Database i EU
    text:
      en: Cloudflare, a US company, runs it and the site for us. Requests are handled at the data centre nearest you, which may be outside the EEA.
      no: Amerikanske Cloudflare drifter både den og nettstedet for oss. Forespørsler behandles i datasenteret nærmest deg, som kan ligge utenfor EØS.
  - title:
      en: Deletion on a schedule
      no: Automatisk sletting
    text:
      en: Closed enquiries leave the database {closedMonths} months after they came in. Copies in our mailboxes have to be deleted by hand.
      no: Avsluttede henvendelser slettes fra databasen {closedMonths} måneder etter at de kom inn. Kopier i e-postkassene våre må slettes manuelt.

headers:
  title:
    en: Headers on every response
    no: Sikkerhetshoder i hvert svar
  lead:
    en: This list is made from the same file that sets them.
    no: Listen lages fra den samme filen som setter dem.
  purposes:
    Content-Security-Policy:
      en: Allows scripts, styles, fonts and connections from this site only. Inline scripts do not run, and forms cannot post elsewhere.
      no: Tillater skript, stilark, skrifttyper og tilkoblinger bare fra dette nettstedet. Skript skrevet rett i siden kjøres ikke, og skjemaer kan ikke sendes andre steder.
    Strict-Transport-Security:
      en: Tells the browser to use only HTTPS here for a year, subdomains included.
      no: Ber nettleseren bruke bare HTTPS her i ett år, også på underdomener.
    X-Content-Type-Options:
      en: Stops the browser from guessing a file's type and running text as a script.
      no: Hindrer at nettleseren gjetter filtypen og kjører tekst som skript.
    X-Frame-Options:
      en: Stops other sites from framing our pages to trick you into a click.
      no: Hindrer at andre viser sidene våre i en ramme for å lure deg til å klikke.
    Referrer-Policy:
      en: A site that we link to learns our domain, but not the page you were on or what you searched for.
      no: Nettsteder vi lenker til, får vite domenet vårt, men ikke hvilken side du var på eller hva du søkte etter.
    Permissions-Policy:
      en: Turns off access to the camera, microphone, location, payments and USB devices.
      no: Slår av tilgangen til kamera, mikrofon, posisjon, betaling og USB-enheter.
    Cross-Origin-Opener-Policy:
      en: Cuts the connection between our tab and another site's window, whichever opened the other.
      no: Bryter forbindelsen mellom fanen vår og vinduer fra andre nettsteder, uansett hvem som åpnet hvem.

device:
  title:
    en: On your device
    no: På enheten din
  lead:
    en: Three things at most, besides the browser's ordinary cache of files. We use no localStorage and no session cookies.
    no: Høyst tre ting, utenom nettleserens vanlige hurtiglager for filer. Vi bruker verken localStorage eller øktkapsler.
  items:
    cookie:
      kind:
        en: Cookie (HttpOnly)
        no: Informasjonskapsel (HttpOnly)
      when:
        en: Only after you pick a language
        no: Først når du velger språk
      kept:
        en: One year
        no: Ett år
    serviceWorker:
      kind:
        en: Service worker script
        no: Skript (service worker)
      when:
        en: Registered on every page. Stores nothing until you ask
        no: Registreres på alle sider. Lagrer ingenting før du ber om det
      kept:
        en: Until the site's data is cleared
        no: Til nettstedsdataene slettes
    cache:
      kind:
        en: Offline copy of the incident page
        no: Lagret kopi av hendelsessiden
      when:
        en: Only after you choose “Save for offline”
        no: Først når du lagrer siden for bruk uten nett
      kept:
        en: Until you remove it on that page
        no: Til du fjerner den på samme side

database:
  title:
    en: In our database
    no: I databasen vår
  lead:
    en: Every table and column, including two tables that stand empty. Recovery points last up to 30 days after a deletion.
    no: Alle tabeller og kolonner, også to tabeller som står tomme. Gjenopprettingspunkter finnes i inntil 30 dager etter en sletting.
  tables:
    contact_submissions:
      purpose:
        en: Enquiries and job applications, which are also mailed to us. The fingerprint is a hash of the content that prevents duplicates.
        no: Henvendelser og jobbsøknader, som vi også får på e-post. Fingeravtrykket er en hashverdi av innholdet som hindrer duplikater.
      kept:
        en: "Open: until closed. Closed: {closedMonths} months from arrival. Spam: {spamDays} days"
        no: "Åpne: til de avsluttes. Avsluttede: {closedMonths} måneder fra mottak. Søppelpost: {spamDays} dager"
    subscribers:
      purpose:
        en: Newsletter addresses, with the wording consented to. Exported to a newsletter tool, which asks for confirmation before it sends.
        no: Adresser til nyhetsbrevet, med ordlyden i samtykket. Eksporteres til et nyhetsbrevverktøy, som ber om bekreftelse før det sender.
      kept:
        en: Until you withdraw by writing to {email}
        no: Til du melder deg av ved å skrive til {email}
    mail_log:
      purpose:
        en: The kind and time of each mail that the site sends us. No names, addresses or content.
        no: Type og tidspunkt for hver e-post nettstedet sender oss. Ingen navn, adresser eller innhold.
      kept:
        en: About a month
        no: Omtrent en måned
    users:
      purpose:
        en: Unused. The site has no accounts or sign-in.
        no: Ikke i bruk. Nettstedet har verken kontoer eller innlogging.
      kept:
        en: Nothing is stored
        no: Ingenting lagres
    blog_posts:
      purpose:
        en: Unused. Articles are built into the site as files.
        no: Ikke i bruk. Artiklene bygges inn i nettstedet som filer.
      kept:
        en: Nothing is stored
        no: Ingenting lagres

disclosure:
  title:
    en: Report a vulnerability
    no: Meld fra om en sårbarhet
  body:
    en: |
      If you find a weakness in this site, write to {securityEmail} in English or Norwegian. Give the page's URL, the
      steps to reproduce it and what an attacker would gain. If the details are sensitive, send an outline first and
      we will agree on a safer channel.

      ### What you may test

      This website and its forms. Our clients' systems, our mail service and Cloudflare's platform are outside this
      policy.

      - Go no further than it takes to show the problem, and use your own data.
      - If you reach someone else's data, stop and tell us. Do not copy, change or delete it.
      - No denial of service, bulk form submissions, phishing or physical entry.
      - Give us 90 days before you publish, unless we agree on an earlier date.

      ### What we do

      We confirm receipt within three working days, give our assessment within ten, and tell you when the fix is out.
      We credit you by name if you wish. We pay no bounty.

      If you act in good faith and within these rules, we regard your testing as authorised, and will neither report
      you to the police nor bring a claim. We can promise that only for ourselves.
    no: |
      Finner du en svakhet i dette nettstedet, kan du skrive til {securityEmail} på norsk eller engelsk. Oppgi
      nettadressen, hvordan feilen gjenskapes, og hva en angriper kan oppnå. Er detaljene sensitive, sender du en kort
      beskrivelse først, så avtaler vi en tryggere kanal.

      ### Dette kan du teste

      Dette nettstedet og skjemaene på det. Kundenes systemer, e-posttjenesten vår og Cloudflares plattform er ikke
      omfattet.

      - Ikke gå lenger enn du må for å påvise feilen, og bruk dine egne data.
      - Kommer du over andres data, skal du stoppe og si fra. Ikke kopier, endre eller slett dem.
      - Ingen tjenestenektangrep, masseinnsending av skjemaer, nettfiske eller fysisk inntrenging.
      - Gi oss 90 dager før du publiserer, hvis vi ikke avtaler en tidligere dato.

      ### Dette gjør vi

      Vi bekrefter mottak innen tre virkedager, gir deg vurderingen vår innen ti og sier fra når feilen er rettet. Du
      blir kreditert med navn hvis du ønsker det. Vi betaler ikke dusør.

      Opptrer du i god tro og innenfor disse reglene, regner vi testingen som tillatt og vil verken anmelde deg eller
      rette krav mot deg. Det kan vi bare love på egne vegne.

accessibility:
  title:
    en: Accessibility statement
    no: Tilgjengelighetserklæring
  body:
    en: |
      The site is built to WCAG 2.2 level AA. Section 4 of Norway's regulation on universal design of ICT requires
      WCAG 2.0 level AA of private firms. Pages are made to work with a keyboard, on a screen 320 pixels wide and with
      reduced motion. Everything but the brand assets works without JavaScript.

      ### How it has been checked

      With automated tests, which find only some kinds of barrier. There has been no independent audit and no testing
      with screen-reader users, so we do not claim full conformance.

      ### Report a barrier

      Write to {email} or call {phone}. Tell us which page, what you were trying to do, and which browser and
      assistive technology you use. We will say what we can fix and when, and give you the content in another form in
      the meantime.
    no: |
      Nettstedet er bygget etter WCAG 2.2 nivå AA. Forskrift om universell utforming av IKT-løsninger § 4 krever WCAG
      2.0 nivå AA av private virksomheter. Sidene er laget for å virke med tastatur, på en skjerm som er 320 piksler
      bred, og med redusert bevegelse. Alt unntatt profilmateriellet virker uten JavaScript.

      ### Slik er det kontrollert

      Med automatiske tester, som bare finner noen typer hindringer. Nettstedet er ikke vurdert av en uavhengig part
      og ikke testet med skjermleserbrukere, så vi påstår ikke at alle kravene er oppfylt.

      ### Meld fra om en hindring

      Skriv til {email} eller ring {phone}. Fortell hvilken side det gjelder, hva du prøvde å gjøre, og hvilken
      nettleser og hvilke hjelpemidler du bruker. Vi sier fra om hva vi kan rette og når, og gir deg innholdet i en
      annen form i mellomtiden.

law:
  sources:
    en: Regulation on universal design of ICT (forskrift om universell utforming av IKT-løsninger) § 4
    no: Forskrift om universell utforming av IKT-løsninger § 4
  asOf: 2025-11-09
