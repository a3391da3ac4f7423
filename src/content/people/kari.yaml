# yaml-language-server: $schema=../../../.generated/schemas/people.json

order: 1
name: Kari Nordmann
role:
  en: Managing director and lead architect
  no: Daglig leder og sjefarkitekt
bio:
  en: Kari ran networks and identity systems before she began designing them. She leads the architecture and compliance work, and always starts by asking who will run the system once it is built.
  no: Kari driftet nettverk og identitetsløsninger før hun ble arkitekt. Hun leder arbeidet med arkitektur og etterlevelse, og spør alltid hvem som skal drifte løsningen.
evidence: ""
