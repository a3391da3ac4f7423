# yaml-language-server: $schema=../../../.generated/schemas/pages/contact.json

title:
  en: Contact
  no: Kontakt
summary:
  en: Send {firm} an enquiry, call or write. A consultant reads it and answers, and you get a reference straight away.
  no: Send {firm} en henvendelse, ring eller skriv. En konsulent leser og svarer, og du får en referanse med en gang.
keywords:
  en: contact, enquiry, phone, email, address, quote
  no: kontakt, henvendelse, telefon, e-post, adresse, tilbud

hero:
  title:
    en: Talk to a consultant
    no: Snakk med en konsulent
  lead:
    en: Say what you run, what worries you and any date you must meet.
    no: Fortell hva dere drifter, hva som bekymrer dere, og om dere har en frist.

next:
  title:
    en: What happens next
    no: Dette skjer videre
  items:
    - title:
        en: You get a reference
        no: Du får en referanse
      text:
        en: It appears once your message is stored. Quote it if you call.
        no: Den vises når meldingen er lagret. Oppgi den hvis du ringer.
    - title:
        en: We talk for {firstCall}
        no: Vi snakker sammen i {firstCall}
      text:
        en: With the consultant who would do the work.
        no: Du møter konsulenten som eventuelt skal gjøre jobben.
    - title:
        en: You get it in writing
        no: Du får det skriftlig
      text:
        en: Scope, time and price, or the name of a better place to ask.
        no: Omfang, tid og pris, eller et tips om hvem som passer bedre.
