# yaml-language-server: $schema=../../../.generated/schemas/people.json
# Delete the line `draft: true` to publish.

draft: true
name: TITLE
role:
  en: TODO the role
  no: TODO rollen
bio:
  en: TODO a sentence or two
  no: TODO en setning eller to
# Where their consent to be shown is kept.
evidence: ""
