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
  en: We told them our backups were fine, and they asked us to restore one. It took three days. Our director read that page twice, and I finally got the extra engineer I'd been asking for.
  no: Vi sa at sikkerhetskopiene var i orden, og de ba oss gjenopprette én. Det tok tre dager. Direktøren leste den siden to ganger, og jeg fikk endelig ansette driftsingeniøren jeg hadde mast om.
rating: 5
evidence: ""
