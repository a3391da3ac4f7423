# yaml-language-server: $schema=../../../.generated/schemas/cases.json

order: 1
icon: graduation-cap
image:
  drawing: segments
title:
  en: Dividing a campus network without stopping research
  no: Universitetet delte opp nettverket uten å stanse forskningen
summary:
  en: A university split its open network into nine zones, and kept the lab instruments that can't be updated.
  no: Et universitet delte nettverket i ni soner og fikk beholde instrumentene som ikke kan oppdateres.
keywords:
  en: network segmentation, university security, Active Directory, ransomware
  no: segmentering, sikkerhet i høyere utdanning, Active Directory, løsepengevirus
client:
  en: A university with three campuses
  no: Et universitet med tre studiesteder
industry:
  en: Education
  no: Utdanning
months: 18
teamSize: 25
budgetMillionUsd: 5.2
challenge:
  en: Any laptop in a reading room could reach payroll, research data and the backup server.
  no: Fra en hvilken som helst PC på lesesalen kom man fram til lønnssystemet, forskningsdataene og sikkerhetskopiene.
solution:
  en: We measured the traffic and divided the network into nine zones. Each administrator account works in only one zone.
  no: Vi målte trafikken og delte nettverket i ni soner. Hver administratorkonto virker bare i én sone.

results:
  - value:
      en: "12"
      no: "12"
    label:
      en: Servers open to students
      no: Servere åpne for studenter
    text:
      en: There used to be about 900. Each now has a named owner.
      no: Før var det rundt 900. Alle har nå en navngitt eier.
  - value:
      en: "5"
      no: "5"
    label:
      en: Domain administrators
      no: Domeneadministratorer
    text:
      en: There were 61. The five sign in with hardware keys.
      no: Før var det 61. De fem logger på med fysiske sikkerhetsnøkler.
  - value:
      en: "140"
      no: "140"
    label:
      en: Instruments isolated
      no: Isolerte instrumenter
    text:
      en: All are still in use, and none is on the internet.
      no: Alle er fortsatt i bruk, og ingen er på internett.
  - value:
      en: 6 h
      no: 6 t
    label:
      en: Time needed to restore Active Directory
      no: Tid det tar å gjenopprette Active Directory
    text:
      en: We timed it in a drill, using an offline backup.
      no: Vi tok tiden i en øvelse, med en frakoblet sikkerhetskopi.

technologies:
  - Active Directory
  - Microsoft Entra ID
  - FIDO2
  - 802.1X
  - Zeek
  - NetBox

