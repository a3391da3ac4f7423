# yaml-language-server: $schema=../../../.generated/schemas/pages/incident.json

title:
  en: Under attack?
  no: Under angrep?
summary:
  en: Who to call in a cyber attack, the first five steps, what not to do, and a countdown to your reporting deadlines.
  no: Hvem dere skal ringe ved et dataangrep, de fem første stegene, hva dere ikke må gjøre, og når varslingsfristene går ut.
keywords:
  en: cyber attack, hacked, ransomware, payment fraud, data breach, emergency line, reporting deadlines, 72 hours, breach notification, GDPR, NIS2, DORA, Cyber Resilience Act, CRA
  no: dataangrep, hacket, løsepengevirus, direktørsvindel, datalekkasje, alarmtelefon, varslingsfrister, 72 timer, avviksmelding, GDPR, NIS2, DORA, Cyber Resilience Act, CRA

hero:
  title:
    en: Under attack? Call now.
    no: Under angrep? Ring nå.
  lead:
    en: Call even if you are not sure.
    no: Ring selv om du er i tvil.

nationalLine:
  name:
    en: NSM
    no: NSM
  phone: "02497"
  text:
    en: Norway's national cyber security centre answers at any hour.
    no: Nasjonalt cybersikkerhetssenter svarer hele døgnet.

lifeAtRisk:
  en: "If life is at risk, call 112 (ambulance: 113)."
  no: "Er det fare for liv, ring 112 (ambulanse: 113)."

firstSteps:
  title:
    en: Do this now
    no: Gjør dette nå
  items:
    - title:
        en: Disconnect
        no: Koble fra
      text:
        en: Unplug the network cable and turn off Wi-Fi on affected machines. Leave them switched on.
        no: Trekk ut nettverkskabelen og slå av wifi på maskinene som er rammet. La maskinene stå på.
    - title:
        en: Use the phone
        no: Bruk telefonen
      text:
        en: Call your colleagues instead of writing. The attacker may be reading company email and chat.
        no: Ring kollegene i stedet for å skrive. Angriperen kan ha tilgang til e-post og chat.
    - title:
        en: Put one person in charge
        no: Pek ut en leder
      text:
        en: Let one person make the decisions and another keep a log on paper. Write down when you discovered the attack.
        no: La én person ta avgjørelsene og en annen føre logg på papir. Noter når dere oppdaget angrepet.
    - title:
        en: Protect backups
        no: Beskytt sikkerhetskopiene
      text:
        en: Disconnect the backups from the network. Pause any job that overwrites old backups.
        no: Koble sikkerhetskopiene fra nettverket. Stans jobber som overskriver gamle kopier.
    - title:
        en: Keep evidence
        no: Ta vare på spor
      text:
        en: Photograph the screens. Export the sign-in and firewall logs before they are overwritten.
        no: Ta bilde av skjermene. Eksporter innloggings- og brannmurlogger før de blir overskrevet.

avoid:
  title:
    en: What not to do
    no: Dette må du ikke gjøre
  items:
    - en: Don't restart affected machines, because that destroys evidence. Switch a machine off only if there is no other way to get it off the network.
      no: Ikke start maskinene på nytt, for da forsvinner spor. Slå av en maskin bare hvis du ikke får koblet den fra nettet på annen måte.
    - en: Don't wipe, reinstall or restore anything until you know how the attacker got in.
      no: Ikke slett, reinstaller eller gjenopprett noe før dere vet hvordan angriperen kom inn.
    - en: Don't sign in as an administrator on an affected machine.
      no: Ikke logg inn som administrator på en maskin som er rammet.
    - en: Don't reply to the attacker, and don't pay. Talk to the police and your insurer first.
      no: Ikke svar angriperen, og ikke betal. Snakk med politiet og forsikringsselskapet først.

