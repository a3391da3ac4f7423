# yaml-language-server: $schema=../../../.generated/schemas/pages/contact-sent.json

title:
  en: Message sent
  no: Melding sendt
summary:
  en: Your enquiry has reached {firm}.
  no: Henvendelsen din har kommet fram til {firm}.
keywords:
  en: enquiry, confirmation
  no: henvendelse, bekreftelse

hero:
  title:
    en: We have received your message
    no: Vi har fått meldingen din
  lead:
    en: We will reply to the email address that you gave us.
    no: Vi svarer på e-postadressen du oppga.
