import type { nis2 } from "../../../i18n/en/nis2";

/** The sectors of the NIS2 check, as the form groups them. The ids are public: they stand in URLs. */
export const sectorGroups = {
  "annex-1": [
    "energy",
    "transport",
    "banking",
    "financial-market",
    "health",
    "drinking-water",
    "waste-water",
    "saas",
    "digital-infrastructure",
    "internet-exchange",
    "ict-services",
    "space",
  ],
  "annex-2": ["postal", "waste", "chemicals", "food", "manufacturing", "digital-provider", "research"],
  "any-size": [
    "dns",
    "tld",
    "registrar",
    "telecom",
    "qualified-trust",
    "trust",
    "central-government",
    "regional-government",
    "critical",
  ],
  outside: ["other"],
} as const;

export type SectorGroup = keyof typeof sectorGroups;
export type Sector = (typeof sectorGroups)[SectorGroup][number];

export const sectors: readonly Sector[] = Object.values(sectorGroups).flat();

/** Established in the EU, only serving customers there, or neither. */
export const presences = ["yes", "serves", "no"] as const;

export type Presence = (typeof presences)[number];

export const figureNames = ["staff", "turnover", "balance"] as const;

export type FigureName = (typeof figureNames)[number];

export const currencies = ["eur", "nok"] as const;

export type Currency = (typeof currencies)[number];

export const unitSizes = { one: 1, thousand: 1000, million: 1_000_000 };

export type Unit = keyof typeof unitSizes;

export const units = Object.keys(unitSizes) as Unit[];

/** The check's parameters, each with its longest value in characters. */
export const checkParameters = {
  sector: 40,
  staff: 40,
  turnover: 40,
  balance: 40,
  currency: 10,
  unit: 10,
  eu: 10,
  designated: 10,
  confirmed: 10,
  edit: 10,
};

export const verdicts = ["essential", "important", "out", "unclear"] as const;

export type Verdict = (typeof verdicts)[number];

/** A line of a verdict's reasoning. */
export type Reason = keyof typeof nis2.nis2.reasons;
