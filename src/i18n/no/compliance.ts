import type { Translation } from "../i18n-types";

export const compliance = {
  compliance: {
    readGuide: "Les veiledningen",
    secondOpinion: "Usikre på hva dette betyr for dere?",
    help: "Her kan vi hjelpe",
    startCheck: "Start sjekken",
    sector: "Sektor",
    chooseSector: "Velg sektor",
    sectorHint:
      "Programvare som tjeneste (SaaS) finner dere under «Svært kritiske sektorer». Transport omfatter luftfart, jernbane, sjøfart, veimyndigheter og intelligente transportsystemer, men ikke godstransport på vei.",
    staff: "Årsverk",
    staffUnit: "ansatte omregnet til heltid",
    turnover: "Årlig omsetning",
    balance: "Balansesum",
    notKnown: "Vet ikke",
    established: "Etablert i EU",
    notDesignated: "Nei",
    possibleAnswers: "Svarene dere kan få",
    sizeHint:
      "Ta med hele konsernet, og hopp over det dere ikke vet. Størrelsesklassen endres først etter to år på rad over eller under en grense.",
    millions: "mill. euro",
    inMillions: "{sum} millioner euro",
    readAsMillions: "Vi leste «{typed}» som millioner euro. Hvis beløpet er i tusen, skriver du «k» etter tallet.",
    inEuros: "{sum} euro",
    eu: "Er dere etablert i EU?",
    euHint: "Det vil si kontor, filial eller datterselskap i et EU-land. Norge teller ikke.",
    yes: "Ja",
    serves: "Nei, men vi leverer til kunder der",
    no: "Nei, og vi har ingen kunder der",
    designated: "Et EU-land har vedtatt at NIS2 gjelder for oss, som eneleverandør eller på grunn av risiko",
    designation: "Utpekt av et EU-land",
    submit: "Vis svaret",
    answer: "Svaret",
    entered: "Dette oppga dere",
    stale: "Skjemaet er endret. Velg «Vis svaret» for å få et nytt svar.",
    reasoning: "Slik kom vi fram til det",
    print: "Skriv ut",
    discuss: "Snakk med oss om svaret",
    notGiven: "Ikke oppgitt",
    enquiryOpening: "Vi har tatt NIS2-sjekken og vil gjerne snakke om svaret: {verdict}",
    problems: {
      title: "Avklar dette for å få et svar",
      sector: "Velg en sektor fra listen.",
      unreadable: "Skriv et tall, for eksempel 60 eller 12,5.",
      ambiguous: "«{typed}» kan leses på to måter. Hva mente dere?",
      currency:
        "Grensene er i euro. Regn om beløpet etter kursen for siste regnskapsår, og oppgi det i millioner euro. Kursene finner du hos Norges Bank.",
      unknown: "Vi forsto ikke svaret som sto i lenken. Svar på nytt her.",
      "state-body-outside":
        "Sektoren dere valgte, finnes bare i et EU-land, men dere svarer at dere ikke er etablert i EU. Hva er riktig? Norske offentlige organer velger «Ingen av disse».",
      "designated-outside":
        "Dere svarer både at dere ikke er etablert i EU, og at et EU-land har utpekt dere. Hva er riktig? Er det en filial eller et datterselskap som er utpekt, svar for det.",
      "designated-unlisted":
        "Bare virksomheter i sektorene på listen kan utpekes, men dere har ikke valgt noen av dem. Hvilken sektor står i vedtaket?",
      euros: "Er «{typed}» euro eller millioner euro? Velg riktig beløp.",
    },
  },
} satisfies Partial<Translation>;
