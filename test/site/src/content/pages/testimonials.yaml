title:
  en: Testimonials
  no: Kundeuttalelser
summary:
  en: Clients who ordered a test, rang the incident line or faced an auditor say what it was like to work with us.
  no: Kunder som har bestilt en test, ringt alarmtelefonen eller hatt revisjon, forteller hvordan det var å jobbe med oss.
keywords:
  en: client testimonials, client interviews, security consultancy references
  no: kundeuttalelser, kundeintervjuer, referanser, sikkerhetsrådgivning

hero:
  title:
    en: What our clients say
    no: Dette sier kundene våre
  lead:
    en: Few organisations want their name beside an account of their weak spots, so we give only each person's first name and role.
    no: Få virksomheter vil stå fram med navn når de forteller om egne svakheter.

interviews:
  title:
    en: Interviews with clients
    no: Intervjuer med kunder
  lead:
    en: They tell us how the work went, how much of their own time it took and what we should have done better.
    no: De forteller hvordan arbeidet gikk, hvor mye tid de selv måtte bruke, og hva vi burde gjort bedre.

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
