# yaml-language-server: $schema=../../../.generated/schemas/pages/compliance-check.json

title:
  en: Does NIS2 apply to us?
  no: Gjelder NIS2 for oss?
summary:
  en: Six questions show whether you are essential, important or outside NIS2, with the article behind each step.
  no: Seks spørsmål viser om virksomheten er vesentlig, viktig eller utenfor NIS2, med artikkelen bak hvert steg.
keywords:
  en: NIS2 check, NIS2 scope, essential entity, important entity, size thresholds, NIS2 Norway
  no: NIS2-sjekk, NIS2 virkeområde, vesentlig virksomhet, viktig virksomhet, terskelverdier, NIS2 i Norge

hero:
  title:
    en: Does NIS2 apply to us?
    no: Gjelder NIS2 for oss?
  lead:
    en: Answer what you know, and we test it against the EU directive. If you belong to a group, count linked and partner companies in the figures.
    no: Svar på det dere vet, så vurderer vi det opp mot EU-direktivet. Er dere del av et konsern, ta med tilknyttede selskaper og partnerselskaper i tallene.

sectorGroups:
  annex-1:
    en: Highly critical sectors (Annex I)
    no: Svært kritiske sektorer (vedlegg I)
  annex-2:
    en: Other critical sectors (Annex II)
    no: Andre kritiske sektorer (vedlegg II)
  any-size:
    en: Can be covered at any size
    no: Kan omfattes uansett størrelse
  outside:
    en: Not listed
    no: Ikke på listen

sectors:
  energy:
    en: Energy
    no: Energi
  transport:
    en: Transport
    no: Transport
  banking:
    en: Banking
    no: Bank
  financial-market:
    en: Financial market infrastructure
    no: Finansmarkedsinfrastruktur
  health:
    en: Health and medicines
    no: Helse og legemidler
  drinking-water:
    en: Drinking water
    no: Drikkevann
  waste-water:
    en: Waste water
    no: Avløp
  digital-infrastructure:
    en: Cloud, data centre, CDN, internet exchange
    no: Sky, datasenter, CDN, samtrafikkpunkt
  ict-services:
    en: Managed IT or security services
    no: IT-drift eller sikkerhetsdrift for andre
  space:
    en: Space (ground infrastructure)
    no: Romvirksomhet (bakkeanlegg)
  postal:
    en: Post and courier
    no: Post og bud
  waste:
    en: Waste management
    no: Avfallshåndtering
  chemicals:
    en: Chemicals
    no: Kjemikalier
  food:
    en: Food (industry and wholesale)
    no: Mat (industri og engros)
  manufacturing:
    en: Making devices, machinery or vehicles
    no: Produksjon av apparater, maskiner, kjøretøy
  digital-provider:
    en: Marketplace, search, social network
    no: Markedsplass, søk, sosialt nettverk
  research:
    en: Research organisation
    no: Forskningsorganisasjon
  dns:
    en: DNS provider
    no: DNS-tilbyder
  tld:
    en: Top-level domain registry
    no: Register for toppdomene
  registrar:
    en: Domain registrar
    no: Domeneforhandler
  telecom:
    en: Public telecoms network or service
    no: Offentlig ekomnett eller ekomtjeneste
  qualified-trust:
    en: Qualified trust services
    no: Kvalifiserte tillitstjenester
  trust:
    en: Non-qualified trust services
    no: Ikke-kvalifiserte tillitstjenester
  central-government:
    en: Central government in an EU state
    no: Statsforvaltning i et EU-land
  regional-government:
    en: Regional government in an EU state
    no: Regional forvaltning i et EU-land
  critical:
    en: Designated critical entity
    no: Utpekt som kritisk enhet
  other:
    en: None of these
    no: Ingen av disse

