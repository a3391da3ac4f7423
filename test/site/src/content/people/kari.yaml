# yaml-language-server: $schema=../../../.generated/schemas/people.json

order: 1
name: Kari Nordmann
role:
  en: Managing director and lead architect
  no: Daglig leder og sjefarkitekt
bio:
  en: Kari ran networks and identity systems before she began designing them.
  no: Kari driftet nettverk og identitetsløsninger før hun ble arkitekt.
evidence: ""
