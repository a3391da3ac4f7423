import type { Translation } from "../i18n-types";

export const shell = {
  nav: {
    home: "Forside",
    services: "Tjenester",
    contact: "Kontakt",
    search: "Søk",
    notice: "Kunngjøring",
    main: "Hovedmeny",
    menu: "Meny",
    closeMenu: "Lukk menyen",
    language: "Språk",
    skip: "Hopp til hovedinnhold",
    breadcrumb: "Du er her",
    onThisPage: "På denne siden",
  },
  footer: {
    company: "Selskapet",
    legal: "Vilkår og personvern",
    social: "Sosiale medier",
    organisationNumber: "Org.nr.",
    vatRegistered: "Registrert i Merverdiavgiftsregisteret",
    notVatRegistered: "Ikke registrert i Merverdiavgiftsregisteret",
    copyright: "© {years} {firm}",
  },
  pager: { position: "Side {page} av {pages}", previous: "Forrige side", next: "Neste side" },
  common: {
    loading: "Laster …",
    close: "Lukk",
    download: "Last ned",
    sample: "Eksempel",
    sampleMeaning: "en illustrasjon, ikke dokumenterte fakta",
    toHome: "Gå til forsiden",
    error: "Noe gikk galt",
    errorDesc: "Feilen ligger hos oss. Prøv igjen, eller ta kontakt:",
  },
  notFound: {
    title: "404 Fant ikke siden",
    lead: "Lenken kan være utdatert eller feilskrevet. Prøv å søke, eller gå til en av sidene nedenfor.",
    leadWithoutSearch: "Lenken kan være utdatert eller feilskrevet. Prøv en av sidene nedenfor.",
  },
  cta: {
    title: "Har dere et lignende problem?",
    subtitle: "Beskriv det med noen få linjer. Er vi ikke de rette til jobben, sier vi fra.",
    button: "Snakk med oss",
  },
} satisfies Partial<Translation>;
