type: hero
title: { en: Back in business by Monday, no: I drift igjen på mandag }
lead: { en: "Practise a restore before you need one.", no: "Øv på gjenoppretting før dere trenger det." }
buttons:
  - label: { en: Book a call, no: Avtal en samtale }
    href: https://calendar.example/varde
facts:
  - label: { en: How long it takes, no: Varighet }
    value: { en: One day, no: Én dag }
