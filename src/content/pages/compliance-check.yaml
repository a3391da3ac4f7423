# yaml-language-server: $schema=../../../.generated/schemas/pages/compliance-check.json

title:
  en: Does NIS2 apply to us?
  no: Gjelder NIS2 for oss?
summary:
  en: Answer a few questions to see whether NIS2 covers you as an essential or an important entity, and which articles say so.
  no: Svar på noen spørsmål og se om dere er omfattet av NIS2 som vesentlig eller viktig virksomhet, og hvilke artikler det følger av.
keywords:
  en: NIS2 check, NIS2 scope, essential entity, important entity, size thresholds, NIS2 Norway, NIS2 SaaS, established in the EU
  no: NIS2-sjekk, NIS2 virkeområde, vesentlig virksomhet, viktig virksomhet, terskelverdier, NIS2 i Norge, NIS2 SaaS, etablert i EU

hero:
  title:
    en: Does NIS2 apply to us?
    no: Gjelder NIS2 for oss?
  lead:
    en: It depends on where you are established, your sector and your size. Fill in what you know, and see whether the EU directive covers you.
    no: Det avhenger av hvor dere er etablert, hvilken sektor dere er i, og hvor store dere er. Svar på det dere vet, så ser dere om dere er omfattet av EU-direktivet.

topic: compliance-support
guide:
  href: /compliance/nis2

# Converts kroner to the directive's euros, and is shown with the answer. Take the last year-end rate from the ECB or
# Norges Bank. Without it, the check takes euros only.
exchangeRate:
  kronerPerEuro: 11.843
  date: 2025-12-31
  source:
    en: the European Central Bank's reference rate
    no: referansekursen til Den europeiske sentralbanken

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

verdicts:
  essential:
    title:
      en: Yes, as an essential entity
      no: Ja, som vesentlig virksomhet
    text:
      en: Expect to register with the authority in the EU state concerned, put ten security measures in place, and report significant incidents within 24 hours. The authority may audit you at any time. The maximum fine is at least EUR 10 million or 2% of worldwide turnover, whichever is higher.
      no: Regn med at dere må registrere dere hos myndigheten i det aktuelle EU-landet, innføre ti sikkerhetstiltak og varsle om betydelige hendelser innen 24 timer. Myndigheten kan føre tilsyn når som helst. Det høyeste gebyret skal være minst 10 millioner euro eller 2 % av global omsetning, avhengig av hva som er høyest.
  important:
    title:
      en: Yes, as an important entity
      no: Ja, som viktig virksomhet
    text:
      en: Expect to register with the authority in the EU state concerned, put ten security measures in place, and report significant incidents within 24 hours. The authority steps in if it sees signs of a breach of the rules. The maximum fine is at least EUR 7 million or 1.4% of worldwide turnover, whichever is higher.
      no: Regn med at dere må registrere dere hos myndigheten i det aktuelle EU-landet, innføre ti sikkerhetstiltak og varsle om betydelige hendelser innen 24 timer. Myndigheten fører tilsyn ved tegn på regelbrudd. Det høyeste gebyret skal være minst 7 millioner euro eller 1,4 % av global omsetning, avhengig av hva som er høyest.
  out:
    title:
      en: No, not directly
      no: Nei, ikke direkte
    text:
      en: Based on your answers, you have no duties under the directive. You may still have some under Norwegian law or your contracts with customers. Keep the reasoning in case a customer asks, and check again when you grow or enter a new market.
      no: Ut fra svarene har dere ingen plikter etter direktivet. Dere kan likevel ha plikter etter norsk lov og avtaler med kundene. Ta vare på begrunnelsen i tilfelle en kunde spør, og sjekk på nytt når dere vokser eller går inn i et nytt marked.
  unclear:
    title:
      en: It depends
      no: Det kommer an på
    text:
      en: "We cannot tell from your answers. Either an answer is missing, or this is something that each EU state decides for itself. The reasoning explains what is still open."
      no: "Vi kan ikke avgjøre det ut fra svarene. Enten mangler det et svar, eller så bestemmer hvert EU-land dette selv. Begrunnelsen viser hva som er uavklart."

