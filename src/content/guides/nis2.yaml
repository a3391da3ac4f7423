# yaml-language-server: $schema=../../../.generated/schemas/guides.json

order: 2
name: NIS2
title:
  en: NIS2 for Norwegian organisations
  no: NIS2 for norske virksomheter
summary:
  en: How the EU's NIS2 directive reaches Norwegian firms, what it demands, and how it differs from digitalsikkerhetsloven.
  no: Hvordan EUs NIS2-direktiv berører norske selskaper, hva det krever, og hva som skiller det fra digitalsikkerhetsloven.
keywords:
  en: NIS2, NIS2 Norway, digitalsikkerhetsloven, article 21, essential entity, important entity, incident reporting
  no: NIS2, NIS2-direktivet, digitalsikkerhetsloven, artikkel 21, vesentlige virksomheter, viktige virksomheter, varslingsplikt

topic: compliance-support
status:
  en: EU law, not yet Norwegian law
  no: EU-rett, ennå ikke norsk lov

sections:
  - type: text
    id: status
    style: callout
    layout: chapter
    title:
      en: EU law, not yet Norwegian law
      no: EU-rett, ennå ikke norsk lov
    body:
      en: NIS2 was not yet Norwegian law when we last checked, and the EU was considering changes to it. Digitalsikkerhetsloven, in force from 1 October 2025, implements the older NIS1 directive.
      no: NIS2 var ennå ikke norsk lov da vi sist sjekket, og EU hadde et forslag om endringer til behandling. Digitalsikkerhetsloven, som trådte i kraft 1. oktober 2025, gjennomfører det eldre NIS1-direktivet.

  - type: text
    id: covered
    layout: chapter
    title:
      en: Who is covered
      no: Hvem som er omfattet
    body:
      en: |
        NIS2 applies through the national law of each EU state. Three things decide whether it covers you, and [our
        check](/compliance/check) takes you through them.

        **Establishment in the EU.** For most Norwegian firms, selling to the EU is not enough. A company is covered in
        the state where it is established. A Swedish subsidiary may be covered, but that does not mean that its Norwegian
        parent is (art. 6(38)).

        Two groups can be covered without being established in the EU (art. 26). Telecoms providers are covered in every
        state where they offer services. Providers of DNS, cloud services, data centres, managed IT and online platforms
        are covered if they offer their services in the EU, and must then name a representative there.

        **Sector.** Annex I lists eleven sectors, among them energy, transport, health, digital infrastructure and
        managed IT services. Annex II adds seven, such as food, chemicals and parts of manufacturing. Software as a
        service counts as cloud computing (recital 33). Transport means air, rail and water operators, road authorities
        and intelligent transport systems, but not road hauliers.

        **Size.** As a rule, only medium-sized and large organisations are covered. You are medium-sized if you have 50 or
        more staff, or if turnover and balance sheet are both over EUR 10 million. You are large if you have 250 or more
        staff, or a turnover over EUR 50 million and a balance sheet over EUR 43 million. Count staff as full-time
        equivalents, and normally include the other companies in your group. Your size class changes only when you have
        been above or below a limit for two years in a row. Telecoms, DNS and trust service providers are among those
        covered at any size, and a state may designate others (art. 2).

        Large organisations in an Annex I sector are **essential**, and so are a few kinds of provider whatever their
        size. Most of the others that are covered are **important** (art. 3). If you are not covered, your customers may
        still pass the demands on in contracts.
      no: |
        NIS2 får virkning for dere gjennom nasjonal lov i et EU-land. Tre ting avgjør om dere er omfattet, og [sjekken
        vår](/compliance/check) går gjennom alle tre.

        **Etablering i EU.** For de fleste norske selskaper er det ikke nok å selge til EU. Et selskap omfattes i landet
        der det er etablert. Et svensk datterselskap kan selv være omfattet, uten at det norske morselskapet blir det
        (art. 6 nr. 38).

        To grupper kan være omfattet uten å være etablert i EU (art. 26). Tilbydere av elektronisk kommunikasjon (ekom)
        omfattes i hvert land der de tilbyr tjenester. Leverandører av DNS, skytjenester, datasentre, IT-drift og
        nettplattformer omfattes hvis de tilbyr tjenestene sine i EU, og må da utpeke en representant der.

        **Sektor.** Vedlegg I har elleve sektorer, blant dem energi, transport, helse, digital infrastruktur og
        IT-drift for andre. Vedlegg II har sju til, som mat, kjemikalier og deler av industrien. Programvare som tjeneste
        regnes som en skytjeneste (fortalepunkt 33). Transport vil si luftfart, jernbane, sjøfart, veimyndigheter og
        intelligente transportsystemer, men ikke godstransport på vei.

        **Størrelse.** Som hovedregel er bare mellomstore og store virksomheter omfattet. Dere er mellomstore hvis dere
        har minst 50 årsverk, eller hvis både omsetningen og balansen er over 10 millioner euro. Dere er store hvis dere
        har minst 250 årsverk, eller en omsetning på over 50 millioner euro og en balanse på over 43 millioner euro. Andre
        selskaper i samme konsern regnes normalt med. Dere skifter størrelsesklasse først når dere har ligget over eller
        under en grense to år på rad. Blant annet tilbydere av ekom, DNS og tillitstjenester omfattes uansett størrelse,
        og hvert land kan utpeke flere (art. 2).

        Store virksomheter i sektorene i vedlegg I regnes som **vesentlige**. Det samme gjør noen få typer tilbydere,
        uansett størrelse. De fleste andre som omfattes, er **viktige** (art. 3). Leverandører som faller utenfor, kan
        likevel møte kravene i kundekontraktene.

  - type: text
    id: asked
    layout: chapter
    title:
      en: What is required
      no: Hva som kreves
    body:
      en: |
        ### Management is accountable

        The management body approves the security measures, oversees them and takes training. It can be held liable
        for infringements (art. 20).

        ### Ten measures

        Art. 21(2) requires at least these ten. How far you take each depends on your risk and size:

        1. Risk analysis and security policies
        2. Incident handling
        3. Continuity, backups and crisis management
        4. Supply chain security
        5. Secure acquisition, development and maintenance, with vulnerability handling
        6. Assessing whether the measures work
        7. Basic cyber hygiene and training
        8. Cryptography and encryption
        9. Personnel security, access control and asset management
        10. Multi-factor authentication and secured communications, where appropriate

        We have [mapped each to ISO 27001 and GDPR](/compliance).

        ### Reporting, compared with the Norwegian act

        An incident must be reported if it has caused or can cause severe disruption or financial loss for you, or
        considerable harm to others (art. 23). Providers of essential services under digitalsikkerhetsloven already
        have a similar duty, and their final report is usually due sooner. The hours run from when you become aware of
        the incident. Our [reporting clock](/incident#clock) works out the deadlines.

        | Step | NIS2 | Digitalsikkerhetsloven |
        |---|---|---|
        | First warning | 24 hours | 24 hours |
        | Update | 72 hours; 24 for trust services | 72 hours |
        | Final report | One month after the update is sent | One month after the first warning is sent |

        For financial entities, DORA's equivalent rules apply instead (art. 4).

        ### Supervision and fines

        Essential entities can be audited at any time, and important ones only when there are signs that they are breaking
        the rules (arts. 32 and 33). Each state sets its own maximum fine. For essential entities it must be at least EUR
        10 million or 2% of worldwide turnover, whichever is higher. For important ones it is at least EUR 7 million or
        1.4% (art. 34). Under the Norwegian act, the highest fine is NOK 50 million.
      no: |
        ### Ledelsen har ansvaret

        Ledelsen skal godkjenne sikkerhetstiltakene, følge dem opp og selv gjennomgå opplæring. Den kan holdes
        ansvarlig for regelbrudd (art. 20).

        ### Ti tiltak

        Art. 21 nr. 2 krever minst disse ti. Hvor langt dere må gå, avhenger av risiko og størrelse:

        1. Risikoanalyse og sikkerhetspolicy
        2. Hendelseshåndtering
        3. Kontinuitet, sikkerhetskopier og krisehåndtering
        4. Sikkerhet i leverandørkjeden
        5. Sikkerhet ved anskaffelse, utvikling og vedlikehold, med sårbarhetshåndtering
        6. Vurdering av om tiltakene virker
        7. Grunnleggende sikkerhetsrutiner og opplæring
        8. Kryptografi og kryptering
        9. Personellsikkerhet, tilgangsstyring og oversikt over verdier
        10. Flerfaktorautentisering og sikret kommunikasjon, der det er hensiktsmessig

        Vi har [koblet hvert tiltak til ISO 27001 og GDPR](/compliance).

        ### Varsling, sammenlignet med den norske loven

        Dere skal varsle om hendelser som har gitt eller kan gi alvorlige driftsforstyrrelser eller økonomisk tap for
        dere, eller betydelig skade for andre (art. 23). Tilbydere av samfunnsviktige tjenester i Norge har allerede
        en lignende plikt, og for dem skal sluttrapporten som regel sendes tidligere. Timene regnes fra dere blir kjent
        med hendelsen. [Fristklokken](/incident#clock) vår regner ut fristene.

        | Trinn | NIS2 | Digitalsikkerhetsloven |
        |---|---|---|
        | Første varsel | 24 timer | 24 timer |
        | Oppdatering | 72 timer, 24 for tillitstjenester | 72 timer |
        | Sluttrapport | Én måned etter at oppdateringen er sendt | Én måned etter at første varsel er sendt |

        For foretak i finanssektoren gjelder de tilsvarende reglene i DORA i stedet (art. 4).

        ### Tilsyn og gebyr

        Vesentlige virksomheter kan få tilsyn når som helst. Viktige virksomheter får det bare når noe tyder på at de
        bryter reglene (art. 32 og 33). Hvert land setter selv taket for overtredelsesgebyr. For vesentlige virksomheter
        skal det være minst 10 millioner euro eller 2 % av global omsetning, avhengig av hva som er høyest. For viktige
        skal det være minst 7 millioner euro eller 1,4 % (art. 34). Etter den norske loven er det høyeste gebyret 50
        millioner kroner.

  - type: points
    id: first-steps
    style: numbered
    layout: chapter
    title:
      en: The first five things to do
      no: Fem ting å gjøre først
    items:
      - title:
          en: Find out whether you are covered
          no: Avklar om dere er omfattet
        text:
          en: Go through each company and country, and write down the conclusion. At the same time, check whether the Norwegian act covers you (digitalsikkerhetsforskriften § 1).
          no: Gå gjennom hvert selskap og hvert land, og skriv ned konklusjonen. Sjekk samtidig om dere er omfattet av den norske loven (digitalsikkerhetsforskriften § 1).
      - title:
          en: Find your authority
          no: Finn riktig myndighet
        text:
          en: Read the national act, register where it tells you to, and get access to the reporting form.
          no: Les den nasjonale loven, registrer virksomheten slik loven krever, og skaff tilgang til varslingsskjemaet.
      - title:
          en: Take it to the board
          no: Ta saken til styret
        text:
          en: Ask the board to name someone responsible and to book its own training. Put both in the minutes.
          no: Be styret peke ut en ansvarlig, sette av tid til egen opplæring og protokollføre begge deler.
      - title:
          en: Score the ten measures
          no: Vurder de ti tiltakene
        text:
          en: Give yourselves credit only for what you can document. Close gaps in sign-in and backups first.
          no: Ta bare med det dere kan dokumentere. Tett hullene i innlogging og sikkerhetskopier først.
      - title:
          en: Rehearse the first 24 hours
          no: Øv på det første døgnet
        text:
          en: Imagine that a supplier reports a break-in on a Friday evening. The exercise ends when you have written the early warning.
          no: Tenk dere at en leverandør melder om datainnbrudd en fredag kveld. Øvelsen er ferdig når det første varselet er skrevet.

  - type: list
    id: help
    layout: chapter
    title:
      en: Where we can help
      no: Dette kan vi hjelpe med
    items:
      - href: /services/security-gap-assessment
        text:
          en: We check the evidence for each of the ten measures, and give the board a plan in order of priority.
          no: Vi kontrollerer dokumentasjonen for hvert av de ti tiltakene og gir styret en prioritert plan.
      - href: /security-solutions/compliance-support
        text:
          en: We build the routines and records that an authority or customer will ask for.
          no: Vi lager rutinene og dokumentasjonen som tilsynet eller kunden vil be om.
      - href: /security-solutions/incident-response
        text:
          en: We contain the attack and gather the facts for each of the three reports.
          no: Vi stanser angrepet og skaffer fakta til hver av de tre rapportene.
    law:
      sources:
        en: Directive (EU) 2022/2555 (NIS2) arts. 2–4, 6, 20, 21, 23, 26 and 32–34, recital 33, and Annexes I and II; Recommendation 2003/361/EC; digitalsikkerhetsloven § 8; digitalsikkerhetsforskriften §§ 1, 17 and 24
        no: Direktiv (EU) 2022/2555 (NIS2) art. 2–4, 6, 20, 21, 23, 26 og 32–34, fortalepunkt 33 og vedlegg I og II; rekommandasjon 2003/361/EF; digitalsikkerhetsloven § 8; digitalsikkerhetsforskriften §§ 1, 17 og 24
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
      - href: /compliance/check