scenarios:
  title:
    en: What are you seeing?
    no: Hva har skjedd?
  items:
    - id: ransomware
      title:
        en: Ransomware
        no: Løsepengevirus
      signs:
        en: Files won't open or have a new extension, or a message demands payment.
        no: Filer lar seg ikke åpne, de har fått ny endelse, eller en melding krever betaling.
      items:
        - en: If several machines are hit, disconnect that whole network at the switch. Shut down the VPN and the links to other offices.
          no: Hvis flere maskiner er rammet, må du koble fra hele nettverket de står i. Gjør det på svitsjen. Steng VPN og linjene til andre kontorer.
        - en: Take snapshots of virtual machines and cloud disks. Include the memory if you can.
          no: Ta øyeblikksbilder av virtuelle maskiner og disker i skyen. Ta med innholdet i minnet hvis det er mulig.
        - en: Change the passwords for the backup system and the administrator accounts. Do it from a device that is not affected.
          no: Bytt passord på backupsystemet og administratorkontoene. Gjør det fra en enhet som ikke er rammet.
        - en: Keep the ransom note and the encrypted files. They help to identify the ransomware.
          no: Behold løsepengekravet og de krypterte filene. De viser hvilket løsepengevirus det er.
        - en: Assume that the attacker also stole data, and follow the steps under “Leaked data”.
          no: Regn med at angriperen også har stjålet data. Følg derfor stegene under «Data på avveie» i tillegg.
    - id: mailbox
      title:
        en: Hijacked mailbox or payment fraud
        no: Kapret e-post eller betalingssvindel
      signs:
        en: People get email that you never sent, or an invoice was paid to a new account number.
        no: Folk får e-post dere aldri har sendt, eller en faktura er betalt til et nytt kontonummer.
      items:
        - en: If money has been sent, call the bank first. Ask it to stop or recall the payment.
          no: Hvis pengene er overført, må du ringe banken først. Be den stanse betalingen eller hente den tilbake.
        - en: Block the email account, sign it out on all devices and change the password. A new password alone may leave the attacker signed in.
          no: Sperr e-postkontoen, logg den ut på alle enheter og bytt passord. Bytter du bare passord, kan angriperen fortsatt være innlogget.
        - en: Look for forwarding rules, sign-in methods and connected apps that you don't recognise. Photograph them, then remove them.
          no: Se etter ukjente videresendingsregler, innloggingsmetoder og tilkoblede apper. Ta bilde av dem før du fjerner dem.
        - en: Export the sign-in and mailbox logs, and save the fraudulent messages as files.
          no: Eksporter innloggingsloggen og aktivitetsloggen for e-postkontoen, og lagre de falske meldingene som filer.
        - en: Pause other payments. Warn customers and suppliers by phone. Use the numbers you already have, not any from recent emails.
          no: Hold igjen andre betalinger. Ring og advar kunder og leverandører. Bruk numre dere hadde fra før, ikke numre fra nye e-poster.
    - id: leak
      title:
        en: Leaked data
        no: Data på avveie
      signs:
        en: Your data turns up online, files have been open to anyone, or someone threatens to publish them.
        no: Dataene deres dukker opp på nett, et lagringsområde har stått åpent, eller noen truer med å publisere dem.
      items:
        - en: Block access to the data, but delete nothing. The logs show who downloaded what.
          no: Steng tilgangen til dataene, men ikke slett noe. Loggene viser hvem som har lastet ned hva.
        - en: Revoke every password, key and token that was in the data.
          no: Sperr alle passord, nøkler og tokener som lå i dataene.
        - en: Write down what kind of data it is, how many people it concerns, and how long it was exposed. Estimates will do.
          no: Noter hva slags data det er, omtrent hvor mange personer det gjelder, og hvor lenge dataene har vært tilgjengelige. Anslag holder.
        - en: If you hold personal data for a customer, tell that customer without undue delay (GDPR art. 33(2)).
          no: Behandler dere personopplysninger for en kunde, må dere si fra til kunden uten ugrunnet opphold (GDPR art. 33 nr. 2).
        - en: If you are responsible for the personal data, you may have to report the breach within 72 hours. If the risk to the people affected is high, tell them too (arts. 33 and 34).
          no: Er det personopplysninger dere selv har ansvaret for, kan dere ha plikt til å melde fra til Datatilsynet innen 72 timer. Ved høy risiko skal også de berørte ha beskjed (art. 33 og 34).

