# yaml-language-server: $schema=../../../.generated/schemas/services.json

order: 1
icon: layers
image:
  drawing: zones
title:
  en: Security architecture
  no: Sikkerhetsarkitektur
summary:
  en: Zero-trust designs that your own engineers can build, run and explain to an auditor.
  no: Nulltillitsarkitektur som deres egne folk kan bygge, drifte og forklare for en revisor.
keywords:
  en: security architecture, zero trust, network segmentation, identity, threat modelling
  no: sikkerhetsarkitektur, nulltillit, segmentering, tilgangsstyring, trusselmodellering
subtitle:
  en: Decide what one stolen password is allowed to cost you, then build so that it costs no more.
  no: Bestem hva ett stjålet passord skal få koste, og bygg slik at det ikke koster mer.

terms:
  duration:
    en: 8–12 weeks to a tested design
    no: 8–12 uker til ferdig utprøvd design
  start:
    en: Usually within four weeks
    no: Vanligvis innen fire uker
  price:
    en: Fixed price for the design; the build by the day
    no: Fastpris for designet, dagpris for byggingen
  evidence: ""

intro:
  title:
    en: Most systems were never designed. They grew.
    no: De fleste systemer er ikke tegnet. De har vokst fram.
  body:
    en: |
      A test server got a route to production. A supplier got a VPN account in 2019. The build pipeline got
      administrator rights because that made the deploy work. Each choice was sensible, and together they let one
      phished laptop reach the customer database.

      We map those paths, agree with you which must close, and draw the smallest set of changes that closes them.
      Then we build the first piece with your engineers, so that the design has met production before we leave.
    no: |
      En testserver fikk en rute til produksjon. En leverandør fikk VPN-konto i 2019. Byggeløypa fikk
      administratorrettigheter for å få utrullingen til å virke. Hvert valg var fornuftig, men til sammen gjør de at én
      kapret PC når helt fram til kundedatabasen.

      Vi kartlegger disse veiene, blir enige med dere om hvilke som må stenges, og tegner de få endringene som skal
      til. Så bygger vi første del sammen med utviklerne deres, slik at designet er prøvd i produksjon før vi går.

audience:
  - en: SaaS companies whose first large customer has asked how tenants are kept apart.
    no: SaaS-selskaper der den første store kunden har spurt hvordan kundedata holdes adskilt.
  - en: Organisations about to move to the cloud, or to merge two networks.
    no: Virksomheter som skal flytte til skyen eller slå sammen to nettverk.
  - en: Teams whose penetration tests keep ending in the same place.
    no: Team som ser at penetrasjonstestene ender på samme sted hver gang.

exhibit:
  kind: zones
  title:
    en: Four zones, and a different key to each
    no: Fire soner med hver sin nøkkel
  lead:
    en: The shape that most of our designs start from. What opens one zone is never enough for the next.
    no: Slik begynner de fleste av designene våre. Det som åpner én sone, er aldri nok til den neste.
  zones:
    - title:
        en: Workplace
        no: Arbeidsflate
      text:
        en: Mail, chat and documents. Assume that someone here will be phished.
        no: E-post, chat og dokumenter. Regn med at noen her blir lurt.
      gate:
        en: Passkey on a managed device
        no: Passnøkkel på administrert enhet
    - title:
        en: Production
        no: Produksjon
      text:
        en: The services that customers use. Changes arrive by pipeline only.
        no: Tjenestene kundene bruker. Endringer kommer bare via byggeløypa.
      gate:
        en: Reviewed, signed release
        no: Godkjent og signert versjon
    - title:
        en: Data
        no: Data
      text:
        en: Databases and object storage. No person has standing access.
        no: Databaser og fillagring. Ingen personer har fast tilgang.
      gate:
        en: Workload identity, per tenant
        no: Tjenesteidentitet per kunde
    - title:
        en: Keys and backups
        no: Nøkler og sikkerhetskopier
      text:
        en: What you rebuild from, in an account of its own.
        no: Det dere bygger opp igjen fra, på en egen konto.
      gate:
        en: Two people, for one hour
        no: To personer, i én time

