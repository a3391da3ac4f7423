# yaml-language-server: $schema=../../../.generated/schemas/solutions.json

order: 2
icon: crosshair
image:
  drawing: route
title:
  en: Penetration testing
  no: Penetrasjonstesting
summary:
  en: We attack your application, API or network for an agreed number of days. The price is fixed, and one retest is included.
  no: Vi angriper applikasjonen, API-et eller nettverket deres i et avtalt antall dager. Prisen er fast, og én retest er inkludert.
keywords:
  en: penetration testing, pentest, web application test, API security test, internal network test, retest, Oslo
  no: penetrasjonstesting, pentest, inntrengningstest, sikkerhetstest av webapplikasjon, API-test, retest, Oslo
subtitle:
  en: Tell us what an attacker must never be able to do. We spend an agreed number of days trying to do it.
  no: Fortell oss hva en angriper aldri må få til. Vi bruker et avtalt antall dager på å prøve.

terms:
  duration:
    en: "{testTime} for one application or network, with the report"
    no: "{testTime} for én applikasjon eller ett nettverk, med rapport"
  start:
    en: Usually in {testLeadTime}
    no: Vanligvis om {testLeadTime}
  price:
    en: A fixed price for the agreed days, retest included
    no: Fastpris etter antall dagsverk, inkludert retest
  evidence: ""

links:
  - label:
      en: Estimate your test
      no: Få et anslag
    href: /estimate
  - label:
      en: Sample report
      no: Eksempelrapport
    href: /sample-report

intro:
  title:
    en: Give the tester a login, and get more from each day
    no: Gi testeren tilgang, så får dere mer ut av dagene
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
  - en: IT managers who need to know how far an attacker can get from one hijacked laptop.
    no: IT-ledere som må vite hvor langt en angriper kommer med én kapret PC.

exhibit:
  kind: page
  href: /estimate
  title:
    en: How many days a test takes
    no: Så mange dagsverk tar en test
  lead:
    en: A tester day is one person's work for one day. Each range runs from a small system to a large one, and includes writing the report.
    no: Et dagsverk er én arbeidsdag for én tester. Tallene spenner fra små til store systemer, og rapportskrivingen er regnet med.
  note:
    en: When you compare quotes, ask each supplier how many days are spent testing by hand.
    no: Når dere sammenligner tilbud, bør dere spørre hvor mange av dagene som går til manuell testing.

capabilities:
  title:
    en: What we try to do
    no: Dette prøver vi å få til
  items:
    - title:
        en: Sign in as someone else
        no: Logge inn som en annen
      text:
        en: Through password reset, single sign-on or a session that never ends.
        no: Via glemt passord, felles innlogging eller en økt som aldri utløper.
    - title:
        en: Read another customer's data
        no: Lese en annen kundes data
      text:
        en: Also through exports, search and attachments.
        no: Også gjennom eksport, søk og vedlegg.
    - title:
        en: Get around your business rules
        no: Omgå reglene i systemet
      text:
        en: Skip an approval, or use the same gift card twice.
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
    en: Five answers before you choose a supplier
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
          We multiply the tester days by our day rate, and fix the price before we start. It changes only if you widen the scope. [Get an estimate](/estimate) now, or prepare with the [scoping checklist](/sample-report#checklist).
        no: |
          Vi ganger antall dagsverk med dagprisen og avtaler fastpris før vi begynner. Den endres bare hvis dere utvider omfanget. [Få et anslag](/estimate) nå, eller forbered dere med [sjekklisten for omfang](/sample-report#checklist).
    - question:
        en: Is a retest included?
        no: Er retest inkludert?
      answer:
        en: |
          Yes. Within {retestWindow} of the report, we check once that the findings are fixed. New features need a new test.
        no: |
          Ja. Innen {retestWindow} etter rapporten kontrollerer vi én gang at funnene er rettet. Ny funksjonalitet krever ny test.
    - question:
        en: How do you store the findings?
        no: Hvordan oppbevares funnene?
      answer:
        en: |
          They are encrypted, and only the testers on the job can open them. We never send them by ordinary email. We delete them {findingsRetention} after the retest. If you skip the retest, we count from its deadline.
        no: |
          De lagres kryptert, og bare testerne på oppdraget har tilgang. De sendes aldri på vanlig e-post. Vi sletter dem {findingsRetention} etter retesten. Bruker dere ikke retesten, regner vi fra fristen for den.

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
        en: You show us the system for an hour, and we work out the days.
        no: Dere viser oss systemet i en time. Vi regner ut dagsverkene.
    - when:
        en: A week before
        no: En uke før
      title:
        en: Authorise
        no: Gi tillatelse
      text:
        en: The system owner approves the targets and hours in writing. We check that the test accounts work.
        no: Systemeieren godkjenner mål og tidsrom skriftlig. Vi sjekker at testkontoene virker.
    - when:
        en: Weeks 1–2
        no: Uke 1–2
      title:
        en: Test
        no: Test
      text:
        en: We test from IP addresses that you know. One call from you stops the test.
        no: Vi tester fra IP-adresser dere kjenner. Én telefon fra dere stanser testen.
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
        no: Lever rapport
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
        en: We check that each fix works, and try to get around it.
        no: Vi kontrollerer at hver retting virker, og prøver å omgå den.

deliverables:
  - title:
      en: The report
      no: Rapporten
    text:
      en: A page for the board, then evidence and a fix for each finding.
      no: Én side til styret, deretter bevis og forslag til retting for hvert funn.
  - title:
      en: A list of what we tested
      no: Oversikt over hva vi testet
    text:
      en: It shows what withstood the attack, and what we had no time to try.
      no: Den viser hva som sto imot angrepet, og hva vi ikke rakk å prøve.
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
      en: What we did and when, so that you can tell our traffic from a real attacker's.
      no: Hva vi gjorde og når, slik at dere kan skille testen fra et ekte angrep.

exclusions:
  - en: Denial of service, phishing and physical entry.
    no: Tjenestenekt, phishing og fysisk innbrudd.
  - en: Any system whose owner has not agreed in writing.
    no: Systemer der eieren ikke har gitt skriftlig tillatelse.
  - en: An independent test of a system that we designed ourselves.
    no: Uavhengig test av et system vi selv har utformet.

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
      en: Each finding in an application names the requirement that is not met.
      no: Hvert funn i en applikasjon viser til kravet som ikke er oppfylt.
  - name: CVSS
    text:
      en: Each finding gets this standard score, and our own rating of what it means for you.
      no: Hvert funn får poeng etter standarden. I tillegg vurderer vi hva det betyr for dere.
  - name: PCI DSS
    text:
      en: We can plan the test so that it serves as the yearly one under requirement 11.4.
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
      en: Looks for known weaknesses in many systems, without exploiting them. Start there if you have never been scanned.
      no: Leter etter kjente sårbarheter i mange systemer, uten å utnytte dem. Begynn der hvis systemene aldri er blitt skannet.
  - href: /services/cloud-security-pentesting
    difference:
      en: Tests the cloud accounts, clusters and build pipelines that the application runs on.
      no: Tester skykontoer, clustere og pipeliner der applikasjonen bygges og kjører.

closing:
  title:
    en: What should we try to break into?
    no: Hva skal vi prøve å bryte oss inn i?
  text:
    en: Describe the system, its user roles and your deadline. A tester replies within {replyTime}.
    no: Beskriv systemet, brukerrollene og fristen deres. En tester svarer innen {replyTime}.
