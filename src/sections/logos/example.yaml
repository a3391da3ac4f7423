type: logos
title: { en: Some of our clients, no: Noen av kundene våre }
evidence: Each client's written consent
items:
  - name: Eksempel Energi # Add its file as logo: eksempel-energi.svg
    url: https://energi.example
  - name: Eksempel Helse
