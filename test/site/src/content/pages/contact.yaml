title:
  en: Contact
  no: Kontakt
summary:
  en: Send {firm} an enquiry, call or write. A consultant reads it and answers, and you get a reference straight away.
  no: Send {firm} en henvendelse, ring eller skriv. En konsulent leser og svarer, og du får et referansenummer med en gang.
keywords:
  en: contact, enquiry, phone, email, address, quote
  no: kontakt, henvendelse, telefon, e-post, adresse, tilbud

sections:
  - type: hero
    title:
      en: Talk to a consultant
      no: Snakk med en konsulent
    lead:
      en: Tell us what systems you have, what worries you and whether you have a deadline.
      no: Fortell oss hvilke systemer dere har, hva som bekymrer dere, og om dere har en frist.

  - type: form
    steps:
      title:
        en: What happens next
        no: Dette skjer videre
      items:
        - title:
            en: You get a reference
            no: Du får et referansenummer
          text:
            en: It appears as soon as we have your message. Quote it if you call us.
            no: Det vises så snart vi har mottatt meldingen. Oppgi det hvis du ringer oss.
        - title:
            en: We talk for {firstCall}
            no: Vi snakker sammen i {firstCall}
          text:
            en: You speak to the consultant who would do the work.
            no: Du møter konsulenten som eventuelt skal gjøre jobben.
        - title:
            en: You get a written proposal
            no: Du får et skriftlig tilbud
          text:
            en: It gives the scope, the time and the price. If another firm would suit you better, we tell you which.
            no: Der står omfang, tidsplan og pris. Hvis andre passer bedre til jobben, sier vi hvem.
