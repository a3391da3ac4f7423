import type { Translation } from "../i18n-types";

export const search = {
  search: {
    label: "Søk på nettstedet",
    submit: "Søk",
    count: "{count} treff på «{query}»",
    shown: "Dette er de {count} beste. Legg til et ord for å snevre inn søket.",
    none: "Ingen treff på «{query}»",
    noneHelp: "Prøv et kortere eller vanligere ord, begynn på en av disse sidene, eller spør oss.",
    tooLong: "Et søk kan ha høyst {limit} tegn. Gjør det kortere, og prøv igjen.",
    startFrom: "Sider å begynne på",
  },
} satisfies Partial<Translation>;
