import type { Translation } from "../i18n-types";

export const trust = {
  trust: {
    name: "Navn",
    table: "Tabell",
    value: "Verdi",
    inShort: "Kort fortalt",
    columns: "Kolonner",
    purpose: "Formål",
    kind: "Hva det er",
    when: "Når det lagres",
    kept: "Hvor lenge",
  },
} satisfies Partial<Translation>;
