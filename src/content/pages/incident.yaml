# yaml-language-server: $schema=../../../.generated/schemas/pages/incident.json

title:
  en: Under attack?
  no: Under angrep?
summary:
  en: Whom to call in a cyber attack, the first five steps, what to leave alone, and a clock for your reporting deadlines.
  no: Hvem dere ringer ved et dataangrep, de fem første stegene, hva dere må la være, og en klokke for varslingsfristene.
keywords:
  en: cyber attack, hacked, ransomware, payment fraud, data breach, emergency line, reporting deadlines, 72 hours
  no: dataangrep, hacket, løsepengevirus, direktørsvindel, datalekkasje, alarmtelefon, varslingsfrister, 72 timer

hero:
  title:
    en: Under attack? Call us.
    no: Under angrep? Ring oss.
  lead:
    en: You don't need to be sure first.
    no: Ring selv om du er i tvil.

nationalLine:
  name:
    en: NSM
    no: NSM
  phone: "02497"
  text:
    en: Norway's national cyber security centre, day and night.
    no: Nasjonalt cybersikkerhetssenter svarer hele døgnet.

lifeAtRisk:
  en: "If life is at risk, call 112 (ambulance: 113)."
  no: "Står det om liv, ring 112 (ambulanse: 113)."

firstSteps:
  title:
    en: Do this now
    no: Gjør dette nå
  items:
    - title:
        en: Disconnect
        no: Koble fra
      text:
        en: Pull the network cable and turn off Wi-Fi on affected machines, but leave the power on.
        no: Trekk ut nettverkskabelen og slå av wifi på rammede maskiner, men la strømmen stå på.
    - title:
        en: Use the phone
        no: Bruk telefonen
      text:
        en: Call your colleagues, because the attacker may be reading company mail and chat.
        no: Ring kollegene dine, for angriperen kan ha tilgang til e-post og chat på jobben.
    - title:
        en: Name a lead
        no: Pek ut en leder
      text:
        en: One person decides, and another logs each step on paper, starting with when you found out.
        no: Én bestemmer, og en annen fører logg på papir, fra tidspunktet dere oppdaget angrepet.
    - title:
        en: Protect backups
        no: Sikre kopiene
      text:
        en: Take the backups off the network and pause any job that overwrites old ones.
        no: Koble sikkerhetskopiene fra nettverket, og stans jobber som overskriver gamle kopier.
    - title:
        en: Keep evidence
        no: Ta vare på spor
      text:
        en: Photograph the screens, and export sign-in and firewall logs before they expire.
        no: Ta bilde av skjermene, og eksporter innloggings- og brannmurlogger før de blir slettet.

avoid:
  title:
    en: What not to do
    no: Dette må du la være
  items:
    - en: Don't restart. Power off only what you can't disconnect, as it erases the traces in memory.
      no: Ikke ta omstart. Slå bare av det du ikke får koblet fra, for sporene i minnet forsvinner.
    - en: Don't wipe, reinstall or restore until you know how they got in.
      no: Ikke slett, reinstaller eller gjenopprett før dere vet hvordan angriperen kom inn.
    - en: Don't sign in as an administrator on an affected machine.
      no: Ikke logg inn som administrator på en rammet maskin.
    - en: Don't answer or pay the attacker. Talk to the police and your insurer first.
      no: Ikke svar eller betal angriperen. Snakk med politiet og forsikringsselskapet først.