inNorway:
  title:
    en: Rules that may still apply in Norway
    no: Regler som uansett kan gjelde i Norge
  body:
    en: |
      NIS2 was not yet Norwegian law when we last checked. Once it is, it will also cover firms that are established only in Norway.

      - **Digitalsikkerhetsloven** has applied since 1 October 2025 and implements the older NIS1. It covers essential
        services in energy, transport, health, water, banking, financial market infrastructure and digital
        infrastructure, and has its own thresholds. It also covers cloud services, online marketplaces and search
        engines, except small ones (§§ 2 and 9; digitalsikkerhetsforskriften §§ 1 and 2).
      - **[GDPR](/compliance/gdpr)** requires security that fits the risk wherever you process personal data (art. 32).
      - **DORA** has been Norwegian law for the financial sector since 1 July 2025.
      - **The Cyber Resilience Act** applies if you make software or connected products for the EU market. You must
        [report exploited vulnerabilities and severe incidents](/incident#clock) (art. 14).
      - **Customers' contracts.** Customers under [NIS2](/compliance/nis2) must secure their supply chain (art.
        21(2)(d)), and essential services in Norway must pass security requirements on to their suppliers
        (digitalsikkerhetsforskriften § 14). Expect questionnaires, audit rights and short deadlines for reporting
        incidents.
    no: |
      NIS2 var ennå ikke norsk lov da vi sist sjekket. Når direktivet blir norsk lov, vil det også omfatte
      virksomheter som bare er etablert i Norge.

      - **Digitalsikkerhetsloven** har vært i kraft siden 1. oktober 2025 og gjennomfører det eldre NIS1-direktivet.
        Den gjelder samfunnsviktige tjenester innen energi, transport, helse, vann, bank, finansmarkedsinfrastruktur
        og digital infrastruktur, etter egne terskler. Den gjelder også skytjenester, nettbaserte markedsplasser og
        søkemotorer, unntatt de små (§§ 2 og 9; digitalsikkerhetsforskriften §§ 1 og 2).
      - **[GDPR](/compliance/gdpr)** krever sikkerhet tilpasset risikoen der dere behandler personopplysninger (art.
        32).
      - **DORA** har vært norsk lov for finanssektoren siden 1. juli 2025.
      - **Cyber Resilience Act** gjelder hvis dere lager programvare eller tilkoblede produkter for EU-markedet. Dere
        skal [melde fra om utnyttede sårbarheter og alvorlige hendelser](/incident#clock) (art. 14).
      - **Kundekontrakter.** Kunder som er omfattet av [NIS2](/compliance/nis2) skal sikre leverandørkjeden (art. 21 nr. 2
        bokstav d), og tilbydere av samfunnsviktige tjenester i Norge skal føre sikkerhetskravene videre til
        leverandørene (digitalsikkerhetsforskriften § 14). Regn med spørreskjemaer, revisjonsrett og korte
        varslingsfrister.

law:
  sources:
    en: Directive (EU) 2022/2555 (NIS2) arts. 2–4, 6, 21, 23, 26–28 and 32–34, recital 33, and Annexes I and II; Recommendation 2003/361/EC; digitalsikkerhetsloven §§ 2 and 9; digitalsikkerhetsforskriften §§ 1, 2 and 14; GDPR art. 32; DORA-loven; Regulation (EU) 2024/2847 art. 14
    no: Direktiv (EU) 2022/2555 (NIS2) art. 2–4, 6, 21, 23, 26–28 og 32–34, fortalepunkt 33 og vedlegg I og II; rekommandasjon 2003/361/EF; digitalsikkerhetsloven §§ 2 og 9; digitalsikkerhetsforskriften §§ 1, 2 og 14; personvernforordningen (GDPR) art. 32; DORA-loven; forordning (EU) 2024/2847 art. 14
  asOf: 2026-12-25
