title:
  en: Message sent
  no: Melding sendt
summary:
  en: Your enquiry has reached {firm}, and a consultant will answer it.
  no: Henvendelsen din har kommet fram til {firm}, og en konsulent vil svare.
keywords:
  en: enquiry, confirmation
  no: henvendelse, bekreftelse

hero:
  title:
    en: Message sent successfully!
    no: Meldingen er sendt!
  lead:
    en: A consultant will reply within {replyTime}.
    no: En konsulent svarer innen {replyTime}.
