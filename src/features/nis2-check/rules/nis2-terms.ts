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

/** The check's parameters, each with its longest value in characters. */
export const checkParameters = { sector: 40, staff: 40, turnover: 40, balance: 40, eu: 10, designated: 10 };

export const verdicts = ["essential", "important", "out", "unclear"] as const;

export type Verdict = (typeof verdicts)[number];

/** The lines that a verdict's reasoning is made of. */
export const reasons = [
  "outside-eu",
  "in-eu",
  "serves-only",
  "serves-telecom",
  "serves-digital",
  "eu-unknown",
  "sector-unlisted",
  "sector-annex-1",
  "sector-annex-2",
  "sector-always-essential",
  "sector-telecom",
  "sector-trust",
  "sector-registrar",
  "sector-regional",
  "sector-dora",
  "sector-saas",
  "sector-transport",
  "size-small",
  "size-medium",
  "size-large",
  "size-at-least-medium",
  "size-not-large",
  "size-unknown",
  "two-years",
  "figure-needed",
  "figure-not-needed",
  "designated",
  "unless-designated",
] as const;

export type Reason = (typeof reasons)[number];
