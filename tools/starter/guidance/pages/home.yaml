# The strip under the hero.
shortcuts:
  - icon: siren
    href: /incident
    title:
      en: Under attack?
      no: Under angrep?
    text:
      en: The first steps, who to call, and your reporting deadlines.
      no: Se hva dere gjør først, hvem dere skal ringe, og når dere må varsle.
  - icon: list-checks
    href: /compliance/check
    title:
      en: Does NIS2 apply to you?
      no: Gjelder NIS2 for dere?
    text:
      en: Answer a few questions, and see the reasons behind the result.
      no: Svar på noen spørsmål, og se hva konklusjonen bygger på.
  - icon: scale
    href: /compliance
    title:
      en: What the rules require
      no: Dette krever regelverket
    text:
      en: Who is covered, what is required and where to begin.
      no: Hvem som er omfattet, hva som kreves, og hvor dere bør begynne.
