# yaml-language-server: $schema=../../../.generated/schemas/pages/cases.json
# This page and its menu item come with the first case study.

title: { en: Case studies, no: Kundehistorier }
summary:
  en: What our clients needed, and what we did.
  no: Hva kundene våre trengte, og hva vi gjorde.

sections:
  - type: list
    of: cases
    style: details
    layout: hidden-title
    title: { en: All case studies, no: Alle kundehistorier }
