type: table
title: { en: Two kinds of copy, no: To slags kopier }
columns:
  - { en: Copy, no: Kopi }
  - { en: Survives ransomware, no: Tåler løsepengevirus }
rows:
  - cells: [{ en: On the same network, no: På samme nettverk }, { en: Seldom, no: Sjelden }]
  - cells: [{ en: Offline, no: Frakoblet }, { en: "Yes", no: Ja }]