scenarios:
  title:
    en: What are you seeing?
    no: Hva er det du ser?
  items:
    - id: ransomware
      title:
        en: Ransomware
        no: Løsepengevirus
      signs:
        en: Files won't open, their names have a new ending, or a note demands payment.
        no: Filer lar seg ikke åpne, de har fått ny endelse, eller en melding krever betaling.
      items:
        - en: If several machines are hit, cut the network at the switch, and close the VPN and links to other sites.
          no: Er flere maskiner rammet, kutt nettet i svitsjen, og steng VPN og linjene til andre kontorer.
        - en: Take snapshots of virtual machines and cloud disks, with memory where you can.
          no: Ta øyeblikksbilder av virtuelle maskiner og skydisker, med minnet der det går.
        - en: From a clean device, change the passwords for the backup system and administrator accounts.
          no: Bytt passord på sikkerhetskopiløsningen og administratorkontoene fra en enhet som ikke er rammet.
        - en: Keep the note and the encrypted files. They show which ransomware this is.
          no: Behold løsepengekravet og de krypterte filene. De viser hvilket løsepengevirus det er.
        - en: Assume that data was copied out first, and follow the steps for leaked data too.
          no: Regn med at data ble kopiert ut først, og følg også stegene for data på avveie.
    - id: mailbox
      title:
        en: Hijacked mailbox or payment fraud
        no: Kapret e-post eller betalingssvindel
      signs:
        en: People get mail that you never sent, or an invoice was paid to a new account number.
        no: Folk får e-post dere aldri har sendt, eller en faktura er betalt til et nytt kontonummer.
      items:
        - en: If money has gone, call the bank before anything else and ask it to stop or recall the payment.
          no: Er penger sendt, ring banken før alt annet, og be den stanse betalingen eller hente den tilbake.
        - en: Block the account, end all its sessions and change the password. A new password alone may leave the attacker signed in.
          no: Sperr kontoen, avslutt alle økter og bytt passord. Med bare nytt passord kan angriperen fortsatt være innlogget.
        - en: Photograph, then remove, unknown forwarding rules, sign-in methods and connected apps.
          no: Ta bilde av ukjente videresendingsregler, innloggingsmetoder og tilkoblede apper, og fjern dem så.
        - en: Export the sign-in and mailbox logs, and save the fraudulent messages as files.
          no: Eksporter loggene for innlogging og postkasse, og lagre de falske meldingene som filer.
        - en: Hold other payments. Warn customers and suppliers on phone numbers that you already had.
          no: Hold igjen andre betalinger. Advar kunder og leverandører på telefonnumre dere hadde fra før.
    - id: leak
      title:
        en: Leaked data
        no: Data på avveie
      signs:
        en: Your data turns up online, storage has stood open, or someone threatens to publish.
        no: Dataene deres dukker opp på nett, et lagringsområde har stått åpent, eller noen truer med å publisere.
      items:
        - en: Close the access, but keep the storage and its logs. They show who fetched what.
          no: Steng tilgangen, men behold lagringsområdet og loggene. De viser hvem som har hentet hva.
        - en: Revoke every password, key and token that was in the data.
          no: Sperr alle passord, nøkler og tokener som lå i dataene.
        - en: Note what kinds of data, about how many people, and for how long. Estimates will do.
          no: Noter hva slags data det er, omtrent hvor mange personer det gjelder, og hvor lenge det har vart. Anslag holder.
        - en: If you hold personal data for a customer, tell that customer without undue delay (GDPR art. 33(2)).
          no: Behandler dere personopplysninger for en kunde, si fra til kunden uten ugrunnet opphold (GDPR art. 33 nr. 2).
        - en: If you are the controller, check the 72-hour deadline. Where the risk is high, tell the people concerned too (art. 34).
          no: Er dere behandlingsansvarlig, sjekk fristen på 72 timer. Ved høy risiko skal også de berørte ha beskjed (art. 34).

others:
  title:
    en: Whom else to call
    no: Andre du bør ringe
  items:
    - title:
        en: Your IT provider
        no: IT-leverandøren
      text:
        en: Ask them to keep all logs and to rebuild nothing yet.
        no: Be dem ta vare på alle logger og vente med å sette opp noe på nytt.
    - title:
        en: Your insurer
        no: Forsikringsselskapet
      text:
        en: The policy may set its own deadline, and say whom you may hire.
        no: Vilkårene kan ha en egen frist og bestemme hvem dere kan leie inn.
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
        en: Someone must be able to stop operations, spend money and bring in a lawyer.
        no: Noen må kunne stanse driften, bruke penger og koble inn advokat.

haveReady:
  title:
    en: What we will ask. Call even if you don't know.
    no: Dette spør vi om. Ring selv om du ikke vet svaret.
  items:
    - en: Your name, your organisation and a mobile number
      no: Navnet ditt, virksomheten og et mobilnummer
    - en: What you saw, and when
      no: Hva du så, og når
    - en: Which systems and accounts are affected
      no: Hvilke systemer og kontoer som er rammet
    - en: What has been done so far
      no: Hva som er gjort til nå
    - en: Where the backups are, and how old
      no: Hvor sikkerhetskopiene ligger, og hvor gamle de er
    - en: Who runs your IT, and who can approve a shutdown
      no: Hvem som drifter IT, og hvem som kan godkjenne en nedstenging

