type: text
title: { en: Why we practise, no: Derfor øver vi }
body:
  en: A backup that nobody has restored is a hope. We restore **one system**, and time it.
  no: En sikkerhetskopi som ingen har prøvd, er bare et håp. Vi gjenoppretter **ett system** og tar tiden.
box:
  title: { en: Who it is for, no: Hvem det passer for }
  items:
    - { en: Those who run their own servers, no: Virksomheter som drifter egne servere }
