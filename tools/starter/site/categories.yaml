# yaml-language-server: $schema=../../.generated/schemas/categories.json
# The categories of articles. One is shown once an article has it.

cybersecurity:
  title: { en: Cybersecurity, no: Cybersikkerhet }
