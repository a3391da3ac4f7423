# yaml-language-server: $schema=../../../.generated/schemas/solutions.json

order: 2
icon: crosshair
image:
  drawing: route
title:
  en: Penetration testing
  no: Penetrasjonstesting
summary:
  en: A time-boxed attack on your application, API or network, at a fixed price and with one retest included.
  no: Et tidsavgrenset angrep på applikasjonen, API-et eller nettverket deres, til fastpris og med én retest inkludert.
keywords:
  en: penetration testing, pentest, web application test, API security test, internal network test, retest, Oslo
  no: penetrasjonstesting, pentest, inntrengningstest, sikkerhetstest av webapplikasjon, API-test, retest, Oslo
subtitle:
  en: Name the thing that must be impossible. We spend an agreed number of days trying to do it.
  no: Si hva som skal være umulig. Vi bruker et avtalt antall dager på å få det til.

terms:
  duration:
    en: "{testTime} for one application or network, with the report"
    no: "{testTime} for én applikasjon eller ett nettverk, med rapport"
  start:
    en: Usually in {testLeadTime}
    no: Vanligvis om {testLeadTime}
  price:
    en: Fixed price from tester days, retest included
    no: Fastpris etter antall dagsverk, inkludert retest
  evidence: ""

links:
  - label:
      en: Sample report
      no: Eksempelrapport
    href: /sample-report
  - label:
      en: Scoping checklist
      no: Sjekkliste for omfang
    href: /sample-report#checklist

intro:
  title:
    en: You are buying days. Spend them behind the login.
    no: Dere kjøper dager. Bruk dem bak innloggingen.
  body:
    en: |
      A scanner does not know that a clerk should never approve her own refund. A tester learns your rules, then
      tries to break each one.

      That takes time, so give us accounts, documentation and, if you can, source code. A real attacker can spend
      months finding what you could tell us in an hour.
    no: |
      En skanner vet ikke at en saksbehandler aldri skal godkjenne sin egen refusjon. En tester lærer seg reglene
      deres og prøver å bryte dem, én etter én.

      Det tar tid, så gi oss kontoer, dokumentasjon og helst kildekode. En ekte angriper kan bruke måneder på å
      finne ut det dere kan fortelle oss på en time.

audience:
  - en: Suppliers whose customer wants an independent test before signing.
    no: Leverandører med en kunde som krever en uavhengig test før signering.
  - en: Teams about to launch a new login, payment flow or API.
    no: Team som skal lansere ny innlogging, ny betalingsløsning eller nytt API.
  - en: IT managers who need to know how far one hijacked laptop gets.
    no: IT-ledere som må vite hvor langt en angriper kommer med én kapret PC.

exhibit:
  kind: table
  title:
    en: How many days a test takes
    no: Så mange dagsverk tar en test
  lead:
    en: A tester day is one person for one day. These ranges include the report.
    no: Et dagsverk er én tester i én dag. Rapporten er regnet med i anslagene.
  table:
    columns:
      - en: Kind of test
        no: Type test
      - en: Tester days
        no: Dagsverk
      - en: What adds days
        no: Dette tar ekstra tid
      - en: What we need
        no: Dette trenger vi
    rows:
      - - en: Web application
          no: Webapplikasjon
        - 5–10
        - en: Roles and workflows
          no: Roller og arbeidsflyter
        - en: Two accounts per role
          no: To kontoer per rolle
      - - API
        - 4–8
        - en: Operations that change data
          no: Kall som endrer data
        - en: Specification and test keys
          no: Spesifikasjon og testnøkler
      - - en: External network
          no: Eksternt nettverk
        - 3–5
        - en: Exposed services
          no: Eksponerte tjenester
        - en: Addresses and their owners
          no: Adresser og hvem som eier dem
      - - en: Internal network
          no: Internt nettverk
        - 6–10
        - en: Domains and sites
          no: Domener og lokasjoner
        - en: An ordinary laptop and account
          no: En vanlig PC og brukerkonto
  note:
    en: When you compare quotes, ask each supplier how many days are spent testing by hand.
    no: Når dere sammenligner tilbud, bør dere spørre hvor mange av dagene som går til manuell testing.

