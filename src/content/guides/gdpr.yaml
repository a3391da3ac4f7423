# yaml-language-server: $schema=../../../.generated/schemas/guides.json

order: 1
name: GDPR
title:
  en: "GDPR: what it asks of your systems"
  no: "GDPR: Dette kreves av systemene deres"
summary:
  en: Who GDPR covers in Norway, what it demands of security and breach reporting, and the five things to do first.
  no: Hvem GDPR gjelder for i Norge, hva som kreves av sikkerhet og melding om brudd, og de fem tingene dere bør gjøre først.
keywords:
  en: GDPR, personopplysningsloven, article 32, data breach, Datatilsynet, data processing agreement
  no: GDPR, personvernforordningen, personopplysningsloven, artikkel 32, avviksmelding, Datatilsynet, databehandleravtale

topic: compliance-support
status:
  en: Norwegian law
  no: Norsk lov

sections:
  - type: text
    id: status
    style: callout
    layout: chapter
    title:
      en: Norwegian law
      no: Norsk lov
    body:
      en: GDPR has applied in Norway since 20 July 2018. Personopplysningsloven § 1 makes it law, the rest of that act adds national rules, and Datatilsynet supervises both.
      no: Personvernforordningen (GDPR) har vært norsk lov siden 20. juli 2018, etter personopplysningsloven § 1. Resten av loven gir norske særregler, og Datatilsynet fører tilsyn med begge.

  - type: text
    id: covered
    layout: chapter
    title:
      en: Who is covered
      no: Hvem som er omfattet
    body:
      en: |
        GDPR covers practically every organisation in Norway. There is no size threshold, and a payroll or a customer list
        is enough. Personal data is anything that can be tied to a person, so IP addresses in a log and real customer data
        in your test database count too.

        The act covers your Norwegian business wherever the servers are. It also reaches firms outside the EEA that
        offer goods or services to people in Norway, or track them here (§ 4).

        Your duties depend on your role:

        - A **controller** decides why and how data is used, and answers to the people concerned and to Datatilsynet.
        - A **processor** handles data on a controller's instructions, and has its own duty to secure it.

        A SaaS company is usually both: processor of what customers put into the product, and controller of its own
        staff and sales data.
      no: |
        GDPR gjelder for så godt som alle virksomheter i Norge. Det finnes ingen nedre grense for størrelse, og et
        lønnssystem eller en kundeliste er nok. Personopplysninger er alt som kan knyttes til en person, også IP-adressene
        i en logg og ekte kundedata i testdatabasen.

        Loven gjelder for den norske virksomheten uansett hvor serverne står. Den gjelder også selskaper utenfor EØS som
        tilbyr varer eller tjenester til folk i Norge, eller sporer dem her (§ 4).

        Pliktene avhenger av rollen:

        - Den **behandlingsansvarlige** bestemmer hvorfor og hvordan opplysningene brukes, og står til ansvar overfor de
          registrerte og Datatilsynet.
        - En **databehandler** behandler opplysninger etter instruks og har en selvstendig plikt til å sikre dem.

        Et SaaS-selskap er som regel begge deler: databehandler for det kundene legger inn i produktet, og
        behandlingsansvarlig for opplysninger om egne ansatte og salgskontakter.

  - type: text
    id: asked
    layout: chapter
    title:
      en: What is required
      no: Hva som kreves
    body:
      en: |
        ### Know what you hold, and why

        Each use needs a purpose and a legal basis, and you must delete the data when the purpose ends (arts. 5 and 6). Keep a
        record of the processing (art. 30). The exemption for fewer than 250 staff covers only occasional processing,
        so it seldom helps. People may ask to see, correct or delete their data, and you normally have one month to
        answer (arts. 12–17).

        Before processing that is likely to carry a high risk, assess the impact (art. 35). Public bodies and some
        businesses must appoint a data protection officer (art. 37).

        ### Secure it in proportion to the risk

        Art. 32 does not require any particular product. It names four things that you must have where appropriate, and
        you must be able to show what you chose.

        | Art. 32(1) | Evidence that we would look for |
        |---|---|
        | Encryption and pseudonymisation | Encrypted laptops, and masked test data |
        | Confidentiality, integrity, availability and resilience | Multi-factor sign-in, and a dated access review |
        | Timely recovery | A restore test, with the time it took |
        | Regular testing | A test report, and the fixes that followed |

        ### Keep track of your suppliers

        Each processor needs a written agreement (art. 28). To send data out of the EEA, you also need a legal basis for
        the transfer (arts. 44–46).

        ### Report breaches

        A controller notifies Datatilsynet without undue delay, and where feasible within 72 hours of becoming aware,
        unless a risk to people is unlikely. A processor tells the controller without undue delay. Record every breach,
        whether you report it or not (art. 33). If the risk is high, tell the people concerned as well (art. 34).
        Ransomware that locks personal data is a breach even if nothing was copied. Our [reporting clock](/incident#clock)
        works out the deadline. The EU is considering a longer deadline, but the proposal had not been adopted when we
        last checked.

        ### Fines

        Failures of security or reporting can cost up to EUR 10 million or 2% of worldwide turnover, whichever is
        higher. For breaches of the principles, people's rights or the transfer rules, the ceiling is EUR 20 million or
        4% (art. 83).
      no: |
        ### Ha oversikt over hva dere lagrer, og hvorfor

        All bruk må ha et formål og et behandlingsgrunnlag, og opplysningene skal slettes når formålet er nådd (art. 5 og
        6). Dere skal føre protokoll over behandlingene (art. 30). Unntaket for dem med under 250 ansatte gjelder bare
        leilighetsvis behandling, så det hjelper sjelden. Folk kan be om innsyn, retting og sletting, og dere har
        normalt én måned på å svare (art. 12–17).

        Vurder personvernkonsekvensene før dere starter en behandling som trolig gir høy risiko (art. 35). Offentlige
        organer og enkelte bedrifter skal ha personvernombud (art. 37).

        ### Sikre opplysningene etter risiko

        Art. 32 krever ingen bestemte produkter. Den nevner fire ting dere skal ha der det er egnet, og dere må kunne
        vise hva dere har valgt.

        | Art. 32 nr. 1 | Dokumentasjon vi ville sett etter |
        |---|---|
        | Kryptering og pseudonymisering | Krypterte PC-er og maskerte testdata |
        | Konfidensialitet, integritet, tilgjengelighet og robusthet | Flerfaktorautentisering og en datert gjennomgang av tilganger |
        | Gjenoppretting i tide | En gjenopprettingstest, med tiden den tok |
        | Regelmessig testing | En testrapport og rettingene som fulgte |

        ### Ha kontroll på leverandørene

        Dere må ha skriftlig avtale med hver databehandler (art. 28). Overføring ut av EØS krever et eget grunnlag
        (art. 44–46).

        ### Meld fra om brudd

        Den behandlingsansvarlige melder brudd på personopplysningssikkerheten til Datatilsynet uten ugrunnet opphold, og
        om mulig innen 72 timer etter å ha blitt kjent med det. Dere kan la være hvis det er usannsynlig at bruddet
        medfører en risiko for de berørte. En databehandler sier fra til den behandlingsansvarlige uten ugrunnet opphold.
        Dokumenter alle brudd, også dem dere ikke melder (art. 33). Ved høy risiko skal de berørte ha beskjed (art. 34).
        Låser et løsepengevirus personopplysninger, er det et brudd selv om ingenting er kopiert.
        [Fristklokken](/incident#clock) vår viser når fristen går ut. I EU er det foreslått å forlenge fristen, men det
        var ikke vedtatt da vi sist sjekket.

        ### Overtredelsesgebyr

        Brudd på kravene til sikkerhet eller på meldeplikten kan koste inntil 10 millioner euro eller 2 % av global omsetning, avhengig av
        hva som er høyest. For brudd på prinsippene, de registrertes rettigheter eller overføringsreglene er taket 20
        millioner euro eller 4 % (art. 83).

  - type: points
    id: first-steps
    style: numbered
    layout: chapter
    title:
      en: The first five things to do
      no: Fem ting å gjøre først
    items:
      - title:
          en: List the systems
          no: List opp systemene
        text:
          en: "For each, note whose data it holds, why, on what legal basis and for how long. Check the supplier invoices too: they reveal tools that IT has not heard of."
          no: "Noter for hvert system hvem opplysningene gjelder, hva de brukes til, hvilket grunnlag dere har, og hvor lenge de lagres. Se også på fakturaene fra leverandørene. De avslører verktøy som IT ikke har hørt om."
      - title:
          en: Delete what you no longer need
          no: Slett det dere ikke trenger
        text:
          en: Start with old exports, job applications and copies of production. Then make the deletion automatic.
          no: Begynn med gamle uttrekk, jobbsøknader og kopier av produksjon. Sørg deretter for at slettingen skjer automatisk.
      - title:
          en: Find the agreement with each supplier
          no: Finn avtalen med hver leverandør
        text:
          en: For each processor, note where the data is stored and how soon they must tell you of a breach.
          no: Noter hvor hver databehandler lagrer opplysningene, og hvor raskt de må si fra om et brudd.
      - title:
          en: Secure the most sensitive data
          no: Sikre det mest sensitive
        text:
          en: Start with the data whose loss would hurt people most. Limit who can read it, log who does, and test a restore.
          no: Begynn med opplysningene som ville gjort mest skade hvis de kom på avveie. Begrens hvem som kan lese dem, logg hvem som gjør det, og test en gjenoppretting.
      - title:
          en: Rehearse the 72 hours
          no: Øv på de 72 timene
        text:
          en: Decide who assesses the risk if a breach is discovered on a Saturday, and check that two people can open Datatilsynet's form in Altinn.
          no: Bestem hvem som vurderer risikoen hvis et brudd oppdages på en lørdag, og sjekk at to personer får åpnet Datatilsynets skjema i Altinn.

  - type: list
    id: help
    layout: chapter
    title:
      en: Where we can help
      no: Dette kan vi hjelpe med
    items:
      - href: /services/security-gap-assessment
        text:
          en: We compare your security with art. 32 and rank what is missing.
          no: Vi vurderer sikkerheten deres mot art. 32 og rangerer det som mangler.
      - href: /services/development
        text:
          en: We follow personal data through an AI feature, from the user's question to the supplier and the logs.
          no: Vi følger personopplysningene gjennom en KI-funksjon, fra brukerens spørsmål til leverandør og logg.
      - href: /security-solutions/incident-response
        text:
          en: We find out which data the attacker reached, so that your notification is based on facts.
          no: Vi finner ut hvilke opplysninger angriperen fikk tak i, slik at meldingen bygger på fakta.
    law:
      sources:
        en: Personopplysningsloven §§ 1, 2 and 4; GDPR arts. 4–6, 12–17, 28, 30, 32–35, 37, 44–46 and 83
        no: Personopplysningsloven §§ 1, 2 og 4; personvernforordningen art. 4–6, 12–17, 28, 30, 32–35, 37, 44–46 og 83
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