capabilities:
  title:
    en: What we design
    no: Dette designer vi
  items:
    - title:
        en: Threat model
        no: Trusselmodell
      text:
        en: Who would attack you, what they want, and their three shortest routes to it.
        no: Hvem som vil angripe dere, hva de er ute etter, og de tre korteste veiene dit.
    - title:
        en: Identity
        no: Identitet
      text:
        en: One directory, sign-in that resists phishing, and access that ends with the job.
        no: Én katalog, innlogging som tåler nettfiske, og tilganger som opphører når folk slutter.
    - title:
        en: Privileged access
        no: Privilegert tilgang
      text:
        en: Administrator rights that are asked for, logged and gone by lunch.
        no: Administratorrettigheter man må be om, som logges og er borte før lunsj.
    - title:
        en: Segmentation
        no: Segmentering
      text:
        en: Rules written from observed traffic, so that normal work carries on when they are enforced.
        no: Regler skrevet ut fra målt trafikk, så vanlig drift går som før når de slås på.
    - title:
        en: Cloud accounts
        no: Skykontoer
      text:
        en: An account structure where a mistake in test cannot touch production.
        no: En kontostruktur der en feil i test ikke kan ramme produksjon.
    - title:
        en: Secrets and keys
        no: Hemmeligheter og nøkler
      text:
        en: Short-lived credentials, and a rotation that you have rehearsed.
        no: Nøkler med kort levetid, og et nøkkelbytte dere har øvd på.
    - title:
        en: Build pipeline
        no: Byggeløype
      text:
        en: No single person or token can put code into production.
        no: Ingen enkeltperson eller enkeltnøkkel kan legge kode i produksjon.
    - title:
        en: Logging and recovery
        no: Logging og gjenoppretting
      text:
        en: Logs and backups that an intruder with administrator rights cannot delete.
        no: Logger og kopier som en inntrenger med administratorrettigheter ikke får slettet.

packages:
  title:
    en: Six ways to start
    no: Seks måter å begynne på
  lead:
    en: Each can be bought alone.
    no: Alle kan bestilles hver for seg.
  items:
    - title:
        en: Design review
        no: Designgjennomgang
      text:
        en: A week with your drawings, before the code exists.
        no: En uke med tegningene deres, før koden er skrevet.
    - title:
        en: Leaving the VPN
        no: Bort fra VPN
      text:
        en: Access by application instead of by network, one team at a time.
        no: Tilgang per applikasjon i stedet for per nettverk, ett team om gangen.
    - title:
        en: Cloud landing zone
        no: Grunnmur i skyen
      text:
        en: Accounts, guardrails and logging as Terraform in your repository.
        no: Kontoer, sperrer og logging som Terraform-kode i deres eget kodelager.
    - title:
        en: Tenant isolation
        no: Skille mellom kunder
      text:
        en: One forgotten filter in a query no longer shows another customer's rows.
        no: Et glemt filter i en spørring viser ikke lenger en annen kundes rader.
    - title:
        en: Directory clean-up
        no: Rydding i katalogen
      text:
        en: Tiered administration for an Active Directory that has seen twenty years.
        no: Nivådelt administrasjon av et Active Directory-miljø som har levd i tjue år.
    - title:
        en: Merger plan
        no: Plan for fusjon
      text:
        en: What may connect on day one, and what must be checked first.
        no: Hva som kan kobles sammen første dag, og hva som må undersøkes først.

components:
  title:
    en: Four parts in every design
    no: Fire deler i hvert design
  items:
    - title:
        en: A source of identity
        no: En kilde til identitet
      text:
        en: One place that knows every person, device and workload.
        no: Ett sted som kjenner hver person, enhet og tjeneste.
    - title:
        en: A place that decides
        no: Et sted som avgjør
      text:
        en: Access rules in version control, reviewed like any other code.
        no: Tilgangsregler i versjonskontroll, gjennomgått som all annen kode.
    - title:
        en: Gates that enforce
        no: Sperrer som håndhever
      text:
        en: A check in front of each system, with no way around it.
        no: En sjekk foran hvert system, uten noen vei rundt.
    - title:
        en: A record
        no: En logg
      text:
        en: Each yes and no, kept outside the zone it describes.
        no: Hvert ja og nei, lagret utenfor sonen det gjelder.

process:
  title:
    en: From whiteboard to production
    no: Fra tavle til produksjon
  items:
    - when:
        en: Week 1
        no: Uke 1
      title:
        en: Name what matters
        no: Finn verdiene
      text:
        en: Management lists the five things that must not be lost or leaked.
        no: Ledelsen peker ut de fem tingene som ikke må gå tapt eller lekke.
    - when:
        en: Weeks 2–3
        no: Uke 2–3
      title:
        en: Map what exists
        no: Kartlegg
      text:
        en: We read configuration and traffic logs. Old diagrams are only a hint.
        no: Vi leser konfigurasjon og trafikklogger. Gamle tegninger er bare et hint.
    - when:
        en: Week 4
        no: Uke 4
      title:
        en: Trace the paths
        no: Følg veiene inn
      text:
        en: With your engineers, from a laptop to each of the five.
        no: Sammen med utviklerne, fra en PC til hver av de fem.
    - when:
        en: Weeks 5–7
        no: Uke 5–7
      title:
        en: Choose
        no: Velg
      text:
        en: Two options for each decision, with what each costs to run.
        no: To alternativer for hvert valg, med driftskostnaden for begge.
    - when:
        en: Weeks 8–11
        no: Uke 8–11
      title:
        en: Build one slice
        no: Bygg én del
      text:
        en: One real service moves to the new design, with a way back.
        no: Én ekte tjeneste flyttes til det nye designet, med mulighet for å rulle tilbake.
    - when:
        en: Week 12
        no: Uke 12
      title:
        en: Hand over
        no: Overlever
      text:
        en: Your team moves the second service while we watch.
        no: Teamet deres flytter tjeneste nummer to mens vi ser på.

