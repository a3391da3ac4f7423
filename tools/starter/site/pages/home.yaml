# yaml-language-server: $schema=../../../.generated/schemas/pages/home.json
# These words fit most security firms. Make them yours.

title:
  en: Cybersecurity consultants in {city}
  no: Rådgivere i cybersikkerhet i {city}
summary:
  en: "{firm} helps organisations find the weak points in their IT, and decide what to do about them."
  no: "{firm} hjelper virksomheter med å finne svakhetene i IT-løsningene og avgjøre hva de skal gjøre med dem."
keywords:
  en: cybersecurity consultancy, IT security, security advice, {city}
  no: cybersikkerhet, IT-sikkerhet, sikkerhetsrådgivning, {city}

hero:
  title:
    en: Know what to secure first.
    no: Sikre det viktigste først.
  lead:
    en: We help you find the weak points in your IT, and decide what to do about them.
    no: Vi hjelper dere med å finne svakhetene i IT-løsningene og avgjøre hva dere skal gjøre med dem.

services:
  title:
    en: How we can help
    no: Dette kan vi hjelpe med

about:
  title:
    en: Security that fits the way you work
    no: Sikkerhet tilpasset måten dere jobber på
  paragraphs:
    - en: "{firm} is a cybersecurity consultancy in {city}. We work both with the people who run your systems and with the managers who are responsible for the risk."
      no: "{firm} holder til i {city} og gir råd om cybersikkerhet. Vi jobber med dem som drifter systemene, og med dem som har ansvaret for risikoen."
    - en: No organisation can fix everything at once. Our job is to show what matters most in yours, and why.
      no: Ingen virksomhet kan rette alt på én gang. Jobben vår er å vise hva som betyr mest hos dere, og hvorfor.

ways:
  - title:
      en: The business comes first
      no: Vi begynner med virksomheten
    text:
      en: Before we look at the technology, we ask which systems must never stop and which data must never leak.
      no: Før vi ser på teknologien, spør vi hvilke systemer som aldri må stoppe, og hvilke data som aldri må komme på avveie.
  - title:
      en: We explain our advice
      no: Vi begrunner rådene
    text:
      en: We say what each measure protects against, so that you can weigh it against the cost.
      no: Vi sier hva hvert tiltak beskytter mot, slik at dere kan veie det mot kostnaden.
  - title:
      en: The decisions are yours
      no: Det er dere som bestemmer
    text:
      en: We write our reports so that both management and IT can understand them and act on them.
      no: Vi skriver rapporter som både ledelsen og IT-avdelingen kan forstå og bruke.

closing:
  title:
    en: Tell us what worries you
    no: Fortell oss hva som bekymrer dere
  text:
    en: A few lines are enough. You do not need to know what to ask for.
    no: Noen få linjer holder. Dere trenger ikke vite hva dere skal be om.