verdicts:
  essential:
    title:
      en: Yes, as an essential entity
      no: Ja, som vesentlig virksomhet
    text:
      en: On these answers, expect to register, put the ten measures in place and warn of significant incidents within 24 hours, under the law of the EU state concerned. Its authority may audit you without cause. The maximum fine is at least EUR 10 million or 2% of worldwide turnover, whichever is higher.
      no: Ut fra svarene må dere regne med å registrere dere, innføre de ti tiltakene og varsle om betydelige hendelser innen 24 timer, etter loven i det aktuelle EU-landet. Myndigheten der kan føre tilsyn uten mistanke. Taket for gebyr er minst 10 millioner euro eller 2 % av global omsetning, avhengig av hva som er høyest.
  important:
    title:
      en: Yes, as an important entity
      no: Ja, som viktig virksomhet
    text:
      en: On these answers, expect to register, put the ten measures in place and warn of significant incidents within 24 hours, under the law of the EU state concerned. Its authority steps in on signs of non-compliance. The maximum fine is at least EUR 7 million or 1.4% of worldwide turnover, whichever is higher.
      no: Ut fra svarene må dere regne med å registrere dere, innføre de ti tiltakene og varsle om betydelige hendelser innen 24 timer, etter loven i det aktuelle EU-landet. Myndigheten der fører tilsyn ved tegn på regelbrudd. Taket for gebyr er minst 7 millioner euro eller 1,4 % av global omsetning, avhengig av hva som er høyest.
  out:
    title:
      en: No, not directly
      no: Nei, ikke direkte
    text:
      en: On these answers, the directive puts no duties on you. Norwegian law and customers' contracts still can. Keep the reasoning for the next customer who asks, and check again when you grow or enter a new market.
      no: Ut fra svarene gir direktivet dere ingen plikter. Det kan norsk lov og kundekontrakter likevel gjøre. Ta vare på begrunnelsen til neste kunde spør, og sjekk på nytt når dere vokser eller går inn i et nytt marked.
  unclear:
    title:
      en: It depends
      no: Det kommer an på
    text:
      en: "These answers do not settle it. The reasoning shows what is open: an answer that you can add, or a choice that each EU state makes for itself."
      no: "Svarene er ikke nok til å avgjøre det. Begrunnelsen viser hva som står åpent: et svar dere kan legge til, eller et valg hvert EU-land tar selv."

