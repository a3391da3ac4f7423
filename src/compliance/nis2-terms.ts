/** The sectors of the NIS2 check, as the form groups them. The ids are public: they stand in addresses. */
export const sectorGroups = {
  "annex-1": [
    "energy",
    "transport",
    "banking",
    "financial-market",
    "health",
    "drinking-water",
    "waste-water",
    "digital-infrastructure",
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

export const verdicts = ["essential", "important", "out", "unclear"] as const;

export type Verdict = (typeof verdicts)[number];

/** The lines that a verdict's reasoning is made of. */
export const reasons = [
  "outside-eu",
  "in-eu",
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
  "size-small",
  "size-medium",
  "size-large",
  "size-at-least-medium",
  "size-not-large",
  "size-unknown",
  "figure-needed",
  "figure-not-needed",
  "designated",
  "unless-designated",
] as const;

export type Reason = (typeof reasons)[number];