deliverables:
  - title:
      en: Attack-path map
      no: Kart over angrepsveier
    text:
      en: Today's routes to your five assets, and where the design cuts each.
      no: Dagens veier til de fem verdiene, og hvor designet kutter dem.
  - title:
      en: Decision records
      no: Beslutningslogg
    text:
      en: One page for each choice, with the option we turned down and why.
      no: Én side per valg, med alternativet vi forkastet og grunnen til det.
  - title:
      en: Working code
      no: Kode som virker
    text:
      en: The pilot's infrastructure and policies, in your repository.
      no: Infrastruktur og regler fra piloten, i deres eget kodelager.
  - title:
      en: Migration order
      no: Flytteplan
    text:
      en: The remaining services, ordered by risk removed per week of work.
      no: Resten av tjenestene, sortert etter hvor mye risiko hver arbeidsuke fjerner.

exclusions:
  - en: Licences and hardware. We design around what you own where we can.
    no: Lisenser og maskinvare. Vi bygger på det dere har, så langt det går.
  - en: Running the result. Your team or your operations partner does that.
    no: Drift av løsningen. Det gjør dere selv eller driftspartneren deres.
  - en: Safety systems in industrial plants. We stop at their boundary.
    no: Nødavstengingssystemer i industrianlegg. Vi stopper ved grensen til dem.

benefits:
  title:
    en: What changes
    no: Dette blir annerledes
  items:
    - impact:
        en: In an attack
        no: Under et angrep
      title:
        en: A breach stays small
        no: Innbruddet forblir lite
      text:
        en: You rebuild one zone instead of the company.
        no: Dere bygger opp igjen én sone, ikke hele virksomheten.
    - impact:
        en: In a sale
        no: I et salg
      title:
        en: One drawing answers
        no: Én tegning svarer
      text:
        en: Customers' questions about isolation get the same true reply.
        no: Alle kunder som spør om isolasjon, får samme riktige svar.
    - impact:
        en: In development
        no: I utviklingen
      title:
        en: The safe way is quickest
        no: Den trygge veien er raskest
      text:
        en: A new service inherits identity and logging from a template.
        no: En ny tjeneste arver identitet og logging fra en mal.
    - impact:
        en: In the budget
        no: I budsjettet
      title:
        en: Overlap shows
        no: Overlapp blir synlig
      text:
        en: A tool that blocks no path on the map can be cancelled.
        no: Et verktøy som ikke stenger noen vei på kartet, kan sies opp.

technologies:
  - Microsoft Entra ID
  - Okta
  - Keycloak
  - FIDO2
  - AWS Organizations
  - Azure Policy
  - Terraform
  - Kubernetes
  - Cilium
  - Open Policy Agent
  - HashiCorp Vault
  - WireGuard

frameworks:
  - name: ISO 27001
    text:
      en: Each decision record names the Annex A controls that it meets.
      no: Hver beslutning viser hvilke tiltak i vedlegg A den dekker.
  - name: NIST CSF
    text:
      en: A check that the design detects and recovers, as well as protects.
      no: En sjekk av at designet også oppdager og gjenoppretter, ikke bare beskytter.
  - name: Zero Trust
    text:
      en: "As NIST SP 800-207 has it: being on the network earns no access."
      no: "Slik NIST SP 800-207 beskriver det: Å være på nettverket gir ingen tilgang."
  - name: SOC 2
    text:
      en: Access logs are laid out so that an auditor can sample them.
      no: Tilgangsloggene legges opp slik at revisor kan ta stikkprøver.

useCases:
  - title:
      en: A bank wants to buy
      no: En bank vil bli kunde
    text:
      en: Show how its data is kept apart from everyone else's.
      no: Vis hvordan bankens data holdes adskilt fra alle andres.
  - title:
      en: The data centre closes
      no: Datasenteret skal stenges
    text:
      en: Move to the cloud without taking the flat network along.
      no: Flytt til skyen uten å ta med det flate nettverket.
  - title:
      en: After a breach
      no: Etter et innbrudd
    text:
      en: Rebuild so that the same route does not work twice.
      no: Bygg opp igjen slik at samme vei ikke virker to ganger.

related:
  - href: /services/security-gap-assessment
    difference:
      en: Measures you against a standard and lists what is missing. Architecture decides how to build the technical part of that list.
      no: Måler dere mot en standard og viser hva som mangler. Arkitekturen avgjør hvordan den tekniske delen av listen skal bygges.
  - href: /security-solutions/penetration-testing
    difference:
      en: Tries to get through what was built. Have someone other than the designer do it.
      no: Prøver å komme gjennom det som er bygget. La andre enn arkitekten gjøre det.

closing:
  title:
    en: Tell us what must never leak
    no: Fortell oss hva som aldri må lekke
  text:
    en: Name the system and roughly how it is hosted. An architect replies with the first three questions.
    no: Nevn systemet og omtrent hvordan det driftes. En arkitekt svarer med de tre første spørsmålene.
