type: downloads
title: { en: Reports and talks, no: Rapporter og foredrag }
evidence: The conference's programme
items:
  - title: { en: What twelve restores taught us, no: Dette lærte vi av tolv gjenopprettinger }
    label: { en: Talk, no: Foredrag }
    date: 2026-06-05
    href: https://talks.example/restores # Or file: restores.pdf
