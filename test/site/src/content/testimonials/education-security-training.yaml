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
  en: Teachers used to keep quiet when they'd clicked a bad link.
  no: Før holdt lærerne tett når de hadde klikket på en falsk lenke.
rating: 5
evidence: ""
