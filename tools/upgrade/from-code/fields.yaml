# What the releases had in code and dictionaries, by the entry that holds it now. A field that is there already is kept.

company:
  copyrightFrom: 2024
  description:
    en: Security design, testing and monitoring, from Oslo.
    no: Sikkerhetsarkitektur, testing og overvåking, levert fra Oslo.

pages/home:
  heroImage:
    drawing: bearings
  hero:
    title:
      en: See the attack before it reaches you.
      no: Se angrepet før det rammer dere.
    lead:
      en: We design, test and watch over the systems of companies that can’t afford to guess.
      no: Vi designer, tester og overvåker systemene til virksomheter som ikke kan ta sjanser.
  services:
    title:
      en: Six ways we make you harder to breach
      no: Seks måter å gjøre innbrudd vanskeligere på
    lead:
      en: For each, we say what it covers, how long it takes and what it leaves out.
      no: Dere får vite hva tjenesten dekker, hvor lang tid den tar, og hva som ikke er med.
  about:
    title:
      en: A small senior team, close to your engineers
      no: Et lite, erfarent team tett på fagfolkene deres
    paragraphs:
      - en: The person who scopes your project is the person who does it. We have no sales team and no junior consultants, so we take on only a few clients at a time.
        no: Den som planlegger oppdraget, gjør også jobben. Vi har verken selgere eller juniorkonsulenter, og tar derfor få kunder om gangen.
      - en: We work in the tools that your team already uses, and we are done when your own people can carry on without us.
        no: Vi jobber i verktøyene dere allerede bruker, og er ferdige når dere kan fortsette uten oss.
    link:
      href: /about
      label:
        en: More about us
        no: Mer om oss
  cases:
    title:
      en: What was wrong, and what we did
      no: Hva som var galt, og hva vi gjorde

pages/about:
  showsFigures: true
  next:
    href: /about-{slug}

pages/compliance:
  topic: compliance-support
  check:
    href: /compliance/check

pages/compliance-check:
  topic: compliance-support
  guide:
    href: /compliance/nis2

pages/estimate:
  topic: penetration-testing

pages/sample-report:
  topic: penetration-testing
  link:
    href: /estimate
    label:
      en: Estimate your test
      no: Få et anslag for testen

pages/trust:
  links:
    - href: /privacy-policy
    - href: /cookie-policy
    - href: /supplier-facts

guides/*:
  topic: compliance-support
  next:
    href: /compliance/check

solutions/incident-response:
  # Its enquiries also go to whoever is on call, marked as urgent.
  urgent: true
