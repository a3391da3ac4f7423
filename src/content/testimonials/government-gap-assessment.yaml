# yaml-language-server: $schema=../../../.generated/schemas/testimonials.json

order: 5
name: Kari L.
role:
  en: Head of information security
  no: Informasjonssikkerhetsleder
company:
  en: A government agency
  no: En statlig etat
industry:
  en: Government
  no: Offentlig sektor
project:
  en: Gap assessment against NSM's principles
  no: Gap-analyse mot NSMs grunnprinsipper
quote:
  en: We said our backups were fine, so they asked us to restore one. It took three days. Our director read that finding twice, and I finally got the engineer I'd been asking for.
  no: Vi sa at sikkerhetskopiene var i orden, så de ba oss gjenopprette en av dem. Det tok tre dager. Direktøren leste det funnet to ganger, og jeg fikk endelig driftsingeniøren jeg hadde mast om.
rating: 5
evidence: ""
