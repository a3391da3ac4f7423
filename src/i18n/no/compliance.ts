import type { Translation } from "../i18n-types";

export const compliance = {
  compliance: {
    readGuide: "Les veiledningen",
    sector: "Sektor",
    chooseSector: "Velg sektor",
    sectorHint:
      "Programvare som tjeneste (SaaS) finner dere under «Svært kritiske sektorer». Transport omfatter luftfart, jernbane, sjøfart, veimyndigheter og intelligente transportsystemer, men ikke godstransport på vei.",
    staff: "Årsverk",
    staffUnit: "ansatte omregnet til heltid",
    turnover: "Årlig omsetning",
    balance: "Balansesum",
    currency: "Valuta",
    currencies: { eur: "Euro", nok: "Norske kroner" },
    unit: "Enhet",
    units: { one: "Hele beløp", thousand: "Tusen", million: "Millioner" },
    choose: "Velg",
    notKnown: "Vet ikke",
    established: "Etablert i EU",
    notDesignated: "Nei",
    possibleAnswers: "Mulige svar",
    sizeHint:
      "Størrelsen måles for hele konsernet, så ta med eventuelle mor- og datterselskaper her. La feltet stå tomt hvis dere ikke kjenner tallet.",
    converted: "{kroner} (omtrent {euros})",
    rate: "Vi har regnet med {rate} kroner per euro, som var kursen {date} ({source}). Ligger dere nær en grense, bør dere ta sjekken på nytt i euro, med kursen for deres eget regnskapsår.",
    eu: "Er dette selskapet etablert i EU?",
    euHint:
      "Svar for én juridisk enhet om gangen. Svar ja hvis selskapet selv har kontor eller filial i et EU-land. Har dere et datterselskap i EU, tar dere en egen sjekk for det. Norge teller ikke som EU-land.",
    yes: "Ja",
    serves: "Nei, men vi har kunder der",
    no: "Nei, og vi har ingen kunder der",
    designated:
      "Et EU-land har vedtatt at NIS2 gjelder for oss, for eksempel fordi vi er eneste leverandør av en tjeneste",
    designation: "Utpekt av et EU-land",
    submit: "Vis svaret",
    answer: "Svaret",
    entered: "Dette oppga dere",
    change: "Endre svarene",
    reasoning: "Slik kom vi fram til svaret",
    print: "Skriv ut",
    discuss: "Snakk med oss om svaret",
    notGiven: "Ikke oppgitt",
    enquiryOpening: "Vi har tatt NIS2-sjekken og vil gjerne snakke om resultatet. Svaret vi fikk, var: {verdict}",
    confirm: "Ja, det stemmer",
    implausible:
      "Vi leser dette som {sum}, og det er et uvanlig beløp i forhold til antall årsverk. Stemmer det? Hvis ikke, må dere sjekke valuta og enhet.",
    problems: {
      title: "Sjekk dette først",
      choose: "Velg fra listen.",
      unreadable: "Skriv et tall, for eksempel 60 eller 12,5.",
      ambiguous:
        "Vi vet ikke om kommaet eller punktumet er ment som tusenskille eller desimaltegn. Skriv tusener uten komma eller punktum (1200), og bruk høyst to desimaler (1,2).",
      "other-currency": "Den valutaen kan vi ikke regne om. Oppgi beløpet i euro.",
      unknown: "Vi forsto ikke svaret som sto i lenken. Svar på nytt her.",
      "state-body-outside":
        "Sektoren dere valgte, finnes bare i EU-land, men dere svarte at dere ikke er etablert i EU. Endre ett av svarene. Norske offentlige organer skal velge «Ingen av disse».",
      "designated-outside":
        "Dere svarte at dere ikke er etablert i EU, men også at et EU-land har utpekt dere. Hvis det er et datterselskap som er utpekt, tar dere sjekken for det selskapet.",
      "designated-unlisted":
        "Bare virksomheter i sektorene på listen kan utpekes, men dere har ikke valgt noen av dem. Velg sektoren som står i vedtaket.",
    },
  },
} satisfies Partial<Translation>;
