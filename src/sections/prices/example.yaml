type: prices
title: { en: What it costs, no: Dette koster det }
evidence: The price list of January
items:
  - title: { en: Restore drill, no: Gjenopprettingsøvelse }
    price: { en: NOK 40 000, no: 40 000 kr }
    per: { en: without VAT, no: uten mva. }
    includes:
      - { en: One day on site, no: Én dag hos dere }
    button:
      label: { en: Ask for a date, no: Be om en dato }
      href: /contact