clock:
  title:
    en: When must you report?
    no: Når må dere varsle?
  lead:
    en: "Give the time you became aware of the incident, and report as soon as you can: these are outer limits. Sector rules, sikkerhetsloven and contracts may ask for more, and sooner."
    no: Oppgi når dere ble kjent med hendelsen, og varsle så snart dere kan, for dette er ytterste frister. Sektorregler, sikkerhetsloven og kontrakter kan kreve mer, og raskere.
  rules:
    gdpr:
      name: GDPR
      appliesIf:
        en: Applies only if personal data that you are the controller of was exposed, changed, lost or locked. You need not report if a risk to people is unlikely.
        no: Gjelder bare hvis personopplysninger dere er behandlingsansvarlig for, er eksponert, endret, tapt eller låst. Dere kan la være å melde hvis risiko for de berørte er usannsynlig.
      recipient:
        en: Datatilsynet, through Altinn
        no: Datatilsynet, via Altinn
    dsl:
      name: Digitalsikkerhetsloven
      appliesIf:
        en: Applies only if you provide an essential service under this Norwegian act, and its delivery is significantly affected. Cloud services, marketplaces and search engines under the act must notify without undue delay.
        no: Gjelder bare hvis dere tilbyr en samfunnsviktig tjeneste etter loven, og hendelsen virker betydelig inn på leveransen. Skytjenester, markedsplasser og søkemotorer som er omfattet, skal varsle uten unødig opphold.
      recipient:
        en: Your supervisory authority, with a copy to NSM
        no: Tilsynsmyndigheten deres, med kopi til NSM
    nis2:
      name: NIS2
      appliesIf:
        en: Applies only if an EU state's NIS2 law covers you and the incident is significant. NIS2 was not Norwegian law in our newest source (early 2026); we have not confirmed its status since.
        no: Gjelder bare hvis dere er omfattet av NIS2-loven i et EU-land og hendelsen er betydelig. NIS2 var ikke norsk lov ifølge vår nyeste kilde (tidlig i 2026), og senere status har vi ikke bekreftet.
      recipient:
        en: That state's CSIRT or competent authority
        no: Responsmiljøet (CSIRT) eller tilsynsmyndigheten i det landet
    dora:
      name: DORA
      appliesIf:
        en: Applies only if you are a financial entity under DORA and the ICT incident is classified as major.
        no: Gjelder bare hvis dere er et foretak i finanssektoren som er omfattet av DORA, og IKT-hendelsen klassifiseres som alvorlig.
      recipient:
        en: Finanstilsynet, through Altinn
        no: Finanstilsynet, via Altinn
  deadlines:
    gdpr-72h:
      title:
        en: Breach notification
        no: Melding om brudd
      counted:
        en: 72 hours from when you became aware. You may report in stages.
        no: 72 timer fra dere ble kjent med bruddet. Dere kan melde trinnvis.
      holds:
        en: What happened, the kinds and rough numbers of people and records, a contact, the likely consequences, and measures taken or planned.
        no: Hva som har skjedd, hva slags og omtrent hvor mange personer og opplysninger det gjelder, en kontaktperson, sannsynlige konsekvenser og tiltak som er truffet eller planlagt.
      section:
        en: GDPR art. 33
        no: GDPR art. 33
    dsl-24h:
      title:
        en: First notice
        no: Første varsel
      counted:
        en: 24 hours from when you became aware.
        no: 24 timer fra dere ble kjent med hendelsen.
      holds:
        en: Your name and contact details, the service, the incident with possible causes and consequences, the number of users affected, and effects in other countries.
        no: Navn og kontaktinformasjon, berørt tjeneste, hendelsen med mulige årsaker og konsekvenser, antall berørte brukere og virkninger i andre land.
      section:
        en: Digitalsikkerhetsforskriften § 17(1)
        no: Digitalsikkerhetsforskriften § 17 første ledd
    dsl-72h:
      title:
        en: Update
        no: Oppdatering
      counted:
        en: 72 hours from when you became aware. The rule names no starting point, so we use the earliest.
        no: 72 timer fra dere ble kjent med hendelsen. Forskriften oppgir ikke noe startpunkt, så vi bruker det tidligste.
      holds:
        en: What you now know about each point in the first notice.
        no: Det dere nå vet om hvert punkt i det første varselet.
      section:
        en: Digitalsikkerhetsforskriften § 17(2)
        no: Digitalsikkerhetsforskriften § 17 andre ledd
    dsl-final:
      title:
        en: Incident report
        no: Hendelsesrapport
      counted:
        en: One month from when the first notice was sent.
        no: Én måned fra det første varselet ble sendt.
      holds:
        en: The points in the first notice brought up to date, and the remedial measures that you have taken.
        no: Oppdatert informasjon om punktene i det første varselet, og hvilke avhjelpende tiltak dere har satt i verk.
      section:
        en: Digitalsikkerhetsforskriften § 17(3)
        no: Digitalsikkerhetsforskriften § 17 tredje ledd
    nis2-24h:
      title:
        en: Early warning
        no: Tidlig varsel
      counted:
        en: 24 hours from when you became aware.
        no: 24 timer fra dere ble kjent med hendelsen.
      holds:
        en: Whether you suspect an unlawful or malicious act, and whether other countries could be affected.
        no: Om dere mistenker en ulovlig eller ondsinnet handling, og om andre land kan bli berørt.
      section:
        en: NIS2 art. 23(4)(a)
        no: NIS2 art. 23 nr. 4 bokstav a
    nis2-72h:
      title:
        en: Incident notification
        no: Hendelsesmelding
      counted:
        en: 72 hours from when you became aware. Trust service providers have only 24 hours when a trust service is affected.
        no: 72 timer fra dere ble kjent med hendelsen. Tilbydere av tillitstjenester har bare 24 timer når en slik tjeneste er rammet.
      holds:
        en: An update of the early warning, a first assessment of severity and impact, and any indicators of compromise.
        no: En oppdatering av det tidlige varselet, en første vurdering av alvor og virkning, og eventuelle tekniske spor etter angriperen.
      section:
        en: NIS2 art. 23(4)(b)
        no: NIS2 art. 23 nr. 4 bokstav b
    nis2-final:
      title:
        en: Final report
        no: Sluttrapport
      counted:
        en: One month from when the incident notification was sent.
        no: Én måned fra hendelsesmeldingen ble sendt.
      holds:
        en: A detailed account, the likely threat or root cause, measures taken and any effects across borders, or a progress report if the incident is still going on.
        no: En detaljert beskrivelse, sannsynlig trussel eller rotårsak, tiltak og eventuelle virkninger i andre land, eller en framdriftsrapport hvis hendelsen ennå pågår.
      section:
        en: NIS2 art. 23(4)(d) and (e)
        no: NIS2 art. 23 nr. 4 bokstav d og e
    dora-initial:
      title:
        en: Initial notification
        no: Innledende varsel
      counted:
        en: 24 hours from when you became aware, or 4 hours from classifying the incident as major if that comes sooner.
        no: 24 timer fra dere ble kjent med hendelsen, eller 4 timer fra den ble klassifisert som alvorlig, hvis det kommer først.
      holds:
        en: What happened, when and how you detected it, why it is major, which countries are affected, and whether a continuity plan is in use.
        no: Hva som har skjedd, når og hvordan det ble oppdaget, hvorfor det er alvorlig, hvilke land som er berørt, og om en kontinuitetsplan er satt i verk.
      section:
        en: Regulation (EU) 2025/301 arts. 2 and 5
        no: Forordning (EU) 2025/301 art. 2 og 5
    dora-intermediate:
      title:
        en: Intermediate report
        no: Statusrapport
      counted:
        en: 72 hours from when the initial notification was sent, even if nothing has changed.
        no: 72 timer fra det innledende varselet ble sendt, selv om ingenting er endret.
      holds:
        en: The type of incident, the processes and infrastructure affected, the effect on clients, temporary measures, and any indicators of compromise.
        no: Type hendelse, berørte prosesser og infrastruktur, følger for kundene, midlertidige tiltak og eventuelle tekniske spor etter angriperen.
      section:
        en: Regulation (EU) 2025/301 arts. 3 and 5
        no: Forordning (EU) 2025/301 art. 3 og 5
    dora-final:
      title:
        en: Final report
        no: Endelig rapport
      counted:
        en: One month from when the intermediate report was sent. If you update that report, the month runs from the last update.
        no: Én måned fra statusrapporten ble sendt. Oppdaterer dere den, løper måneden fra siste oppdatering.
      holds:
        en: The root causes, how and when the incident was resolved, and the costs, losses and sums recovered.
        no: Rotårsakene, hvordan og når hendelsen ble løst, og kostnader, tap og beløp dere har fått tilbake.
      section:
        en: Regulation (EU) 2025/301 arts. 4 and 5
        no: Forordning (EU) 2025/301 art. 4 og 5

offline:
  title:
    en: Keep this page for when the network is down
    no: Ha siden klar når nettet er nede
  text:
    en: Save it in this browser, and the numbers and steps open without a connection. Working out new deadlines still needs one. You can remove the copy at any time.
    no: Lagre den i denne nettleseren, så får du opp numrene og stegene uten nett. For å regne ut nye frister må du være tilkoblet. Du kan fjerne kopien når du vil.

law:
  sources:
    en: GDPR arts. 33 and 34; digitalsikkerhetsloven §§ 8 and 11; digitalsikkerhetsforskriften § 17; Directive (EU) 2022/2555 (NIS2) art. 23; DORA art. 19; Regulation (EU) 2025/301 arts. 2–5
    no: Personvernforordningen (GDPR) art. 33 og 34; digitalsikkerhetsloven §§ 8 og 11; digitalsikkerhetsforskriften § 17; direktiv (EU) 2022/2555 (NIS2) art. 23; DORA art. 19; forordning (EU) 2025/301 art. 2–5
  asOf: 2025-11-09
