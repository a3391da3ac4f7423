type: points
title: { en: How a drill goes, no: Slik foregår en øvelse }
style: steps
items:
  - label: { en: Morning, no: Formiddag }
    title: { en: Pick a system, no: Velg et system }
    text: { en: Take the one that you can least do without., no: Ta det dere har vanskeligst for å unnvære. }
  - label: { en: Afternoon, no: Ettermiddag }
    title: { en: Restore it, no: Gjenopprett det }
    text: { en: We time each step., no: Vi tar tiden på hvert trinn. }
