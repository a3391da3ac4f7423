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

technologies:
  - Burp Suite
  - ZAP
  - Semgrep
  - Postman
  - Nmap
  - Wireshark
  - BloodHound
  - Impacket

sections:
  - type: hero
    buttons:
      - label:
          en: Discuss your needs
          no: Fortell oss hva dere trenger
        href: '#contact'
      - label:
          en: Estimate your test
          no: Få et anslag
        href: /estimate
      - label:
          en: Sample report
          no: Eksempelrapport
        href: /sample-report
    facts:
      - label:
          en: How long it takes
          no: Varighet
        value:
          en: "{testTime} for one application or network, including the report"
          no: "{testTime} for én applikasjon eller ett nettverk, inkludert rapport"
      - label:
          en: When we can start
          no: Oppstart
        value:
          en: Usually in {testLeadTime}
          no: Vanligvis om {testLeadTime}
      - label:
          en: How it is priced
          no: Prismodell
        value:
          en: A fixed price for an agreed number of days, including a retest
          no: Fastpris etter antall dagsverk, inkludert retest
    isClaim: true
    evidence: ""

  - type: text
    title:
      en: You get more from the test if the tester can log in
      no: Dere får mer ut av testen når testeren får tilgang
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
    box:
      title:
        en: Who it is for
        no: Hvem det passer for
      items:
        - en: Suppliers who must show an independent test before a customer will sign.
          no: Leverandører som må legge fram en uavhengig test før kunden vil signere.
        - en: Teams about to launch a new login, payment flow or API.
          no: Team som skal lansere ny innlogging, ny betalingsløsning eller nytt API.
        - en: IT managers who need to know how far an attacker can get from one hijacked laptop.
          no: IT-ledere som må vite hvor langt en angriper kommer med én kapret PC.

  - type: table
    title:
      en: How many days a test takes
      no: Så mange dagsverk tar en test
    lead:
      en: A tester day is one person's work for one day. Each range runs from a small system to a large one, and includes writing the report.
      no: Et dagsverk er én arbeidsdag for én tester. Tallene spenner fra små til store systemer, og rapportskrivingen er regnet med.
    note:
      en: When you compare quotes, ask each supplier how many days are spent testing by hand.
      no: Når dere sammenligner tilbud, bør dere spørre hvor mange av dagene som går til manuell testing.
    from: /estimate
    buttons:
      - label:
          en: Estimate your test
          no: Se hvor lang tid testen tar
        href: /estimate

  - type: points
    style: checklist
    layout: beside
    title:
      en: What we try to do
      no: Dette prøver vi å få til
    items:
      - title:
          en: Sign in as someone else
          no: Logge inn som en annen
        text:
          en: We look for weaknesses in password reset and single sign-on, and for sessions that never expire.
          no: Vi leter etter svakheter i «glemt passord» og felles innlogging, og etter økter som aldri utløper.
      - title:
          en: Read another customer's data
          no: Lese en annen kundes data
        text:
          en: We try the indirect routes too, such as exports, search and attachments.
          no: Vi prøver også omveier som eksport, søk og vedlegg.
      - title:
          en: Get around your business rules
          no: Omgå reglene i systemet
        text:
          en: We might try to skip an approval, or use the same gift card twice.
          no: Vi prøver for eksempel å hoppe over en godkjenning eller bruke samme gavekort to ganger.
      - title:
          en: Run our own code
          no: Kjøre vår egen kode
        text:
          en: We try to get it to run in the database, on the server or in another user's browser.
          no: Vi prøver å få den til å kjøre i databasen, på serveren eller i nettleseren til en annen bruker.
      - title:
          en: Get in from outside
          no: Komme inn utenfra
        text:
          en: We look for a way in through the VPN, remote desktop or an exposed admin page.
          no: Vi leter etter en vei inn via VPN, eksternt skrivebord eller en åpen administrasjonsside.
      - title:
          en: Take over the domain
          no: Ta over domenet
        text:
          en: We start with an ordinary account and try to become an Active Directory administrator.
          no: Vi begynner som vanlig bruker og prøver å bli administrator i Active Directory.

  - type: questions
    style: open
    title:
      en: Five questions to ask before you choose a supplier
      no: Fem spørsmål å stille før dere velger leverandør
    evidence: ""
    items:
      - question:
          en: Which method do you follow?
          no: Hvilken metode følger dere?
        answer:
          en: |
            We follow the OWASP Web Security Testing Guide for applications and APIs, and NIST SP 800-115 for networks.
            The work is mostly manual, and a second tester reproduces each finding.
          no: |
            Vi følger OWASP Web Security Testing Guide for applikasjoner og API-er, og NIST SP 800-115 for nettverk. Det
            meste gjøres manuelt, og hvert funn gjenskapes av en annen tester.
      - question:
          en: How soon can you start?
          no: Hvor raskt kan dere begynne?
        answer:
          en: |
            Usually {testLeadTime} after you sign. If you are planning a launch, allow another month for the test, the
            report and your fixes.
          no: |
            Vanligvis {testLeadTime} etter signering. Skal dere lansere noe, bør dere i tillegg sette av en måned til
            test, rapport og retting.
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
            They are encrypted, and only the testers on the job can open them. We never send them by ordinary email. We
            delete them {findingsRetention} after the retest. If you skip the retest, we count from the last day on
            which you could have had it.
          no: |
            De lagres kryptert, og bare testerne på oppdraget har tilgang. De sendes aldri på vanlig e-post. Vi sletter
            dem {findingsRetention} etter retesten. Hvis dere ikke benytter dere av retesten, regner vi fra dagen
            fristen for den gikk ut.
    isClaim: true

  - type: points
    style: steps
    tone: dark
    title:
      en: From first call to retest
      no: Fra første samtale til retest
    items:
      - label:
          en: A month before
          no: En måned før
        title:
          en: Set the scope
          no: Avtal omfanget
        text:
          en: You spend an hour showing us the system, and we work out how many days the test needs.
          no: Dere bruker en time på å vise oss systemet, og vi regner ut hvor mange dagsverk testen krever.
      - label:
          en: A week before
          no: En uke før
        title:
          en: Authorise
          no: Gi tillatelse
        text:
          en: The system owner confirms in writing what we may test, and when. We check that the test accounts work.
          no: Systemeieren godkjenner skriftlig hva vi får teste, og når. Vi sjekker at testkontoene virker.
      - label:
          en: Weeks 1–2
          no: Uke 1–2
        title:
          en: Test
          no: Test
        text:
          en: We tell you which IP addresses we test from. You can stop the test with one phone call.
          no: Dere får vite hvilke IP-adresser vi tester fra, og kan stanse testen ved å ringe oss.
      - label:
          en: The same day
          no: Samme dag
        title:
          en: Alert you
          no: Varsle
        text:
          en: If we find something critical, we call you.
          no: Finner vi noe kritisk, ringer vi.
      - label:
          en: Week 3
          no: Uke 3
        title:
          en: Report
          no: Lever rapport
        text:
          en: The tester demonstrates each finding to your developers.
          no: Testeren demonstrerer hvert funn for utviklerne deres.
      - label:
          en: Within {retestWindow}
          no: Innen {retestWindow}
        title:
          en: Retest
          no: Retest
        text:
          en: We check that each fix works, and try to get around it.
          no: Vi kontrollerer at hver retting virker, og prøver å omgå den.

  - type: points
    title:
      en: What you get
      no: Dette får dere
    items:
      - title:
          en: The report
          no: Rapporten
        text:
          en: It opens with a one-page summary for the board, then gives the evidence and a suggested fix for each finding.
          no: Den begynner med et sammendrag på én side til styret. Deretter kommer bevis og forslag til retting for hvert funn.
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
          en: It confirms what was tested and when, and the status after the retest. It contains no technical details.
          no: Brevet bekrefter hva som ble testet, når det skjedde, og hva status var etter retesten. Det inneholder ingen tekniske detaljer.
      - title:
          en: Activity log
          no: Aktivitetslogg
        text:
          en: It shows what we did and when, so that you can tell our traffic from a real attacker's.
          no: Loggen viser hva vi gjorde og når, slik at dere kan skille testen fra et ekte angrep.
    box:
      title:
        en: What is not included
        no: Dette inngår ikke
      items:
        - en: Denial-of-service attacks, phishing and physical break-ins.
          no: Tjenestenektangrep, phishing og fysisk innbrudd.
        - en: Any system whose owner has not agreed in writing.
          no: Systemer der eieren ikke har gitt skriftlig tillatelse.
        - en: An independent test of a system that we designed ourselves.
          no: Uavhengig test av et system vi selv har utformet.
      mark: cross

  - type: tags
    layout: half
    title:
      en: Technologies
      no: Teknologi

  - type: points
    style: glossary
    layout: half
    title:
      en: Frameworks
      no: Rammeverk
    items:
      - title:
          en: OWASP ASVS
          no: OWASP ASVS
        text:
          en: For each finding in an application, we name the requirement that is not met.
          no: For hvert funn i en applikasjon oppgir vi hvilket krav som ikke er oppfylt.
      - title:
          en: CVSS
          no: CVSS
        text:
          en: Each finding gets a CVSS score, and our own rating of what it means for you.
          no: Hvert funn får en CVSS-verdi. I tillegg vurderer vi hva det betyr for dere.
      - title:
          en: PCI DSS
          no: PCI DSS
        text:
          en: We can plan the test so that it counts as the annual test under requirement 11.4.
          no: Vi kan legge opp testen slik at den teller som den årlige testen etter krav 11.4.
      - title:
          en: NSM's principles
          no: NSMs grunnprinsipper
        text:
          en: The report documents your work on principle 3.4, which covers penetration testing.
          no: Rapporten dokumenterer arbeidet med prinsipp 3.4 om inntrengningstester.

  - type: list
    layout: half
    title:
      en: Compare with related services
      no: Sammenlign med lignende tjenester
    items:
      - href: /security-solutions/vulnerability-assessment
        text:
          en: An assessment looks for known weaknesses in many systems, without exploiting them. Start there if your systems have never been scanned.
          no: I en kartlegging leter vi etter kjente sårbarheter i mange systemer, uten å utnytte dem. Begynn der hvis systemene aldri er blitt skannet.
      - href: /services/cloud-security-pentesting
        text:
          en: A cloud test covers the cloud accounts, clusters and pipelines that build and run the application.
          no: I en test av skyen undersøker vi kontoer, clustere og pipeliner der applikasjonen bygges og kjører.

  - type: list
    of: related
    count: 2
    layout: half
    title:
      en: In practice
      no: I praksis

  - type: form
    title:
      en: What should we try to break into?
      no: Hva skal vi prøve å bryte oss inn i?
    lead:
      en: Describe the system, its user roles and your deadline. A tester will reply within {replyTime}.
      no: Beskriv systemet, brukerrollene og fristen deres. En tester svarer innen {replyTime}.
