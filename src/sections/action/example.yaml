type: action
title: { en: "Would a call be quicker?", no: "Går det raskere med en samtale?" }
buttons:
  - label: { en: Pick a time, no: Velg et tidspunkt }
    href: https://calendar.example/varde
  - href: /contact
