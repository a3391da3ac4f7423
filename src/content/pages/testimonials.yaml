# yaml-language-server: $schema=../../../.generated/schemas/pages/testimonials.json

title:
  en: Testimonials
  no: Kundeuttalelser
summary:
  en: The people who ordered the test, rang the incident line or faced the auditor, on what working with us was like.
  no: De som bestilte testen, ringte alarmtelefonen eller møtte revisoren, forteller hvordan det var å jobbe med oss.
keywords:
  en: client testimonials, client interviews, security consultancy references
  no: kundeuttalelser, kundeintervjuer, referanser, sikkerhetsrådgivning

hero:
  title:
    en: From the client's side of the table
    no: Sett fra kundens side av bordet
  lead:
    en: Few organisations want their name beside an account of their weak spots. So you get a first name, a role and what happened.
    no: Få virksomheter vil ha navnet sitt ved siden av en beskrivelse av egne svakheter. Derfor oppgir vi fornavn, rolle og hva som skjedde.

interviews:
  title:
    en: The longer version
    no: Den lange versjonen
  lead:
    en: Interviews about how the work went, how much of their own time it took and what we should have done better.
    no: Intervjuer om hvordan arbeidet gikk, hvor mye tid kunden selv måtte bruke, og hva vi burde gjort bedre.

figures:
  - value:
      en: 98%
      no: 98 %
    label:
      en: Client satisfaction
      no: Kundetilfredshet
    evidence: ""
  - value: "5"
    label:
      en: Projects delivered
      no: Leverte prosjekter
    evidence: ""
  - value: 5/5
    label:
      en: Average rating
      no: Vurdering i snitt
    evidence: ""
  - value: 2+
    label:
      en: Years in business
      no: År i drift
    evidence: ""
