# yaml-language-server: $schema=../../../.generated/schemas/people.json

order: 2
name: Ola Nordmann
role:
  en: Head of security testing
  no: Leder for sikkerhetstesting
bio:
  en: Ola was a backend developer until he found other people's bugs more interesting than his own.
  no: Ola var utvikler til han oppdaget at andres feil var mer spennende enn hans egne.
evidence: ""