capabilities:
  title:
    en: What we try to do
    no: Dette prøver vi å få til
  items:
    - title:
        en: Become someone else
        no: Bli en annen
      text:
        en: Through password reset, single sign-on or a session that never ends.
        no: Via glemt passord, felles innlogging eller en økt som aldri utløper.
    - title:
        en: Read another customer's data
        no: Lese en annen kundes data
      text:
        en: Exports, search and attachments included.
        no: Også gjennom eksport, søk og vedlegg.
    - title:
        en: Cheat the workflow
        no: Lure arbeidsflyten
      text:
        en: Skip an approval, or spend one credit twice.
        no: Hoppe over en godkjenning eller bruke samme gavekort to ganger.
    - title:
        en: Run our own code
        no: Kjøre vår egen kode
      text:
        en: In the database, on the server or in a colleague's browser.
        no: I databasen, på serveren eller i nettleseren til en kollega.
    - title:
        en: Get in from outside
        no: Komme inn utenfra
      text:
        en: By VPN, remote desktop or an exposed admin page.
        no: Via VPN, eksternt skrivebord eller en åpen administrasjonsside.
    - title:
        en: Take over the domain
        no: Ta over domenet
      text:
        en: From an ordinary account to Active Directory administrator.
        no: Fra vanlig bruker til administrator i Active Directory.

shortlist:
  title:
    en: Five answers for your shortlist
    no: Fem svar før dere velger leverandør
  evidence: ""
  items:
    - question:
        en: Which method do you follow?
        no: Hvilken metode følger dere?
      answer:
        en: |
          The OWASP Web Security Testing Guide for applications and APIs, and NIST SP 800-115 for networks. The work is mostly manual, and a second tester reproduces each finding.
        no: |
          OWASP Web Security Testing Guide for applikasjoner og API-er, NIST SP 800-115 for nettverk. Det meste gjøres manuelt, og hvert funn gjenskapes av en annen tester.
    - question:
        en: How soon can you start?
        no: Hvor raskt kan dere begynne?
      answer:
        en: |
          Usually {testLeadTime} after you sign. Before a launch, allow another month for the test, the report and your fixes.
        no: |
          Vanligvis {testLeadTime} etter signering. Skal dere lansere noe, bør dere sette av en måned til for test, rapport og retting.
    - question:
        en: How is the price set?
        no: Hvordan settes prisen?
      answer:
        en: |
          Tester days times our day rate, fixed before we start. It changes only if you widen the scope.
        no: |
          Antall dagsverk ganger dagprisen, avtalt før vi begynner. Prisen endres bare hvis dere utvider omfanget.
    - question:
        en: Is a retest included?
        no: Er retest inkludert?
      answer:
        en: |
          Yes, one, within {retestWindow} of the report. It covers the reported findings. New features need a new test.
        no: |
          Ja, én, innen {retestWindow} etter rapporten. Den dekker funnene vi meldte. Ny funksjonalitet krever ny test.
    - question:
        en: How are our findings kept?
        no: Hvordan oppbevares funnene?
      answer:
        en: |
          Encrypted, open only to the testers on the job, and never sent by ordinary email. We delete them {findingsRetention} after the retest. If you skip the retest, we count from its deadline.
        no: |
          Kryptert, og bare testerne på oppdraget har tilgang. De sendes aldri på vanlig e-post. Vi sletter dem {findingsRetention} etter retesten. Bruker dere ikke retesten, regner vi fra fristen for den.

