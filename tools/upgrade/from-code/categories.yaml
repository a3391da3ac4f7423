# yaml-language-server: $schema=../../.generated/schemas/categories.json
# The categories of articles. `topic` is the service that an enquiry from such an article is about.

cybersecurity:
  title:
    en: Cybersecurity
    no: Cybersikkerhet
endpoint-security:
  title:
    en: Endpoint security
    no: Endepunktsikring
  topic: endpoint-protection
security-assessment:
  title:
    en: Security assessment
    no: Sikkerhetsvurdering
  topic: vulnerability-assessment
penetration-testing:
  title:
    en: Penetration testing
    no: Penetrasjonstesting
  topic: penetration-testing
security-architecture:
  title:
    en: Security architecture
    no: Sikkerhetsarkitektur
  topic: security-architecture
compliance:
  title:
    en: Compliance
    no: Etterlevelse
  topic: compliance-support
