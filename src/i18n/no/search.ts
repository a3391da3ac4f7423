import type { Translation } from "../i18n-types";

export const search = {
  search: {
    label: "Søk på nettstedet",
    submit: "Søk",
    count: "{count} treff på «{query}»",
    none: "Ingen treff på «{query}»",
    noneHelp: "Prøv et kortere eller vanligere ord, eller gå til en av sidene nedenfor.",
    unknown: "Vi fant ikke «{words}» på nettstedet, så vi viser de nærmeste treffene.",
    partial: "Ingen sider inneholder alle ordene, så vi viser treff på noen av dem.",
    elsewhere: "«{query}» gir {count} treff på de engelske sidene våre",
    showElsewhere: "Se treffene på engelsk",
    tooLong: "Søket kan ikke ha mer enn {limit} tegn. Kort det ned og prøv igjen.",
    startFrom: "Her kan du begynne",
  },
} satisfies Partial<Translation>;
