type: questions
title: { en: What clients ask, no: Dette spør kundene om }
layout: beside
items:
  - question: { en: "Does the drill stop our work?", no: "Må vi stanse driften under øvelsen?" }
    answer:
      en: No. We restore to a separate network.
      no: Nei. Vi gjenoppretter til et eget nettverk.
