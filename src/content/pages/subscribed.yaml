# yaml-language-server: $schema=../../../.generated/schemas/pages/subscribed.json

title:
  en: Subscribed
  no: Påmeldt
summary:
  en: We have received your sign-up for the newsletter from {firm}.
  no: Vi har mottatt påmeldingen din til nyhetsbrevet fra {firm}.
keywords:
  en: newsletter, confirmation
  no: nyhetsbrev, bekreftelse

hero:
  title:
    en: Thank you for subscribing
    no: Takk for påmeldingen
  lead:
    en: Before the first newsletter, you will get an email asking you to confirm your subscription. To unsubscribe, write to {email}.
    no: Før det første nyhetsbrevet får du en e-post der vi ber deg bekrefte påmeldingen. Vil du melde deg av, skriver du til {email}.