others:
  title:
    en: Who else to call
    no: Andre du bør ringe
  items:
    - title:
        en: Your IT provider
        no: IT-leverandøren
      text:
        en: Ask them to keep all logs, and not to reinstall anything yet.
        no: Be dem ta vare på alle logger og vente med å sette opp noe på nytt.
    - title:
        en: Your insurer
        no: Forsikringsselskapet
      text:
        en: Your policy may have its own reporting deadline, and may limit who you can hire.
        no: Forsikringen kan ha en egen meldefrist og krav til hvem dere leier inn.
    - title:
        en: The police, 02800
        no: Politiet, 02800
      text:
        en: Report the crime, and put the case number in your log.
        no: Anmeld forholdet, og skriv saksnummeret i loggen.
    - title:
        en: Your managing director
        no: Daglig leder
      text:
        en: You need someone with the authority to stop operations, spend money and bring in a lawyer.
        no: Dere trenger noen med myndighet til å stanse driften, bruke penger og koble inn advokat.

haveReady:
  title:
    en: Have this ready when you call, if you can
    no: Ha gjerne dette klart når du ringer
  items:
    - en: Your name, your organisation and a mobile number
      no: Navnet ditt, virksomheten og et mobilnummer
    - en: What you saw, and when
      no: Hva du så, og når
    - en: Which systems and accounts are affected
      no: Hvilke systemer og kontoer som er rammet
    - en: What has been done so far
      no: Hva som er gjort til nå
    - en: Where the backups are, and how old they are
      no: Hvor sikkerhetskopiene ligger, og hvor gamle de er
    - en: Who runs your IT, and who can approve a shutdown
      no: Hvem som drifter IT, og hvem som kan godkjenne en nedstenging

clock:
  title:
    en: When must you report?
    no: Når må dere varsle?
  lead:
    en: "Enter when you became aware of the incident. You will see your deadlines, with a draft of each report. Report as soon as you can, and don't wait for the deadline."
    no: Oppgi når dere ble kjent med hendelsen, så får dere fristene og et utkast til hver rapport. Varsle så snart dere kan, og ikke vent til fristen går ut.

offline:
  title:
    en: Keep this page for when the network is down
    no: Ha siden klar når nettet er nede
  text:
    en: Save it in this browser, and it works without a connection. You can still read the steps, work out your deadlines, print them and add them to your calendar. If our home page can't be reached, you get this page instead.
    no: Lagre den i denne nettleseren, så virker den uten nett. Du kan fortsatt lese stegene, regne ut fristene, skrive dem ut og legge dem i kalenderen. Får du ikke kontakt med forsiden vår, åpnes denne siden i stedet.

law:
  sources:
    en: GDPR arts. 33 and 34; digitalsikkerhetsloven §§ 5, 8 and 11; digitalsikkerhetsforskriften § 17; ekomforskriften § 2-8; Directive (EU) 2022/2555 (NIS2) art. 23; DORA art. 19; Regulation (EU) 2025/301 arts. 1–5; Regulation (EU) 2024/2847 (Cyber Resilience Act) arts. 14, 69 and 71
    no: Personvernforordningen (GDPR) art. 33 og 34; digitalsikkerhetsloven §§ 5, 8 og 11; digitalsikkerhetsforskriften § 17; ekomforskriften § 2-8; direktiv (EU) 2022/2555 (NIS2) art. 23; DORA art. 19; forordning (EU) 2025/301 art. 1–5; forordning (EU) 2024/2847 (Cyber Resilience Act) art. 14, 69 og 71
  asOf: 2026-12-25