reasons:
  outside-eu:
    en: You provide no services in the EU. The directive covers only organisations that provide services or carry out activities there (art. 2(1)). If you have a subsidiary or branch in the EU, run the check for it too.
    no: Dere leverer ikke tjenester i EU. Direktivet omfatter bare virksomheter som leverer tjenester eller har aktivitet der (art. 2 nr. 1). Har dere et datterselskap eller en filial i EU, bør dere sjekke den delen også.
  in-eu:
    en: You provide services in the EU, so the directive can reach you (art. 2(1)). Which state's law applies depends mainly on where you are established, so have that checked if you have no office there (art. 26).
    no: Dere leverer tjenester i EU, så direktivet kan omfatte dere (art. 2 nr. 1). Hvilket lands lov som gjelder, avhenger først og fremst av hvor dere er etablert, så få det vurdert hvis dere ikke har kontor der (art. 26).
  eu-unknown:
    en: You have not said whether you provide services in the EU. The answer depends on it, as the directive covers only activity there (art. 2(1)).
    no: Dere har ikke oppgitt om dere leverer tjenester i EU. Svaret avhenger av det, for direktivet omfatter bare aktivitet der (art. 2 nr. 1).
  sector-unlisted:
    en: Your sector is in neither Annex I nor Annex II, which list the kinds of organisation covered (art. 2(1)). A designation under art. 2(2) also needs a listed sector. A side activity can count, so check each one.
    no: Sektoren deres står verken i vedlegg I eller II, som lister opp hva slags virksomheter som omfattes (art. 2 nr. 1). Også utpeking etter art. 2 nr. 2 forutsetter en sektor på listen. En sidevirksomhet kan være nok, så sjekk alt dere driver med.
  sector-annex-1:
    en: Your sector is in Annex I. The kinds of organisation listed there are important at medium size, and essential when large (arts. 2(1) and 3).
    no: Sektoren deres står i vedlegg I. Virksomhetstypene der er viktige når de er mellomstore, og vesentlige når de er store (art. 2 nr. 1 og art. 3).
  sector-annex-2:
    en: Your sector is in Annex II. The kinds of organisation listed there are important from medium size, and stay important when large (arts. 2(1) and 3(2)).
    no: Sektoren deres står i vedlegg II. Virksomhetstypene der er viktige både når de er mellomstore og når de er store (art. 2 nr. 1 og art. 3 nr. 2).
  sector-always-essential:
    en: DNS providers, top-level domain registries, qualified trust service providers, central government and designated critical entities are essential at any size (art. 3(1)).
    no: DNS-tilbydere, registre for toppdomener, kvalifiserte tilbydere av tillitstjenester, statsforvaltningen og utpekte kritiske enheter er vesentlige uansett størrelse (art. 3 nr. 1).
  sector-telecom:
    en: Providers of public telecoms networks and services are covered at any size (art. 2(2)(a)). Small ones are important; from medium size they are essential (art. 3).
    no: Tilbydere av offentlige ekomnett og ekomtjenester omfattes uansett størrelse (art. 2 nr. 2 bokstav a). De små er viktige, mens mellomstore og store er vesentlige (art. 3).
  sector-trust:
    en: Non-qualified trust service providers are covered at any size (art. 2(2)(a)). They are essential when large, and otherwise important (art. 3).
    no: Ikke-kvalifiserte tilbydere av tillitstjenester omfattes uansett størrelse (art. 2 nr. 2 bokstav a). De store er vesentlige, resten er viktige (art. 3).
  sector-registrar:
    en: Domain registrars are covered at any size (art. 2(4)). The directive puts them in neither class, and asks them to register and keep accurate domain data (arts. 27 and 28). We answer “important” to be safe; national law decides whether the duties and fines above apply.
    no: Domeneforhandlere omfattes uansett størrelse (art. 2 nr. 4). Direktivet plasserer dem ikke i noen av klassene, men krever at de registrerer seg og har korrekte domenedata (art. 27 og 28). Vi svarer «viktig» for sikkerhets skyld. Nasjonal lov avgjør om pliktene og gebyrene ovenfor gjelder.
  sector-regional:
    en: Each EU state decides from a risk assessment which regional bodies are covered (art. 2(2)(f)). Unless you have been designated, only that state's law can give the answer.
    no: Hvert EU-land avgjør etter en risikovurdering hvilke regionale organer som omfattes (art. 2 nr. 2 bokstav f). Er dere ikke utpekt, finnes svaret bare i det landets lov.
  sector-dora:
    en: Banks and financial market infrastructure also fall under DORA. Where its rules on risk management and reporting are at least equivalent, they apply in place of those in NIS2 (art. 4).
    no: Banker og finansmarkedsinfrastruktur omfattes også av DORA. Der DORA har minst likeverdige krav til risikostyring og varsling, gjelder de i stedet for kravene i NIS2 (art. 4).
  size-small:
    en: You are below medium size, which takes 50 or more staff, or turnover and balance sheet both over EUR 10 million (art. 2(1)).
    no: Virksomheten regnes som liten. For å være mellomstor må den ha minst 50 årsverk, eller både omsetning og balanse over 10 millioner euro (art. 2 nr. 1).
  size-medium:
    en: "You are medium-sized: 50 or more staff, or turnover and balance sheet both over EUR 10 million (art. 2(1)). Large would take 250 staff, or turnover over EUR 50 million and a balance sheet over EUR 43 million."
    no: Virksomheten er mellomstor, med minst 50 årsverk eller både omsetning og balanse over 10 millioner euro (art. 2 nr. 1). Store virksomheter har minst 250 årsverk, eller både omsetning over 50 og balanse over 43 millioner euro.
  size-large:
    en: "You are large: 250 or more staff, or turnover over EUR 50 million and a balance sheet over EUR 43 million (arts. 2(1) and 3(1)(a))."
    no: Virksomheten er stor, med minst 250 årsverk eller både omsetning over 50 og balanse over 43 millioner euro (art. 2 nr. 1 og art. 3 nr. 1 bokstav a).
  size-at-least-medium:
    en: Your figures show that you are at least medium-sized (art. 2(1)). They leave open whether you are large, which takes 250 staff, or turnover over EUR 50 million and a balance sheet over EUR 43 million.
    no: Tallene viser at virksomheten er mellomstor eller større (art. 2 nr. 1). De viser ikke om den er stor, altså har minst 250 årsverk, eller både omsetning over 50 og balanse over 43 millioner euro.
  size-not-large:
    en: "Your figures show that you are not large. They leave open whether you reach medium size: 50 staff, or turnover and balance sheet both over EUR 10 million (art. 2(1))."
    no: Tallene viser at virksomheten ikke er stor. De viser ikke om den er mellomstor, altså har minst 50 årsverk, eller både omsetning og balanse over 10 millioner euro (art. 2 nr. 1).
  size-unknown:
    en: Your answers do not show whether you are small, medium-sized or large. Size is measured by staff, turnover and balance sheet (art. 2(1)).
    no: Svarene viser ikke om virksomheten er liten, mellomstor eller stor. Størrelsen måles i årsverk, omsetning og balanse (art. 2 nr. 1).
  figure-needed:
    en: A figure that you left out could change the answer, because size counts in your sector (arts. 2 and 3). Take it from your latest annual accounts and check again.
    no: Et tall som mangler, kan endre svaret, for størrelsen teller i sektoren deres (art. 2 og 3). Hent det fra siste årsregnskap, og sjekk på nytt.
  figure-not-needed:
    en: The figures that you left out could not change the answer under arts. 2 and 3, whatever they are.
    no: Tallene som mangler, kan ikke endre svaret etter art. 2 og 3, uansett hva de er.
  designated:
    en: A state has designated you, so you are covered at any size (art. 2(2)). That makes you at least important, and the state may make you essential (art. 3(1)(e)).
    no: Et land har utpekt dere, så dere omfattes uansett størrelse (art. 2 nr. 2). Da regnes virksomheten minst som viktig, og landet kan bestemme at den er vesentlig (art. 3 nr. 1 bokstav e).
  unless-designated:
    en: At your size you are outside the directive unless an EU state designates you, for example as the only provider of a critical service (art. 2(2)).
    no: Med denne størrelsen er dere utenfor direktivet, med mindre et EU-land utpeker dere, for eksempel som eneste tilbyder av en kritisk tjeneste (art. 2 nr. 2).

