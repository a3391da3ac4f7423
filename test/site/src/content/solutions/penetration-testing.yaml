order: 2
icon: crosshair
title:
  en: Penetration testing
  no: Penetrasjonstesting
summary:
  en: We attack your application, API or network for an agreed number of days.
  no: Vi angriper applikasjonen, API-et eller nettverket deres i et avtalt antall dager.
keywords:
  en: penetration testing, pentest, web application test, API security test, internal network test, retest, Oslo
  no: penetrasjonstesting, pentest, inntrengningstest, sikkerhetstest av webapplikasjon, API-test, retest, Oslo
subtitle:
  en: Tell us what an attacker must never be able to do.
  no: Fortell oss hva en angriper aldri må få til. Vi bruker et avtalt antall dager på å prøve.

technologies:
  - Burp Suite
  - ZAP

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
          en: "{testTime} for one application or network, with the report"
          no: "{testTime} for én applikasjon eller ett nettverk, med rapport"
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
          en: A fixed price for the agreed days, retest included
          no: Fastpris etter antall dagsverk, inkludert retest
    isClaim: true
    evidence: ""

  - type: text
    title:
      en: Give the tester a login, and get more from each day
      no: Gi testeren tilgang, så får dere mer ut av dagene
    body:
      en: A scanner does not know that a clerk should never approve her own refund.
      no: En skanner vet ikke at en saksbehandler aldri skal godkjenne sin egen refusjon.
    box:
      title:
        en: Who it is for
        no: Hvem det passer for
      items:
        - en: Suppliers whose customer wants an independent test before signing.
          no: Leverandører med en kunde som krever en uavhengig test før signering.
        - en: Teams about to launch a new login, payment flow or API.
          no: Team som skal lansere ny innlogging, ny betalingsløsning eller nytt API.

  - type: table
    title:
      en: How many days a test takes
      no: Så mange dagsverk tar en test
    lead:
      en: A tester day is one person's work for one day.
      no: Et dagsverk er én arbeidsdag for én tester.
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
          en: Through password reset, single sign-on or a session that never ends.
          no: Via glemt passord, felles innlogging eller en økt som aldri utløper.
      - title:
          en: Read another customer's data
          no: Lese en annen kundes data
        text:
          en: Also through exports, search and attachments.
          no: Også gjennom eksport, søk og vedlegg.

  - type: questions
    style: open
    title:
      en: Five answers before you choose a supplier
      no: Fem svar før dere velger leverandør
    evidence: ""
    items:
      - question:
          en: Which method do you follow?
          no: Hvilken metode følger dere?
        answer:
          en: The OWASP Web Security Testing Guide for applications and APIs, and NIST SP 800-115 for networks.
          no: OWASP Web Security Testing Guide for applikasjoner og API-er, NIST SP 800-115 for nettverk.
      - question:
          en: How soon can you start?
          no: Hvor raskt kan dere begynne?
        answer:
          en: Usually {testLeadTime} after you sign.
          no: Vanligvis {testLeadTime} etter signering.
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
          en: Scope
          no: Avgrens
        text:
          en: You show us the system for an hour, and we work out the days.
          no: Dere viser oss systemet i en time. Vi regner ut dagsverkene.
      - label:
          en: A week before
          no: En uke før
        title:
          en: Authorise
          no: Gi tillatelse
        text:
          en: The system owner approves the targets and hours in writing.
          no: Systemeieren godkjenner mål og tidsrom skriftlig. Vi sjekker at testkontoene virker.
      - label:
          en: Weeks 1–2
          no: Uke 1–2
        title:
          en: Test
          no: Test
        text:
          en: We test from IP addresses that you know. One call from you stops the test.
          no: Vi tester fra IP-adresser dere kjenner. Én telefon fra dere stanser testen.
      - label:
          en: The same day
          no: Samme dag
        title:
          en: Warn
          no: Varsle
        text:
          en: We phone you about any critical finding.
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
          en: A page for the board, then evidence and a fix for each finding.
          no: Én side til styret, deretter bevis og forslag til retting for hvert funn.
      - title:
          en: A list of what we tested
          no: Oversikt over hva vi testet
        text:
          en: It shows what withstood the attack, and what we had no time to try.
          no: Den viser hva som sto imot angrepet, og hva vi ikke rakk å prøve.
    box:
      title:
        en: What is not included
        no: Dette inngår ikke
      items:
        - en: Denial of service, phishing and physical entry.
          no: Tjenestenekt, phishing og fysisk innbrudd.
        - en: Any system whose owner has not agreed in writing.
          no: Systemer der eieren ikke har gitt skriftlig tillatelse.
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
          en: Each finding in an application names the requirement that is not met.
          no: Hvert funn i en applikasjon viser til kravet som ikke er oppfylt.
      - title:
          en: CVSS
          no: CVSS
        text:
          en: Each finding gets this standard score, and our own rating of what it means for you.
          no: Hvert funn får poeng etter standarden. I tillegg vurderer vi hva det betyr for dere.

  - type: list
    layout: half
    title:
      en: Compare with related services
      no: Sammenlign med lignende tjenester
    items:
      - href: /security-solutions/penetration-testing
        text:
          en: Looks for known weaknesses in many systems, without exploiting them.
          no: Leter etter kjente sårbarheter i mange systemer, uten å utnytte dem.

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
      en: Describe the system, its user roles and your deadline.
      no: Beskriv systemet, brukerrollene og fristen deres. En tester svarer innen {replyTime}.
