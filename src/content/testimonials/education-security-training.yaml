# yaml-language-server: $schema=../../../.generated/schemas/testimonials.json

order: 6
name: Jonas B.
role:
  en: IT manager
  no: IT-leder
company:
  en: A group of independent schools
  no: En gruppe friskoler
industry:
  en: Education
  no: Utdanning
project:
  en: Security training for staff
  no: Sikkerhetsopplæring for ansatte
quote:
  en: Teachers used to hide it when they'd clicked on something. Last month one came straight from her classroom to tell me, four minutes afterwards. We pulled the same message from sixty inboxes before the break.
  no: Før holdt lærerne tett når de hadde klikket på noe. I forrige måned kom en av dem rett fra klasserommet og sa fra etter fire minutter. Vi fjernet samme melding fra seksti innbokser før friminuttet.
rating: 5
evidence: ""
