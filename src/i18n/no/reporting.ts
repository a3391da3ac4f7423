import type { Translation } from "../i18n-types";

export const reporting = {
  reporting: {
    sooner:
      "Ekomtilbydere skal varsle Nkom innen 30 minutter ved vesentlig tap av tilgjengelighet (ekomforskriften § 2-8). Andre sektorregler, sikkerhetsloven og kontraktene deres kan også ha kortere frister.",
    rules: {
      gdpr: {
        name: "GDPR",
        appliesIf:
          "Gjelder hvis personopplysninger er blitt eksponert, endret, tapt eller låst, og dere er behandlingsansvarlig for dem. Dere trenger ikke melde fra hvis det er usannsynlig at bruddet medfører risiko for de berørte. Er dere databehandler, skal den behandlingsansvarlige ha beskjed uten ugrunnet opphold.",
        recipient: "Datatilsynet, via Altinn",
      },
      dsl: {
        name: "Digitalsikkerhetsloven",
        appliesIf:
          "Gjelder hvis dere tilbyr en samfunnsviktig tjeneste etter loven, og hendelsen virker betydelig inn på leveransen. Skytjenester, markedsplasser og søkemotorer som er omfattet, skal varsle uten unødig opphold. Har sektoren egne regler som er like strenge eller strengere, følger dere dem i stedet (§ 5).",
        recipient: "Tilsynsmyndigheten deres, med kopi til NSM",
      },
      nis2: {
        name: "NIS2",
        appliesIf:
          "Gjelder hvis dere er omfattet av NIS2-loven i et EU-land, og hendelsen er betydelig. NIS2 var ennå ikke norsk lov da vi sist sjekket.",
        recipient: "Responsmiljøet (CSIRT) eller tilsynet i EU-landet",
      },
      dora: {
        name: "DORA",
        appliesIf:
          "Gjelder hvis dere er et foretak i finanssektoren som er omfattet av DORA, og klassifiserer IKT-hendelsen som alvorlig. En frist som faller i en helg eller på en helligdag, utsettes til kl. 12 neste virkedag. Ved de to første rapportene gjelder ikke utsettelsen for banker, sentrale motparter, handelsplasser, vesentlige og viktige virksomheter etter NIS2 eller andre som tilsynet har pekt ut.",
        recipient: "Finanstilsynet, på Altinn-skjema KRT-3190",
      },
      cra: {
        name: "Cyber Resilience Act",
        appliesIf:
          "Gjelder hvis dere lager programvare eller tilkoblede produkter for EU-markedet, også eldre produkter. Meld fra om sårbarheter som blir aktivt utnyttet, og om alvorlige hendelser som rammer sikkerheten i produktet. Forordningen var ennå ikke tatt inn i EØS-avtalen da vi sist sjekket, men den gjelder norske produsenter som selger i EU.",
        recipient: "Koordinerende responsmiljø (CSIRT) og ENISA, via den felles rapporteringsplattformen",
      },
    },
    alsoTell: {
      gdpr: "Ved høy risiko skal også de berørte ha beskjed uten ugrunnet opphold (art. 34).",
      dsl: "NSM skal ha kopi av varselet (digitalsikkerhetsforskriften § 17).",
      nis2: "Der det er relevant, skal brukerne av tjenesten ha beskjed uten ugrunnet opphold (art. 23 nr. 1).",
      dora: "Kunder som rammes økonomisk, skal ha beskjed uten ugrunnet opphold (art. 19 nr. 3). Rekker dere ikke en frist, må dere forklare Finanstilsynet hvorfor før den går ut (forordning 2025/301 art. 5 nr. 3).",
      cra: "Berørte brukere skal ha beskjed, og få vite hvordan de kan beskytte seg (art. 14 nr. 8).",
    },
    doraSender:
      "Foretakets navn, LEI-kode og foretakstype; Navn og identifikasjonskode for den som sender rapporten på våre vegne; Navn og LEI-kode for de andre foretakene, hvis rapporten er felles; Kontaktpersoner; Eventuelt morselskap; Valutaen beløpene er oppgitt i",
    deadlines: {
      "gdpr-72h": {
        title: "Melding om brudd",
        counted: "72 timer fra dere ble kjent med bruddet. Dere kan melde trinnvis.",
        holds:
          "Hva som har skjedd; Hvem som er berørt, og omtrent hvor mange; Hva slags opplysninger det gjelder, og omtrent hvor mange; Personvernombud eller annen kontaktperson; Sannsynlige konsekvenser; Tiltak som er truffet eller planlagt; Årsaken til forsinkelsen, hvis meldingen sendes etter 72 timer",
        section: "GDPR art. 33",
      },
      "dsl-24h": {
        title: "Første varsel",
        counted: "24 timer fra dere ble kjent med hendelsen.",
        holds:
          "Berørt tjeneste; Hendelsen, med mulige årsaker og konsekvenser; Antall berørte brukere; Virkninger i andre land",
        section: "Digitalsikkerhetsforskriften § 17 første ledd",
      },
      "dsl-72h": {
        title: "Oppdatering",
        counted:
          "72 timer fra dere ble kjent med hendelsen. Forskriften sier ikke når fristen begynner å løpe, så vi regner fra tidligst mulig tidspunkt.",
        holds:
          "Nytt siden første varsel; Berørt tjeneste; Hendelsen, med mulige årsaker og konsekvenser; Antall berørte brukere; Virkninger i andre land",
        section: "Digitalsikkerhetsforskriften § 17 andre ledd",
      },
      "dsl-final": {
        title: "Hendelsesrapport",
        counted: "Én måned fra det første varselet ble sendt.",
        holds:
          "Berørt tjeneste; Hendelsen, med mulige årsaker og konsekvenser; Antall berørte brukere; Virkninger i andre land; Avhjelpende tiltak som er satt i verk",
        section: "Digitalsikkerhetsforskriften § 17 tredje ledd",
      },
      "nis2-24h": {
        title: "Tidlig varsel",
        counted: "24 timer fra dere ble kjent med hendelsen.",
        holds:
          "Hva som har skjedd; Om det er mistanke om en ulovlig eller ondsinnet handling; Om andre land kan bli berørt",
        section: "NIS2 art. 23 nr. 4 bokstav a",
      },
      "nis2-72h": {
        title: "Hendelsesmelding",
        counted:
          "72 timer fra dere ble kjent med hendelsen, eller 24 timer hvis den rammer en tillitstjeneste dere tilbyr.",
        holds:
          "Nytt siden det tidlige varselet; Første vurdering av alvorlighetsgrad og konsekvenser; Eventuelle tekniske spor etter angriperen",
        section: "NIS2 art. 23 nr. 4 bokstav b",
      },
      "nis2-final": {
        title: "Sluttrapport",
        counted:
          "Én måned fra hendelsesmeldingen ble sendt. Hvis hendelsen fortsatt pågår, sender dere en framdriftsrapport i stedet.",
        holds:
          "Detaljert beskrivelse, med alvorlighetsgrad og konsekvenser; Sannsynlig trussel eller rotårsak; Gjennomførte og pågående tiltak; Eventuelle virkninger i andre land",
        section: "NIS2 art. 23 nr. 4 bokstav d og e",
      },
      "dora-initial": {
        title: "Innledende varsel",
        counted:
          "4 timer fra dere klassifiserer hendelsen som alvorlig, og høyst 24 timer fra dere ble kjent med den. Klassifiserer dere den etter at de 24 timene har gått, er fristen 4 timer fra klassifiseringen.",
        holds:
          "Vår referanse for hendelsen; Hva som har skjedd; Når og hvordan det ble oppdaget; Kriteriene som gjør hendelsen alvorlig; Berørte land; Hvor hendelsen oppsto, hvis det er kjent; Om en kontinuitetsplan er satt i verk; Omklassifisering med begrunnelse, hvis hendelsen ikke lenger regnes som alvorlig; Andre relevante opplysninger",
        section: "Forordning (EU) 2025/301 art. 1, 2 og 5",
      },
      "dora-intermediate": {
        title: "Statusrapport",
        counted:
          "72 timer fra det innledende varselet ble sendt, selv om ingenting er endret. Oppdater rapporten når driften er normal igjen.",
        holds:
          "Tilsynets referanse for hendelsen; Når den inntraff, og når driften var normal igjen; Hvordan kriteriene for en alvorlig hendelse er oppfylt; Type hendelse; Eventuelle trusler og angriperens teknikker; Berørte funksjonsområder og forretningsprosesser; Berørte deler av infrastrukturen; Følger for kundenes økonomiske interesser; Andre myndigheter som er varslet; Midlertidige tiltak som er truffet eller planlagt; Eventuelle tekniske spor etter angriperen",
        section: "Forordning (EU) 2025/301 art. 1, 3 og 5",
      },
      "dora-final": {
        title: "Endelig rapport",
        counted: "Én måned fra statusrapporten, eller siste oppdatering av den, ble sendt.",
        holds:
          "Rotårsakene; Når hendelsen ble løst og årsakene fjernet; Hvordan den ble løst; Eventuelle opplysninger til krisehåndteringsmyndigheten; Direkte og indirekte kostnader og tap, og beløp som er hentet inn igjen; Om det har skjedd før",
        section: "Forordning (EU) 2025/301 art. 1, 4 og 5",
      },
      "cra-24h": {
        title: "Tidlig varsel",
        counted: "24 timer fra dere ble kjent med hendelsen.",
        holds:
          "Hvilket produkt og hvilken sårbarhet eller hendelse det gjelder; EU-landene der produktet tilbys; Om det er mistanke om en ulovlig eller ondsinnet handling (ved hendelser)",
        section: "Forordning (EU) 2024/2847 art. 14 nr. 2 og 4, bokstav a",
      },
      "cra-72h": {
        title: "Melding",
        counted: "72 timer fra dere ble kjent med hendelsen.",
        holds:
          "Produktet; Hva hendelsen går ut på, eller hva sårbarheten er og hvordan den utnyttes; En første vurdering (ved hendelser); Tiltak som er truffet; Hva brukerne kan gjøre; Hvor sensitive disse opplysningene er",
        section: "Forordning (EU) 2024/2847 art. 14 nr. 2 og 4, bokstav b",
      },
      "cra-final": {
        title: "Sluttrapport",
        counted:
          "Ved en hendelse: én måned fra meldingen ble sendt. Ved en sårbarhet: 14 dager fra et korrigerende eller avbøtende tiltak er klart.",
        holds:
          "Detaljert beskrivelse, med alvorlighetsgrad og konsekvenser; Sannsynlig trussel eller rotårsak (ved hendelser); Det som er kjent om hvem som står bak utnyttelsen (ved sårbarheter); Sikkerhetsoppdateringen og andre gjennomførte og pågående tiltak",
        section: "Forordning (EU) 2024/2847 art. 14 nr. 2 og 4, bokstav c",
      },
    },
  },
} satisfies Partial<Translation>;