offerings:
  - security-architecture
  - endpoint-protection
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
      en: The team includes the client's own staff. The budget is for the client's whole project, and our fee is only part of it.
      no: Teamet omfatter kundens egne ansatte. Budsjettet gjelder hele prosjektet hos kunden, og honoraret vårt er bare en del av det.

  - type: text
    layout: beside
    title:
      en: A full disk gave the intruder away
      no: En full disk avslørte innbruddet
    body:
      en: |
        An intruder signed in to the VPN with a student's password and two days later was a domain administrator, with
        control of every account. The university noticed only because a disk filled up with the files that the intruder
        was preparing to steal. Nothing had been encrypted yet. The board asked what would stop the next attempt, and
        the IT director had to say that nothing would.

        The network was the product of two mergers. It connected 14,000 students to about 900 servers with almost no
        filtering, and 61 accounts had full rights in Active Directory, which controls who can sign in to what. The
        laboratories held 140 instruments whose control software ran only on obsolete versions of Windows. An earlier
        attempt to tighten security had interrupted a three-week experiment, and the faculties remembered it.
      no: |
        En inntrenger logget på VPN med passordet til en student og var to dager senere domeneadministrator, med
        kontroll over alle kontoer. Innbruddet ble bare oppdaget fordi en disk gikk full av filer som inntrengeren
        gjorde klar til å stjele. Ingenting var kryptert ennå. Styret spurte hva som ville stoppe neste forsøk, og
        IT-direktøren måtte svare «ingenting».

        Nettverket var resultatet av to fusjoner. De 14 000 studentene hadde nesten fri vei til rundt 900 servere, og 61
        kontoer hadde fulle rettigheter i Active Directory, som styrer hvem som får logge på hva. På laboratoriene sto
        140 instrumenter med programvare som bare gikk på utdaterte Windows-versjoner. Et tidligere forsøk på å stramme
        inn hadde avbrutt et tre uker langt eksperiment, og det hadde ikke fakultetene glemt.

  - type: points
    style: numbered
    layout: beside
    title:
      en: How we divided the network
      no: Slik delte vi opp nettverket
    items:
      - title:
          en: Secure the administrator accounts first
          no: Administratorkontoene ble sikret først
        text:
          en: We spent the first three months giving administrators separate accounts and dedicated machines. Starting with the new firewalls would have looked better to the board, but anyone who stole an administrator account could have signed in to them and changed the rules.
          no: De tre første månedene gikk med til å gi administratorene egne kontoer og egne maskiner til driftsoppgaver. Det ville tatt seg bedre ut for styret å begynne med brannmurene, men da kunne en angriper med en stjålet administratorkonto ha logget på dem og endret reglene.
      - title:
          en: Let the data decide the zones
          no: Dataene avgjorde soneinndelingen
        text:
          en: The deans wanted one zone for each faculty. That would have put recorded patient interviews beside students' web servers. Instead we grouped systems by how much it would cost to lose their data.
          no: Dekanene ønsket én sone per fakultet. Da ville opptak av pasientintervjuer havnet i samme sone som studentenes webservere. Vi grupperte heller systemene etter hvor mye det ville koste å miste dataene.
      - title:
          en: Keep the old instruments
          no: De gamle instrumentene fikk stå
        text:
          en: Replacing them would have cost more than the whole project. Each instrument can now reach only one file server, where researchers collect their results. Suppliers get remote access by appointment.
          no: Å bytte dem ut ville kostet mer enn hele prosjektet. Nå har de bare kontakt med én filserver, der forskerne henter resultatene sine. Leverandørene får fjerntilgang etter avtale.
      - title:
          en: Try each rule for a whole term
          no: Reglene ble prøvekjørt et helt semester
        text:
          en: For one term, each firewall rule only logged what it would have blocked. The supplier proposed two weeks, but that would have missed the systems that are used only during admissions and exams.
          no: Det første semesteret logget brannmuren bare hva den ville ha stoppet. Leverandøren mente to uker var nok, men da hadde vi ikke fanget opp systemene som bare brukes under opptak og eksamen.

  - type: figures
    tone: dark
    title:
      en: Results
      no: Resultater

  - type: text
    layout: beside
    title:
      en: The same attack now ends in the student zone
      no: Samme angrep stopper nå i studentsonen
    body:
      en: |
        After 17 months, the university gave an independent tester a student account and ten days to break in. She took
        over a print server and got no further. Since the end of the first year, the university's own network team has
        written every firewall rule.

        We did cause one serious outage. The alarm on a laboratory freezer used the network only when the temperature
        rose, so it never appeared in our logs, and the new rules blocked it. A technician found the fault in time to move
        the samples. After that we walked through every laboratory and triggered each alarm by hand, which added seven
        weeks.

        The research computing cluster is still one large zone, because filtering slowed its calculations too much. The
        rector has accepted that risk in writing.
      no: |
        Etter 17 måneder fikk en uavhengig tester en studentkonto og ti dager på å bryte seg inn. Hun tok over en
        utskriftsserver og kom ikke lenger. Siden slutten av det første året har universitetets egne nettverksfolk skrevet
        alle brannmurreglene selv.

        Ett alvorlig driftsavbrudd var vår skyld. Alarmen på en fryser i et laboratorium brukte nettverket bare når
        temperaturen steg, så den dukket aldri opp i loggene våre, og de nye reglene stengte den ute. En tekniker oppdaget
        feilen tidsnok til å flytte prøvene. Etterpå gikk vi gjennom alle laboratoriene og utløste hver alarm for hånd.
        Det tok sju uker ekstra.

        Tungregneanlegget er fortsatt én stor sone, fordi filtrering gjorde beregningene for trege. Rektor har akseptert
        risikoen skriftlig.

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
