title:
  en: Other projects
  no: Andre prosjekter
summary:
  en: "What we make between client projects: a free NIS2 check and open detection rules."
  no: Mellom oppdragene har vi laget en gratis NIS2-sjekk og åpne deteksjonsregler.
keywords:
  en: free security tools, NIS2 check, open source, detection rules, Sigma
  no: gratis sikkerhetsverktøy, NIS2-sjekk, åpen kildekode, deteksjonsregler, Sigma

sections:
  - type: hero
    title:
      en: Other projects
      no: Andre prosjekter
    lead:
      en: When several clients need the same small tool, we make it once and give it away.
      no: Når flere kunder trenger det samme lille verktøyet, lager vi det én gang og deler det gratis.

  - type: points
    style: cards
    layout: hidden-title
    title:
      en: Projects
      no: Prosjekter
    isClaim: true
    evidence:
    items:
      - label:
          en: Active
          no: Aktivt
        icon: list-checks
        title:
          en: The NIS2 check
          no: NIS2-sjekken
        text:
          en: Enter your sector and size to see whether the EU's NIS2 directive is likely to apply to you, and why.
          no: Oppgi sektor og størrelse, så ser dere om EUs NIS2-direktiv trolig gjelder for dere, og hvorfor.
        tags:
          - NIS2
          - en: Compliance
            no: Etterlevelse
        link:
          label:
            en: Take the NIS2 check
            no: Ta NIS2-sjekken
          href: /compliance/check
      - label:
          en: We contribute
          no: Vi bidrar
        icon: git-pull-request
        title:
          en: Open detection rules
          no: Åpne deteksjonsregler
        text:
          en: Our monitoring uses rules for detecting attacks that others have shared.
          no: Overvåkingen vår bygger på deteksjonsregler som andre har delt.
        tags:
          - en: Open source
            no: Åpen kildekode
          - Sigma
        link:
          label:
            en: See our security monitoring service
            no: Les om sikkerhetsovervåkingen vår
          href: /security-solutions/incident-response

  - type: points
    layout: beside
    title:
      en: Propose a project
      no: Foreslå et prosjekt
    lead:
      en: We take on small projects that help people defend their systems and can be shared freely.
      no: Vi blir gjerne med på små prosjekter som gjør det lettere å sikre systemer, og som kan deles fritt.
    items:
      - title:
          en: What we need to know
          no: Dette må vi vite
        checklist:
          - en: What the problem is, and who has it.
            no: Hva problemet er, og hvem som har det.
          - en: "What the project would produce: a tool, a guide or a set of rules."
            no: "Hva det skal munne ut i: et verktøy, en veiledning eller et regelsett."
      - title:
          en: Useful, if you have it
          no: Nyttig, hvis du har det
        checklist:
          - en: A link to code or a sketch, without passwords or real logs.
            no: En lenke til kode eller en skisse, uten passord og ekte logger.
          - en: Similar projects, and where they fall short.
            no: Lignende prosjekter, og hva de mangler.
    buttons:
      - label:
          en: Send us your proposal
          no: Send oss forslaget
        href: /contact
