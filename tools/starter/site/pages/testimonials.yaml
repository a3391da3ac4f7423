# yaml-language-server: $schema=../../../.generated/schemas/pages/testimonials.json
# This page and its menu item come with the first testimonial.

title: { en: Testimonials, no: Kundeuttalelser }
summary:
  en: What clients say about working with {firm}.
  no: Hva kundene sier om å jobbe med {firm}.

sections:
  - type: quotes
    style: details
    layout: hidden-title
    title: { en: Quotations, no: Sitater }

  - type: list
    of: interviews
    title: { en: Interviews, no: Intervjuer }
