# yaml-language-server: $schema=../../../.generated/schemas/cases.json

order: 1
icon: graduation-cap
image:
  drawing: segments
title:
  en: Dividing a campus network without stopping research
  no: Campusnettet delt opp uten stans i forskningen
summary:
  en: How a university split one flat network into nine zones, and kept the instruments that can never be patched.
  no: Slik delte et universitet ett flatt nettverk i ni soner og beholdt instrumentene som aldri kan oppdateres.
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
  no: Enhver PC på lesesalen nådde fram til lønnssystemet, forskningsdataene og sikkerhetskopiene.
solution:
  en: Nine zones drawn from measured traffic, and administrator accounts that work in only one of them.
  no: Ni soner tegnet ut fra målt trafikk, og administratorkontoer som bare virker i én av dem.

problem:
  title:
    en: Saved by a full disk
    no: Reddet av en full disk
  body:
    en: |
      An intruder signed in to the VPN with a student's password and was a domain administrator two days later.
      The university noticed because the files being packed for theft filled a disk. Nothing had been encrypted
      yet. The board asked what would stop the next attempt, and the IT director had to say that nothing would.

      The network was the product of two mergers. It joined 14,000 students to about 900 servers with almost no
      filtering, and 61 accounts had full rights over the directory. The laboratories held 140 instruments whose
      control software ran only on obsolete versions of Windows. An earlier attempt to tighten things had cut off
      a three-week experiment, and the faculties remembered it.
    no: |
      En inntrenger logget på VPN med passordet til en student og var domeneadministrator to dager senere.
      Universitetet oppdaget det fordi filene som ble pakket for å stjeles, fylte opp en disk. Ingenting var
      kryptert ennå. Styret spurte hva som ville stoppe neste forsøk, og IT-direktøren måtte svare «ingenting».

      Nettverket var resultatet av to fusjoner. Det koblet 14 000 studenter til rundt 900 servere nesten uten
      filtrering, og 61 kontoer hadde alle rettigheter i katalogen. På laboratoriene sto 140 instrumenter med
      programvare som bare gikk på utdaterte Windows-versjoner. Et tidligere forsøk på å stramme inn hadde avbrutt
      et tre uker langt eksperiment, og det hadde ikke fakultetene glemt.

decisions:
  title:
    en: What we chose, and what the faculties got
    no: Hva vi valgte, og hva fakultetene fikk
  items:
    - title:
        en: Administrators before firewalls
        no: Administratorene før brannmurene
      text:
        en: We spent the first quarter rebuilding the directory's administration, with separate accounts and dedicated machines. Starting with the new firewalls would have looked better to the board, but a domain administrator could have signed in to them and changed the rules.
        no: De tre første månedene gikk med til å legge om administrasjonen av katalogen, med egne kontoer og egne maskiner. Det ville tatt seg bedre ut for styret å begynne med brannmurene, men en domeneadministrator kunne ha logget på dem og endret reglene.
    - title:
        en: Zones follow the data
        no: Sonene følger dataene
      text:
        en: The deans wanted one zone for each faculty. We turned that down because it would have put recorded patient interviews beside student web servers, and drew the zones by what a loss would cost.
        no: Dekanene ønsket én sone per fakultet. Da ville opptak av pasientintervjuer havnet ved siden av studentenes webservere, så vi tegnet sonene etter hvor mye et tap ville koste.
    - title:
        en: Keep the old instruments
        no: De gamle instrumentene fikk stå
      text:
        en: Replacing them would have cost more than the whole programme. Each now talks to a single file gateway, where researchers collect their results, and suppliers get remote access by appointment.
        no: Å bytte dem ut ville kostet mer enn hele programmet. Nå snakker de bare med en filsluse der forskerne henter resultatene sine, og leverandørene får fjerntilgang etter avtale.
    - title:
        en: Watch for a whole term
        no: Lytt et helt semester
      text:
        en: Every rule ran in log-only mode for a term before it blocked anything. The firewall supplier proposed two weeks, which would have missed admissions and exams, when systems that sleep all year wake up.
        no: Hver regel logget trafikken i et semester før den fikk blokkere noe. Brannmurleverandøren foreslo to uker, men da hadde vi gått glipp av opptak og eksamen, når systemer som ellers sover, våkner.

outcome:
  title:
    en: The same attack now ends in the student zone
    no: Samme angrep stopper nå i studentsonen
  body:
    en: |
      In month 17 the university gave an independent tester a student account and ten days. She took over a print
      server and got no further. The university's own network team has written every rule since month 12.

      We did cause one serious outage. A freezer alarm sent traffic only when a freezer was warming, so it never
      appeared in our logs, and the new rules blocked it. A technician found the fault in time to move the
      samples. After that we walked through every laboratory and triggered each alarm by hand, which added seven
      weeks. The computing cluster is still one large zone: filtering slowed its jobs too much, and the rector has
      accepted that risk in writing.
    no: |
      I måned 17 fikk en uavhengig tester en studentkonto og ti dager. Hun tok over en utskriftsserver og kom ikke
      lenger. Siden måned 12 har universitetets egen nettverksgruppe skrevet alle reglene.

      Vi forårsaket ett alvorlig avbrudd. En fryseralarm sendte bare trafikk når temperaturen steg, så den dukket
      aldri opp i loggene våre, og de nye reglene stengte den ute. En tekniker oppdaget feilen tidsnok til å flytte
      prøvene. Etterpå gikk vi gjennom alle laboratoriene og utløste hver alarm for hånd. Det tok sju uker ekstra.
      Regneklyngen er fortsatt én stor sone. Filtrering gjorde jobbene for trege, og rektor har akseptert risikoen
      skriftlig.

results:
  - value: "12"
    label:
      en: Servers open to students
      no: Servere åpne for studenter
    text:
      en: Down from about 900, and each has a named owner.
      no: Ned fra rundt 900, og alle har en navngitt eier.
  - value: "5"
    label:
      en: Domain administrators
      no: Domeneadministratorer
    text:
      en: There were 61. Those left use hardware keys.
      no: Før var de 61. De som er igjen, bruker fysiske nøkler.
  - value: "140"
    label:
      en: Instruments isolated
      no: Isolerte instrumenter
    text:
      en: All still in use, none on the internet.
      no: Alle er fortsatt i bruk, og ingen er på internett.
  - value:
      en: 6 h
      no: 6 t
    label:
      en: To restore the directory
      no: Gjenoppretting av katalogen
    text:
      en: Timed in a drill, from an offline backup.
      no: Målt i en øvelse, fra en frakoblet sikkerhetskopi.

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
