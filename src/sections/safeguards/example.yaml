type: safeguards
title: { en: What we store on your device, no: Dette lagrer vi på enheten din }
device:
  draft:
    kind: { en: What you have typed in a form, no: Det du har skrevet i et skjema }
    when: { en: When you start to type, no: Når du begynner å skrive }
    kept: { en: Until you close the tab, no: Til du lukker fanen }
