# yaml-language-server: $schema=../../../.generated/schemas/pages/contact.json

title:
  en: Contact
  no: Kontakt
summary:
  en: Contact {firm} by phone, by email or through the form. You get a reference straight away, and a consultant replies.
  no: Kontakt {firm} på telefon, på e-post eller i skjemaet. Du får et referansenummer med en gang, og en konsulent svarer deg.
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
            no: Vi tar en prat på {firstCall}
          text:
            en: You speak to the consultant who would do the work.
            no: Du snakker med konsulenten som skal gjøre jobben hvis det blir et oppdrag.
        - title:
            en: You get a written proposal
            no: Du får et skriftlig tilbud
          text:
            en: It sets out the scope, the schedule and the price. If another firm would suit you better, we will say so.
            no: Tilbudet beskriver omfang, tidsplan og pris. Hvis et annet firma passer bedre til jobben, sier vi fra om det.
