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
  en: Teachers used to keep quiet when they'd clicked a bad link. Last month one came and told me within four minutes. We removed the same email from sixty inboxes before the break.
  no: Før holdt lærerne tett når de hadde klikket på en falsk lenke. I forrige måned sa en av dem fra etter fire minutter. Vi fikk fjernet e-posten fra seksti innbokser før friminuttet.
rating: 5
evidence: ""
