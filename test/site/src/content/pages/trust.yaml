title:
  en: Trust
  no: Tillit
summary:
  en: What this site stores about you, why and for how long, how it is secured, and how to report a vulnerability or an accessibility problem.
  no: Hva nettstedet lagrer om deg, hvorfor og hvor lenge, hvordan det er sikret, og hvordan du melder fra om sårbarheter eller dårlig tilgjengelighet.
keywords:
  en: trust, security headers, data storage, vulnerability disclosure, accessibility statement, WCAG
  no: tillit, sikkerhetsheadere, lagring, melde sårbarhet, tilgjengelighetserklæring, universell utforming, WCAG

sections:
  - type: hero
    title:
      en: Check our site before you let us check yours
      no: Sjekk nettstedet vårt før vi får sjekke ditt
    lead:
      en: Here is what the site stores about you, why and for how long, and how it protects your visit.
      no: Her står det hva nettstedet lagrer om deg, hvorfor og hvor lenge, og hvordan besøket ditt er sikret.

  - type: points
    layout: hidden-title
    title:
      en: In short
      no: Kort fortalt
    items:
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
          en: We log errors and technical events, never names, IP addresses or messages. When you send a form, your IP address is remembered for about a minute, to slow down abuse.
          no: Vi logger feil og tekniske hendelser, aldri navn, IP-adresser eller meldinger. Når du sender et skjema, ligger IP-adressen din i minnet i omtrent ett minutt for å bremse misbruk.
      - title:
          en: A database in the EU
          no: Database i EU
        text:
          en: Cloudflare, a US company, runs the site and its database for us. Your visit goes through its data centre nearest you, which may be outside the EEA.
          no: Det amerikanske selskapet Cloudflare drifter nettstedet og databasen for oss. Besøket går gjennom datasenteret nærmest deg, som kan ligge utenfor EØS.
      - title:
          en: Automatic deletion
          no: Automatisk sletting
        text:
          en: Closed enquiries are deleted from the database {closedMonths} months after they were closed.
          no: Avsluttede henvendelser slettes fra databasen {closedMonths} måneder etter at de ble avsluttet.

  - type: table
    id: database
    tone: tint
    title:
      en: What we store about you
      no: Dette lagrer vi om deg
    lead:
      en: Nothing, until you send us something. The site has no accounts.
      no: Ingenting før du sender oss noe. Nettstedet har ingen brukerkontoer.
    columns:
      - en: When it is stored
        no: Når det lagres
      - en: What we store
        no: Hva vi lagrer
      - en: Why, and who gets it
        no: Hvorfor, og hvem som får det
      - en: How long
        no: Hvor lenge
    rows:
      - cells:
          - en: You send an enquiry
            no: Du sender en henvendelse
          - en: What you wrote in the form, the language, the time and which of our pages you came from. We add our own notes. If you phone us, we may note the same details.
            no: Det du skrev i skjemaet, språket, tidspunktet og hvilken av sidene våre du kom fra. Vi legger til egne notater. Ringer du oss, kan vi notere de samme opplysningene.
          - en: To answer you. A copy goes to our mailbox, and to the consultant on call if it is about an incident.
            no: For å svare deg. En kopi går til e-postkassen vår, og til konsulenten på vakt hvis det gjelder en sikkerhetshendelse.
          - en: "{closedMonths} months from the day we close it. Spam is deleted {spamDays} days after it is marked."
            no: "{closedMonths} måneder fra vi avslutter saken. Søppelpost slettes {spamDays} dager etter at den er merket."
      - cells:
          - en: You apply for a job
            no: Du søker jobb
          - en: The same as for an enquiry, with the position, and the link to your CV or profile if you give one.
            no: Det samme som for en henvendelse, i tillegg til stillingen og lenken til CV eller profil hvis du oppgir en.
          - en: To consider you for that position. A copy goes to our mailbox.
            no: For å vurdere deg til stillingen. En kopi går til e-postkassen vår.
          - en: As long as an enquiry. Write to us if you want it deleted sooner.
            no: Like lenge som en henvendelse. Skriv til oss hvis du vil ha den slettet før.
      - cells:
          - en: The site tells us about your message
            no: Nettstedet varsler oss om meldingen din
          - en: When each alert was sent, and whether it failed. If we email you a receipt, we also store a code calculated from your address.
            no: Når hvert varsel ble sendt, og om det feilet. Får du kvittering på e-post, lagrer vi også en kode som er regnet ut fra adressen din.
          - en: So that no message is missed, and nobody is flooded with receipts. An alert in our chat has only the reference, topic and language.
            no: For at ingen melding skal bli oversett, og ingen skal få en strøm av kvitteringer. Varsler i chatten vår har bare referanse, tema og språk.
          - en: "{deliveryDays} days after the alert was sent."
            no: "{deliveryDays} dager etter at varselet ble sendt."
      - cells:
          - en: You subscribe to the newsletter
            no: Du melder deg på nyhetsbrevet
          - en: Your email address, the language, the time and the wording that you agreed to.
            no: E-postadressen din, språket, tidspunktet og teksten du samtykket til.
          - en: To send you the newsletter. The address goes to our newsletter provider, which first asks you to confirm.
            no: For å sende deg nyhetsbrevet. Adressen går til leverandøren av nyhetsbrevet, som først ber deg bekrefte.
          - en: Until you unsubscribe by writing to {email}.
            no: Til du melder deg av ved å skrive til {email}.

  - type: text
    tone: tint
    body:
      en: What we delete stays in the database's backups for up to 30 days. Copies in our mailbox are deleted by hand. To see or delete what we hold about you, write to {email}. The [privacy policy](/privacy-policy#rights) explains your rights.
      no: Det vi sletter, blir liggende i sikkerhetskopiene av databasen i inntil 30 dager. Kopier i e-postkassen sletter vi manuelt. Vil du se eller slette det vi har om deg, skriver du til {email}. Rettighetene dine står i [personvernerklæringen](/privacy-policy#rights).

  - type: safeguards
    id: device
    tone: plain
    title:
      en: What we store on your device
      no: Dette lagrer vi på enheten din
    lead:
      en: Only what is listed here, apart from the pictures and files that a browser keeps from any site. None of it is used to track you.
      no: Bare dette, utenom bildene og filene som nettleseren tar vare på fra alle nettsteder. Ingenting av det brukes til å spore deg.
    device:
      cookie:
        kind:
          en: A cookie with your language
          no: En informasjonskapsel med språket ditt
        when:
          en: When you pick a language
          no: Når du velger språk
        kept:
          en: One year
          no: Ett år
      draft:
        kind:
          en: Your unsent message, or the reference of one you sent
          no: Meldingen du ikke har sendt ennå, eller referansenummeret til en du har sendt
        when:
          en: When you start to fill in the form
          no: Når du begynner å fylle ut skjemaet
        kept:
          en: Until you close the tab
          no: Til du lukker fanen
      serviceWorker:
        kind:
          en: A small script that can open the incident page offline
          no: Et lite skript som kan åpne hendelsessiden uten nett
        when:
          en: On your first visit. It does nothing until you save that page
          no: Ved første besøk. Det gjør ingenting før du lagrer den siden
        kept:
          en: Until you clear this site's data
          no: Til du sletter dataene for nettstedet
      cache:
        kind:
          en: Your copy of the incident page
          no: Din kopi av hendelsessiden
        when:
          en: When you save it for offline use
          no: Når du lagrer den for bruk uten nett
        kept:
          en: Until you remove it on that page. Safari deletes it after a week without a visit
          no: Til du fjerner den på samme side. Safari sletter den etter en uke uten besøk

  - type: list
    layout: hidden-title
    tone: plain
    title:
      en: Read more
      no: Les mer
    items:
      - href: /privacy-policy
      - href: /cookie-policy
      - href: /supplier-facts

  - type: safeguards
    id: headers
    title:
      en: How your visit is protected
      no: Slik er besøket ditt sikret
    lead:
      en: Every page comes with these instructions to your browser, known as security headers. You can check them in the browser's developer tools.
      no: Med hver side følger disse instruksene til nettleseren, kalt sikkerhetsheadere. Du kan kontrollere dem med utviklerverktøyene i nettleseren.
    headers:
      Content-Security-Policy:
        en: Allows scripts, styles, fonts and connections from this site only. Inline scripts do not run, and forms cannot post elsewhere.
        no: Tillater skript, stilark, skrifttyper og tilkoblinger bare fra dette nettstedet. Skript skrevet rett i siden kjøres ikke, og skjemaer kan ikke sendes andre steder.
      Strict-Transport-Security:
        en: Tells the browser to use only HTTPS here for a year.
        no: Ber nettleseren bruke bare HTTPS her i ett år.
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
        en: Stops another site that you have open from controlling the tab that shows ours.
        no: Hindrer at et annet nettsted du har åpent, kan styre fanen som viser vårt.

  - type: text
    id: disclosure
    layout: beside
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

        We confirm receipt within three working days, give our assessment within ten working days, and tell you when the fix is out.
        We credit you by name if you wish. We pay no bounty.

        If you act in good faith and within these rules, we regard your testing as authorised, and will neither report
        you to the police nor bring a claim. We cannot promise the same on behalf of anyone else.
      no: |
        Finner du en svakhet i dette nettstedet, kan du skrive til {securityEmail} på norsk eller engelsk. Oppgi
        nettadressen, hvordan feilen gjenskapes, og hva en angriper kan oppnå. Er detaljene sensitive, sender du en kort
        beskrivelse først, så avtaler vi en tryggere kanal.

        ### Dette kan du teste

        Dette nettstedet og skjemaene på det. Kundenes systemer, e-posttjenesten vår og Cloudflares plattform er ikke
        omfattet.

        - Ikke gå lenger enn du må for å påvise feilen, og bruk dine egne data.
        - Kommer du over andres data, skal du stoppe og si fra. Ikke kopier, endre eller slett dem.
        - Ingen tjenestenektangrep, masseinnsending av skjemaer, phishing eller fysisk innbrudd.
        - Gi oss 90 dager før du publiserer, hvis vi ikke avtaler en tidligere dato.

        ### Dette gjør vi

        Vi bekrefter mottak innen tre virkedager, gir deg vurderingen vår innen ti virkedager og sier fra når feilen er rettet. Du
        blir kreditert med navn hvis du ønsker det. Vi betaler ikke dusør.

        Opptrer du i god tro og innenfor disse reglene, regner vi testingen som tillatt og vil verken anmelde deg eller
        rette krav mot deg. Det kan vi bare love på egne vegne.
    buttons:
      - label:
          en: security.txt
          no: security.txt
        href: /.well-known/security.txt
        style: link

  - type: text
    id: accessibility
    layout: beside
    title:
      en: Accessibility statement
      no: Tilgjengelighetserklæring
    body:
      en: |
        The site is built to WCAG 2.2 level AA. Section 4 of Norway's regulation on universal design of ICT requires
        WCAG 2.0 level AA of private firms. Pages are made to work with a keyboard, on a screen 320 pixels wide and with
        reduced motion. Everything but the brand assets works without JavaScript.

        ### How it has been checked

        We have used automated tests, which find only some kinds of barrier. There has been no independent audit and no testing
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

        Vi har brukt automatiske tester, som ikke avdekker alle feil. Nettstedet er ikke vurdert av en uavhengig part
        og ikke testet med skjermleserbrukere, så vi påstår ikke at alle kravene er oppfylt.

        ### Si fra hvis noe er vanskelig å bruke

        Skriv til {email} eller ring {phone}. Fortell hvilken side det gjelder, hva du prøvde å gjøre, og hvilken
        nettleser og hvilke hjelpemidler du bruker. Vi sier fra om hva vi kan rette og når, og gir deg innholdet i en
        annen form i mellomtiden.
    law:
      sources:
        en: Regulation on universal design of ICT (forskrift om universell utforming av IKT-løsninger) § 4
        no: Forskrift om universell utforming av IKT-løsninger § 4
      asOf: 2026-12-25
