type: figures
eyebrow: { en: In figures, no: Nøkkeltall }
items:
  - value: { en: 4 hours, no: 4 timer }
    label: { en: A typical restore, no: En vanlig gjenoppretting }
    evidence: The log of last year's drills
