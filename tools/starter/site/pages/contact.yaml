# yaml-language-server: $schema=../../../.generated/schemas/pages/contact.json

title:
  en: Contact
  no: Kontakt
summary:
  en: Contact {firm} by phone, by email or through the form, which gives you a reference straight away.
  no: Kontakt {firm} på telefon, på e-post eller i skjemaet. Bruker du skjemaet, får du et referansenummer med en gang.
keywords:
  en: contact, enquiry, phone, email, address
  no: kontakt, henvendelse, telefon, e-post, adresse

sections:
  - type: hero
    title:
      en: Talk to us
      no: Snakk med oss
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
            en: We get in touch
            no: Vi tar kontakt
          text:
            en: We may need to ask a few questions before we suggest how to help.
            no: Det kan hende vi må stille noen spørsmål før vi foreslår en løsning.
