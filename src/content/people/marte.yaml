# yaml-language-server: $schema=../../../.generated/schemas/people.json

order: 3
name: Marte Kirkerud
role:
  en: Head of monitoring and response
  no: Leder for overvåking og beredskap
bio:
  en: Marte learnt the trade on night shifts in an operations centre. She decides which alerts are serious enough to wake someone, and takes her turn on call.
  no: Marte lærte faget på nattevakt i et driftssenter. Hun bestemmer hvilke alarmer som er alvorlige nok til å vekke noen, og tar sin del av vaktene.
evidence: ""
