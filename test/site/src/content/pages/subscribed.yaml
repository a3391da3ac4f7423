title:
  en: Subscribed
  no: Påmeldt
summary:
  en: Your address is on the list for the newsletter from {firm}.
  no: Adressen din står på listen for nyhetsbrevet fra {firm}.
keywords:
  en: newsletter, confirmation
  no: nyhetsbrev, bekreftelse

hero:
  title:
    en: Thank you for subscribing
    no: Takk for påmeldingen
  lead:
    en: Before the first newsletter, you will get an email asking you to confirm your subscription.
    no: Før det første nyhetsbrevet får du en e-post der vi ber deg bekrefte påmeldingen.