inNorway:
  title:
    en: What may apply in Norway either way
    no: Dette kan gjelde i Norge uansett
  body:
    en: |
      NIS2 was not Norwegian law in our newest source (early 2026), and we have not confirmed its status since. Once
      Norway implements it, activity here will count too.

      - **Digitalsikkerhetsloven** has applied since 1 October 2025 and implements the older NIS1. It covers essential
        services in energy, transport, health, water, banking, financial market infrastructure and digital
        infrastructure, by thresholds of its own. It also covers cloud services, online marketplaces and search
        engines, except small ones (§§ 2 and 9; digitalsikkerhetsforskriften §§ 1 and 2).
      - **[GDPR](/compliance/gdpr)** requires security that fits the risk wherever you process personal data (art. 32).
      - **DORA** has been Norwegian law for the financial sector since 1 July 2025.
      - **Customers' contracts.** Customers under [NIS2](/compliance/nis2) must secure their supply chain (art.
        21(2)(d)), and essential services in Norway must pass security requirements on to their suppliers
        (digitalsikkerhetsforskriften § 14). Expect questionnaires, audit rights and short deadlines for reporting
        incidents.
    no: |
      NIS2 var ikke norsk lov ifølge vår nyeste kilde (tidlig i 2026), og senere status har vi ikke bekreftet. Når
      direktivet er gjennomført her, teller også aktivitet i Norge.

      - **Digitalsikkerhetsloven** har vært i kraft siden 1. oktober 2025 og gjennomfører det eldre NIS1-direktivet.
        Den gjelder samfunnsviktige tjenester innen energi, transport, helse, vann, bank, finansmarkedsinfrastruktur
        og digital infrastruktur, etter egne terskler. Den gjelder også skytjenester, nettbaserte markedsplasser og
        søkemotorer, unntatt de små (§§ 2 og 9; digitalsikkerhetsforskriften §§ 1 og 2).
      - **[GDPR](/compliance/gdpr)** krever sikkerhet tilpasset risikoen der dere behandler personopplysninger (art.
        32).
      - **DORA** har vært norsk lov for finanssektoren siden 1. juli 2025.
      - **Kundekontrakter.** Kunder under [NIS2](/compliance/nis2) skal sikre leverandørkjeden (art. 21 nr. 2
        bokstav d), og tilbydere av samfunnsviktige tjenester i Norge skal føre sikkerhetskravene videre til
        leverandørene (digitalsikkerhetsforskriften § 14). Regn med spørreskjemaer, revisjonsrett og korte
        varslingsfrister.

law:
  sources:
    en: Directive (EU) 2022/2555 (NIS2) arts. 2–4, 21, 23, 26–28 and 32–34, and Annexes I and II; Recommendation 2003/361/EC; digitalsikkerhetsloven §§ 2 and 9; digitalsikkerhetsforskriften §§ 1, 2 and 14; GDPR art. 32; DORA-loven
    no: Direktiv (EU) 2022/2555 (NIS2) art. 2–4, 21, 23, 26–28 og 32–34 og vedlegg I og II; rekommandasjon 2003/361/EF; digitalsikkerhetsloven §§ 2 og 9; digitalsikkerhetsforskriften §§ 1, 2 og 14; personvernforordningen (GDPR) art. 32; DORA-loven
  asOf: 2025-11-09
