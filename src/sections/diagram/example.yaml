type: diagram
title: { en: Where the hours go, no: Dette går timene til }
style: bars
items:
  - title: { en: Fetch the copy, no: Hent kopien }
    text: { en: The network sets the pace., no: Nettverket bestemmer farten. }
    label: { en: 3 hours, no: 3 timer }
    to: 3
  - title: { en: Test the system, no: Test systemet }
    text: { en: Its users try their daily work., no: Brukerne prøver de daglige oppgavene. }
    label: { en: 1 hour, no: 1 time }
    from: 3
    to: 4
