import type { Translation } from "../i18n-types";

export const nis2 = {
  nis2: {
    atLeastImportant: {
      title: "Ja, minst som viktig virksomhet",
      text: "Regn med at dere må registrere dere hos myndigheten i det aktuelle EU-landet, innføre ti sikkerhetstiltak og varsle om betydelige hendelser innen 24 timer. Tallene som mangler, har bare betydning for om virksomheten regnes som vesentlig. Vesentlige virksomheter har de samme pliktene, men tettere tilsyn og høyere gebyrer.",
    },
    onlyNorwegianAct: {
      title: "Nei, men digitalsikkerhetsloven kan gjelde",
      text: "Ut fra svarene har dette selskapet ingen plikter etter NIS2. Den norske digitalsikkerhetsloven kan likevel kreve at dere registrerer dere, sikrer systemene og varsler om hendelser. Loven har egne terskler, så dere må vurdere den særskilt.",
    },
    sectors: {
      energy: "Energi",
      transport: "Transport (luft, bane, sjø, veimyndigheter)",
      banking: "Bank",
      "financial-market": "Finansmarkedsinfrastruktur",
      health: "Helse og legemidler",
      "drinking-water": "Drikkevann",
      "waste-water": "Avløp",
      saas: "Programvare som tjeneste (SaaS)",
      "digital-infrastructure": "Skyplattform, datasenter, CDN",
      "internet-exchange": "Samtrafikkpunkt for internett",
      "ict-services": "IT-drift eller sikkerhetsdrift for andre",
      space: "Romvirksomhet (bakkeanlegg)",
      postal: "Post og bud",
      waste: "Avfallshåndtering",
      chemicals: "Kjemikalier",
      food: "Mat (industri og engros)",
      manufacturing: "Produksjon av apparater, maskiner, kjøretøy",
      "digital-provider": "Markedsplass, søk, sosialt nettverk",
      research: "Forskningsorganisasjon",
      dns: "DNS-tilbyder",
      tld: "Register for toppdomene",
      registrar: "Domeneforhandler",
      telecom: "Tele- eller internettleverandør (ekom)",
      "qualified-trust": "Kvalifiserte tillitstjenester",
      trust: "Ikke-kvalifiserte tillitstjenester",
      "central-government": "Statsforvaltning i et EU-land",
      "regional-government": "Regional forvaltning i et EU-land",
      critical: "Kritisk enhet, utpekt av et EU-land",
      other: "Ingen av disse",
    },
    reasons: {
      "outside-eu":
        "Selskapet er ikke etablert i EU og har ingen kunder der, så direktivet gjelder ikke for det (art. 2 nr. 1 og art. 26). Et datterselskap i EU kan selv være omfattet, men morselskapet blir ikke omfattet av den grunn (art. 6 nr. 38).",
      "in-eu":
        "Selskapet er etablert i EU, så direktivet kan gjelde, som hovedregel etter loven i landet der det er etablert (art. 26 nr. 1). Svaret gjelder bare denne juridiske enheten, ikke et eventuelt morselskap i Norge (art. 6 nr. 38).",
      "serves-only":
        "Selskapet har kunder i EU, men er ikke etablert der. I deres sektor er ikke det nok til at NIS2 gjelder (art. 26 nr. 1), men kundene kan stille de samme kravene i kontrakter. Et datterselskap i EU kan selv være omfattet, men morselskapet blir ikke omfattet av den grunn (art. 6 nr. 38).",
      "serves-telecom":
        "En tilbyder av tele- eller internettjenester kan være omfattet uten å være etablert i EU. Da gjelder loven i hvert EU-land der tjenesten leveres (art. 26 nr. 1 bokstav a).",
      "serves-digital":
        "I deres sektor er det nok å levere til kunder i EU, selv uten å være etablert der. Er dere omfattet, må dere utpeke en representant i et av landene dere leverer til, og da gjelder det landets lov (art. 26 nr. 3).",
      "eu-unknown":
        "Dere har ikke oppgitt om dere er etablert i EU. For en norsk virksomhet er dette det avgjørende spørsmålet (art. 26).",
      "sector-unlisted":
        "Sektoren deres står verken i vedlegg I eller II, som lister opp hva slags virksomheter som omfattes (art. 2 nr. 1). Et EU-land kan bare utpeke dere etter art. 2 nr. 2 hvis sektoren står på listen. Selv en sidevirksomhet kan gjøre at dere blir omfattet, så ta sjekken for alt dere driver med.",
      "sector-annex-1":
        "Sektoren deres står i vedlegg I. Der regnes mellomstore virksomheter som viktige, og store som vesentlige (art. 2 nr. 1 og art. 3).",
      "sector-annex-2":
        "Sektoren deres står i vedlegg II. Der regnes både mellomstore og store virksomheter som viktige (art. 2 nr. 1 og art. 3 nr. 2).",
      "sector-always-essential":
        "DNS-tilbydere, registre for toppdomener, kvalifiserte tilbydere av tillitstjenester, statsforvaltningen og utpekte kritiske enheter regnes som vesentlige virksomheter uansett størrelse (art. 3 nr. 1).",
      "sector-telecom":
        "Tilbydere av offentlige ekomnett og ekomtjenester omfattes uansett størrelse (art. 2 nr. 2 bokstav a). Små tilbydere regnes som viktige virksomheter, mellomstore og store som vesentlige (art. 3).",
      "sector-trust":
        "Ikke-kvalifiserte tilbydere av tillitstjenester omfattes uansett størrelse (art. 2 nr. 2 bokstav a). Store tilbydere regnes som vesentlige virksomheter, resten som viktige (art. 3).",
      "sector-registrar":
        "Domeneforhandlere omfattes uansett størrelse (art. 2 nr. 4). Direktivet regner dem verken som vesentlige eller viktige, men krever at de registrerer seg og har korrekte domenedata (art. 27 og 28). Vi svarer «viktig» for sikkerhets skyld. Nasjonal lov avgjør om pliktene og gebyrene ovenfor gjelder.",
      "sector-regional":
        "Hvert EU-land avgjør etter en risikovurdering hvilke regionale organer som omfattes (art. 2 nr. 2 bokstav f). Er dere ikke utpekt, finnes svaret bare i det landets lov.",
      "sector-dora":
        "Banker og finansmarkedsinfrastruktur omfattes også av DORA. Der DORA har minst likeverdige krav til risikostyring og varsling, gjelder de i stedet for kravene i NIS2 (art. 4).",
      "sector-saas":
        "Programvare som tjeneste regnes som en skytjeneste, og hører dermed til digital infrastruktur (fortalepunkt 33). Det gjør ikke programvare som kundene installerer og drifter selv.",
      "sector-transport":
        "Med transport menes aktørene i luftfart, jernbane og sjøfart som står i vedlegg I, veimyndigheter og operatører av intelligente transportsystemer. Driver dere bare med godstransport på vei, velger dere «Ingen av disse».",
      "size-small":
        "Virksomheten regnes som liten. For å være mellomstor må den ha minst 50 årsverk, eller både omsetning og balanse over 10 millioner euro (art. 2 nr. 1).",
      "size-medium":
        "Virksomheten er mellomstor, med minst 50 årsverk eller både omsetning og balanse over 10 millioner euro (art. 2 nr. 1). Store virksomheter har minst 250 årsverk, eller både omsetning over 50 og balanse over 43 millioner euro.",
      "size-large":
        "Virksomheten er stor, med minst 250 årsverk eller både omsetning over 50 og balanse over 43 millioner euro (art. 2 nr. 1 og art. 3 nr. 1 bokstav a).",
      "size-at-least-medium":
        "Tallene viser at virksomheten er mellomstor eller større (art. 2 nr. 1). De viser ikke om den er stor. Det krever minst 250 årsverk, eller både omsetning over 50 og balanse over 43 millioner euro.",
      "size-not-large":
        "Tallene viser at virksomheten ikke er stor. De viser ikke om den er mellomstor. Det krever minst 50 årsverk, eller både omsetning og balanse over 10 millioner euro (art. 2 nr. 1).",
      "size-unknown":
        "Svarene viser ikke om virksomheten er liten, mellomstor eller stor. Størrelsen måles i årsverk, omsetning og balanse (art. 2 nr. 1).",
      "two-years":
        "Dere bytter størrelsesklasse først når dere har ligget over eller under en grense to år på rad. Hvis dere passerte en grense i fjor, bør dere også sjekke med tallene fra året før (rekommandasjon 2003/361/EF).",
      "figure-needed":
        "Dere har utelatt et tall som kan endre svaret (art. 2 og 3). Hent det fra siste årsregnskap, og sjekk på nytt.",
      "figure-not-needed": "Tallene som mangler, har ingen betydning for svaret (art. 2 og 3).",
      designated:
        "Et EU-land har utpekt dere, så dere omfattes uansett størrelse (art. 2 nr. 2). Da regnes virksomheten minst som viktig, og landet kan bestemme at den er vesentlig (art. 3 nr. 1 bokstav e).",
      "norwegian-act":
        "I Norge kan digitalsikkerhetsloven gjelde for dere, uansett hva svaret er for NIS2. Den omfatter samfunnsviktige tjenester innen energi, transport, helse, vann, bank, finansmarkedsinfrastruktur og digital infrastruktur, og dessuten skytjenester, nettbaserte markedsplasser og søkemotorer. Loven har egne terskler (§§ 2 og 9; digitalsikkerhetsforskriften §§ 1 og 2).",
      "unless-designated":
        "Med denne størrelsen faller dere utenfor direktivet, med mindre et EU-land utpeker dere, for eksempel som eneste tilbyder av en kritisk tjeneste (art. 2 nr. 2).",
    },
  },
} satisfies Partial<Translation>;
