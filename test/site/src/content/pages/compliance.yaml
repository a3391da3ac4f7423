title:
  en: Compliance
  no: Etterlevelse
summary:
  en: Which security rules are Norwegian law, who they cover and where they overlap, from GDPR and NIS2 to DORA and ISO 27001.
  no: "Hvilke sikkerhetskrav som er norsk lov, hvem de gjelder for, og hvor de overlapper, fra GDPR og NIS2 til DORA og ISO 27001."
keywords:
  en: compliance, GDPR, NIS2, digitalsikkerhetsloven, DORA, Cyber Resilience Act, CRA, ISO 27001, control mapping, Norway
  no: etterlevelse, GDPR, NIS2, digitalsikkerhetsloven, DORA, Cyber Resilience Act, CRA, ISO 27001, regelverk, sikkerhetskrav

topic: compliance-support

sections:
  - type: hero
    title:
      en: Which security rules apply to you?
      no: Hvilke sikkerhetskrav gjelder for dere?
    lead:
      en: Customers' questionnaires mix Norwegian law, EU rules and voluntary standards.
      no: Kundenes spørreskjemaer blander norske lover, EU-regler og frivillige standarder.

  - type: table
    title:
      en: What is law in Norway
      no: Dette gjelder i Norge
    lead:
      en: Digitalsikkerhetsloven is often mistaken for Norway's NIS2 act, but it implements the older NIS1 directive.
      no: Mange tror digitalsikkerhetsloven er den norske NIS2-loven, men den gjennomfører det eldre NIS1-direktivet.
    columns:
      - en: Rule
        no: Regelverk
      - en: Norwegian law?
        no: Norsk lov?
      - en: For whom
        no: For hvem
    rows:
      - cells:
          - GDPR
          - en: Yes, since 20 July 2018, through personopplysningsloven.
            no: Ja, fra 20. juli 2018, gjennom personopplysningsloven.
          - en: Organisations of any size that process personal data.
            no: Virksomheter som behandler personopplysninger, uansett størrelse.
      - cells:
          - Digitalsikkerhetsloven
          - en: Yes, since 1 October 2025.
            no: Ja, fra 1. oktober 2025.
          - en: Essential services in energy, transport, health, water, banking, financial market infrastructure and digital infrastructure.
            no: Samfunnsviktige tjenester innen energi, transport, helse, vann, bank, finansmarkedsinfrastruktur og digital infrastruktur.
      - cells:
          - NIS2
          - en: No, not when we last checked.
            no: Nei, ikke da vi sist sjekket.
          - en: Medium and large organisations in 18 sectors in the EU, and some of any size.
            no: Mellomstore og store virksomheter i 18 sektorer i EU, og enkelte uansett størrelse.
      - cells:
          - DORA
          - en: Yes, since 1 July 2025, through DORA-loven.
            no: Ja, fra 1. juli 2025, gjennom DORA-loven.
          - en: Financial entities, such as banks and insurers.
            no: Foretak i finanssektoren, som banker og forsikringsselskaper.
      - cells:
          - Cyber Resilience Act
          - en: No, not when we last checked.
            no: Nei, ikke da vi sist sjekket.
          - en: Anyone who makes software or connected products for the EU market, Norwegian firms included.
            no: Alle som lager programvare eller tilkoblede produkter for EU-markedet, også norske selskaper.
      - cells:
          - ISO 27001
          - en: No. It is a voluntary standard.
            no: Nei. Det er en frivillig standard.
          - en: Anyone who chooses it, or has promised it to a customer.
            no: Alle som velger den selv, eller har lovet det til en kunde.

  - type: list
    of: guides
    title:
      en: Three guides
      no: Tre veiledninger
    lead:
      en: Each says who is covered, what is asked, and the first five things to do.
      no: Hver av dem sier hvem som er omfattet, hva som kreves, og hvilke fem ting dere bør gjøre først.

  - type: action
    tone: dark
    title:
      en: Does NIS2 apply to you?
      no: Gjelder NIS2 for dere?
    lead:
      en: Give your sector, your size and whether you are established in the EU. You get an answer and the articles behind it, without signing up.
      no: Oppgi sektor, størrelse og om dere er etablert i EU. Dere får et svar med begrunnelse, artikkel for artikkel, uten å registrere dere.
    buttons:
      - label:
          en: Start the check
          no: Start sjekken
        href: /compliance/check

  - type: table
    id: mapping
    title:
      en: How NIS2 overlaps with ISO 27001 and GDPR
      no: Slik overlapper NIS2 med ISO 27001 og GDPR
    lead:
      en: NIS2 art. 21(2) lists ten measures, and most have a counterpart in ISO 27001 and GDPR. The record of one restore test, for example, is evidence under all three.
      no: NIS2 art. 21 nr. 2 lister opp ti tiltak, og de fleste har et motstykke i ISO 27001 og GDPR. Rapporten fra én gjenopprettingstest er for eksempel dokumentasjon etter alle tre.
    columns:
      - en: NIS2 measure
        no: Tiltak i NIS2
      - ISO 27001:2022
      - GDPR
    rows:
      - cells:
          - en: (a) Risk analysis and security policies
            no: a) Risikoanalyse og sikkerhetspolicy
          - en: Clauses 5.2 and 6.1; A.5.1
            no: Punkt 5.2 og 6.1; A.5.1
          - en: Arts. 24, 32 and 35
            no: Art. 24, 32 og 35
      - cells:
          - en: (b) Incident handling
            no: b) Hendelseshåndtering
          - A.5.24–5.28, A.8.15, A.8.16
          - en: Arts. 33 and 34
            no: Art. 33 og 34
      - cells:
          - en: (c) Continuity, backups and crisis management
            no: c) Kontinuitet, sikkerhetskopier og krisehåndtering
          - A.5.29, A.5.30, A.8.13, A.8.14
          - en: Art. 32(1)(b) and (c)
            no: Art. 32 nr. 1 bokstav b og c
      - cells:
          - en: (d) Supply chain security
            no: d) Sikkerhet i leverandørkjeden
          - A.5.19–5.23
          - Art. 28
      - cells:
          - en: (e) Secure acquisition, development and maintenance, with vulnerability handling
            no: e) Sikkerhet ved anskaffelse, utvikling og vedlikehold, med sårbarhetshåndtering
          - A.8.8, A.8.9, A.8.25–8.29, A.8.32
          - en: Arts. 25 and 32
            no: Art. 25 og 32
      - cells:
          - en: (f) Assessing whether the measures work
            no: f) Vurdering av om tiltakene virker
          - en: Clauses 9.1–9.3; A.5.35, A.5.36
            no: Punkt 9.1–9.3; A.5.35, A.5.36
          - en: Art. 32(1)(d)
            no: Art. 32 nr. 1 bokstav d
      - cells:
          - en: (g) Basic cyber hygiene and training
            no: g) Grunnleggende sikkerhetsrutiner og opplæring
          - en: Clauses 7.2 and 7.3; A.6.3, A.8.7
            no: Punkt 7.2 og 7.3; A.6.3, A.8.7
          - en: Art. 32, indirectly
            no: Art. 32, indirekte
      - cells:
          - en: (h) Cryptography and encryption
            no: h) Kryptografi og kryptering
          - A.8.24
          - en: Art. 32(1)(a)
            no: Art. 32 nr. 1 bokstav a
      - cells:
          - en: (i) Personnel security, access control and asset management
            no: i) Personellsikkerhet, tilgangsstyring og oversikt over verdier
          - A.5.9–5.11, A.5.15–5.18, A.6.1, A.6.2
          - en: Arts. 29 and 32(4)
            no: Art. 29 og 32 nr. 4
      - cells:
          - en: (j) Multi-factor authentication and secured communications
            no: j) Flerfaktorautentisering og sikret kommunikasjon
          - A.5.14, A.5.17, A.8.5
          - en: Art. 32, indirectly
            no: Art. 32, indirekte
    note:
      en: The mapping is our own reading and has no official standing.
      no: Koblingen er vår egen tolkning og har ingen offisiell status.
    law:
      sources:
        en: Personopplysningsloven § 1; GDPR arts. 24, 25, 28, 29 and 32–35; digitalsikkerhetsloven §§ 2, 5 and 9; digitalsikkerhetsforskriften §§ 1 and 2; DORA-loven; Directive (EU) 2022/2555 (NIS2) arts. 2, 21 and 26; Regulation (EU) 2024/2847 arts. 14, 69 and 71; ISO/IEC 27001:2022
        no: Personopplysningsloven § 1; personvernforordningen (GDPR) art. 24, 25, 28, 29 og 32–35; digitalsikkerhetsloven §§ 2, 5 og 9; digitalsikkerhetsforskriften §§ 1 og 2; DORA-loven; direktiv (EU) 2022/2555 (NIS2) art. 2, 21 og 26; forordning (EU) 2024/2847 art. 14, 69 og 71; ISO/IEC 27001:2022
      asOf: 2026-12-25

  - type: action
    title:
      en: Unsure what this means for you?
      no: Usikre på hva dette betyr for dere?
    lead:
      en: Describe it in a few lines. If we are not the right firm for the job, we will tell you.
      no: Beskriv det med noen få linjer. Er vi ikke de rette til jobben, sier vi fra.
    buttons:
      - label:
          en: Talk to us
          no: Snakk med oss
        href: /contact
      - label:
          en: View our services
          no: Se tjenestene våre
        href: /services
