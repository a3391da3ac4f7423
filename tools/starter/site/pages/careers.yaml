# yaml-language-server: $schema=../../../.generated/schemas/pages/careers.json
# This page and its menu item come with the first vacancy.

title: { en: Careers, no: Karriere }
summary:
  en: Work with security at {firm}, in {city}.
  no: Jobb med sikkerhet hos {firm} i {city}.

sections:
  - type: list
    id: openings
    of: jobs
    title: { en: Open positions, no: Ledige stillinger }
