type: support
title: { en: Ask a consultant, no: Spør en konsulent }
phone:
  title: { en: Phone, no: Telefon }
  text: { en: Call to discuss a job., no: Ring for å drøfte et oppdrag. }
email:
  title: { en: Email, no: E-post }
  text: { en: Write about tenders., no: Skriv til oss om anbud. }