process:
  title:
    en: From first call to retest
    no: Fra første samtale til retest
  items:
    - when:
        en: A month before
        no: En måned før
      title:
        en: Scope
        no: Avgrens
      text:
        en: Show us the system for an hour. We count the days.
        no: Dere viser oss systemet i en time. Vi regner ut dagsverkene.
    - when:
        en: A week before
        no: En uke før
      title:
        en: Authorise
        no: Gi tillatelse
      text:
        en: The owner signs for targets and hours. We check every login.
        no: Systemeieren godkjenner mål og tidsrom skriftlig. Vi prøver alle kontoene.
    - when:
        en: Weeks 1–2
        no: Uke 1–2
      title:
        en: Test
        no: Test
      text:
        en: From known addresses. One call from you stops it.
        no: Fra kjente IP-adresser. Én telefon fra dere stanser testen.
    - when:
        en: The same day
        no: Samme dag
      title:
        en: Warn
        no: Varsle
      text:
        en: We phone you about any critical finding.
        no: Finner vi noe kritisk, ringer vi.
    - when:
        en: Week 3
        no: Uke 3
      title:
        en: Report
        no: Rapporter
      text:
        en: The tester demonstrates each finding to your developers.
        no: Testeren demonstrerer hvert funn for utviklerne deres.
    - when:
        en: Within {retestWindow}
        no: Innen {retestWindow}
      title:
        en: Retest
        no: Retest
      text:
        en: We try each fix, and the obvious ways around it.
        no: Vi prøver hver retting og de nærliggende veiene rundt den.

deliverables:
  - title:
      en: The report
      no: Rapporten
    text:
      en: A page for the board, then evidence and a fix for each finding.
      no: Én side til styret, deretter bevis og forslag til retting for hvert funn.
  - title:
      en: Coverage list
      no: Dekningsoversikt
    text:
      en: What held, and what we had no time for.
      no: Hva som holdt, og hva vi ikke rakk.
  - title:
      en: Letter for customers
      no: Brev til kundene
    text:
      en: Scope, dates and status after retest, without technical detail.
      no: Omfang, datoer og status etter retest, uten tekniske detaljer.
  - title:
      en: Activity log
      no: Aktivitetslogg
    text:
      en: Timestamps that tell our traffic from a real attacker's.
      no: Tidspunkter som skiller vår trafikk fra en ekte angripers.

exclusions:
  - en: Denial of service, phishing and physical entry.
    no: Tjenestenekt, nettfiske og fysisk inntrengning.
  - en: Any system whose owner has not agreed in writing.
    no: Systemer der eieren ikke har gitt skriftlig tillatelse.
  - en: An independent verdict on something that we designed.
    no: En uavhengig vurdering av noe vi selv har designet.

technologies:
  - Burp Suite
  - ZAP
  - Semgrep
  - Postman
  - Nmap
  - Wireshark
  - BloodHound
  - Impacket

frameworks:
  - name: OWASP ASVS
    text:
      en: Application findings cite the requirement that they break.
      no: Funn i applikasjoner viser til kravet de bryter.
  - name: CVSS
    text:
      en: A standard score, beside our own rating for your business.
      no: En standardskår, ved siden av vår vurdering av hva funnet betyr for dere.
  - name: PCI DSS
    text:
      en: We can scope the yearly test under requirement 11.4.
      no: Vi kan legge opp den årlige testen etter krav 11.4.
  - name:
      en: NSM's principles
      no: NSMs grunnprinsipper
    text:
      en: The report documents your work on principle 3.4, penetration tests.
      no: Rapporten dokumenterer arbeidet med prinsipp 3.4 om inntrengningstester.

related:
  - href: /security-solutions/vulnerability-assessment
    difference:
      en: Covers many systems and exploits nothing. Start there if you have never been scanned.
      no: Dekker mange systemer og utnytter ingenting. Begynn der hvis systemene aldri er blitt skannet.
  - href: /services/cloud-security-pentesting
    difference:
      en: Tests the cloud accounts, clusters and pipelines beneath the application.
      no: Tester skykontoene, klyngene og byggeløypene som applikasjonen hviler på.

closing:
  title:
    en: What should we try to break?
    no: Hva skal vi prøve å knekke?
  text:
    en: Describe the system, its user roles and your deadline. A tester replies with an estimate in days.
    no: Beskriv systemet, brukerrollene og fristen deres. En tester svarer med et anslag i dagsverk.
