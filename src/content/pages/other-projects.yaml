# yaml-language-server: $schema=../../../.generated/schemas/pages/other-projects.json

title:
  en: Other projects
  no: Andre prosjekter
summary:
  en: "What we make between engagements: a free NIS2 check and open detection rules, and how to propose the next project."
  no: "Det vi lager mellom oppdragene: en gratis NIS2-sjekk og åpne deteksjonsregler, og hvordan du foreslår neste prosjekt."
keywords:
  en: free security tools, NIS2 check, open source, detection rules, Sigma
  no: gratis sikkerhetsverktøy, NIS2-sjekk, åpen kildekode, deteksjonsregler, Sigma

hero:
  title:
    en: Other projects
    no: Andre prosjekter
  lead:
    en: When several clients need the same small thing, we make it once and give it away.
    no: Når flere kunder trenger det samme lille verktøyet, lager vi det én gang og gir det bort.

projects:
  - icon: list-checks
    status: active
    title:
      en: The NIS2 check
      no: NIS2-sjekken
    text:
      en: Give your sector and size, and see whether the directive is likely to cover you, with the reasoning shown. It is free and asks for no email address.
      no: Oppgi sektor og størrelse, og se om direktivet trolig omfatter dere, og hvorfor. Sjekken er gratis og spør ikke etter e-postadresse.
    tags:
      - NIS2
      - en: Compliance
        no: Etterlevelse
      - en: Free tool
        no: Gratis verktøy
    link:
      label:
        en: Take the NIS2 check
        no: Ta NIS2-sjekken
      href: /compliance/check
    evidence: ""
  - icon: git-pull-request
    status: contributing
    title:
      en: Open detection rules
      no: Åpne deteksjonsregler
    text:
      en: Our monitoring builds on rules that others have shared. When we fix a noisy one or write one that was missing, we offer it back, tested on logs from our own lab.
      no: Overvåkingen vår bygger på regler andre har delt. Når vi retter en som støyer, eller skriver en som manglet, sender vi den tilbake, testet på logger fra vår egen lab.
    tags:
      - en: Open source
        no: Åpen kildekode
      - Sigma
      - MITRE ATT&CK
    link:
      label:
        en: See our security monitoring service
        no: Les om sikkerhetsovervåkingen vår
      href: /security-solutions/security-monitoring
    evidence: ""

guidelines:
  title:
    en: Propose a project
    no: Foreslå et prosjekt
  lead:
    en: We have room for small things that help defenders and can be shared freely. Half a page is enough to start with.
    no: Vi har plass til små prosjekter som hjelper dem som forsvarer systemer, og som kan deles fritt. En halv side holder til å begynne med.
  required:
    title:
      en: What we need to know
      no: Dette må vi vite
    items:
      - en: The problem, and who has it.
        no: Hva problemet er, og hvem som har det.
      - en: "What would exist at the end: a tool, a guide or a set of rules."
        no: "Hva det skal munne ut i: et verktøy, en veiledning eller et regelsett."
      - en: What you want from us, and what you will do yourself.
        no: Hva du ønsker fra oss, og hva du gjør selv.
      - en: The licence that the result would be shared under.
        no: Hvilken lisens resultatet skal deles under.
  optional:
    title:
      en: Useful, if you have it
      no: Nyttig, hvis du har det
    items:
      - en: A link to code or a sketch, free of passwords and real logs.
        no: En lenke til kode eller en skisse, uten passord og ekte logger.
      - en: Similar projects, and where they fall short.
        no: Lignende prosjekter, og hva de mangler.
      - en: A date that matters, such as a thesis deadline.
        no: En frist vi bør kjenne til, for eksempel for en masteroppgave.
      - en: Who could maintain it after the first year.
        no: Hvem som kan vedlikeholde det etter det første året.
  link:
    label:
      en: Send us your proposal
      no: Send oss forslaget
    href: /contact
