import { type Presence, type Reason, type Sector, sectorGroups, type Verdict } from "./nis2-terms";

/** Money is in millions of euros. What is not known is left out. */
export interface Entity {
  sector?: Sector;
  staff?: number;
  turnover?: number;
  balance?: number;
  eu?: Presence;
  designated: boolean;
}

export interface Assessment {
  verdict: Verdict;
  /** Can be `yes` while the verdict is unclear: the entity is then important or essential. */
  covered: "yes" | "no" | "unclear";
  reasons: Reason[];
}

const sizes = ["small", "medium", "large"] as const;

type Size = (typeof sizes)[number];

/** Staff alone is enough; money counts only when turnover and balance sheet are both over the line. */
function sizeOf(staff: number, turnover: number, balance: number): Size {
  if (staff >= 250 || (turnover > 50 && balance > 43)) return "large";
  return staff >= 50 || (turnover > 10 && balance > 10) ? "medium" : "small";
}

/** Size only grows with each figure, so the two extremes of what is missing bound it. */
function possibleSizes({ staff, turnover, balance }: Entity): Size[] {
  const at = (missing: number): number =>
    sizes.indexOf(sizeOf(staff ?? missing, turnover ?? missing, balance ?? missing));
  return sizes.slice(at(0), at(Number.POSITIVE_INFINITY) + 1);
}

/** Articles 2 and 3: the verdict for a small, a medium and a large entity. */
const verdictsBySize = {
  "sector-annex-1": ["out", "important", "essential"],
  "sector-annex-2": ["out", "important", "important"],
  "sector-always-essential": ["essential", "essential", "essential"],
  "sector-telecom": ["important", "essential", "essential"],
  "sector-trust": ["important", "important", "essential"],
  "sector-registrar": ["important", "important", "important"],
  "sector-regional": ["unclear", "unclear", "unclear"],
} satisfies Partial<Record<Reason, [Verdict, Verdict, Verdict]>>;

function kindOf(sector: Sector): keyof typeof verdictsBySize {
  const isIn = (group: readonly Sector[]): boolean => group.includes(sector);
  if (isIn(sectorGroups["annex-1"])) return "sector-annex-1";
  if (isIn(sectorGroups["annex-2"])) return "sector-annex-2";
  if (sector === "telecom" || sector === "trust" || sector === "registrar") return `sector-${sector}`;
  return sector === "regional-government" ? "sector-regional" : "sector-always-essential";
}

function sizeReason([smallest, ...larger]: Size[]): Reason {
  if (smallest && larger.length === 0) return `size-${smallest}`;
  if (larger.length === 2) return "size-unknown";
  return smallest === "small" ? "size-not-large" : "size-at-least-medium";
}

/** Article 26: the sectors that are covered for serving the EU. Every other needs an establishment there. */
export const coveredFromOutside: readonly Sector[] = [
  "telecom",
  "dns",
  "tld",
  "registrar",
  "saas",
  "digital-infrastructure",
  "ict-services",
  "digital-provider",
];

const sectorNotes: Partial<Record<Sector, Reason>> = { saas: "sector-saas", transport: "sector-transport" };

const out = (reasons: Reason[]): Assessment => ({ verdict: "out", covered: "no", reasons });

/** The verdicts that the entity could get if the directive reaches it, and why. */
function bySectorAndSize(entity: Entity, sector: Sector): { outcomes: Verdict[]; reasons: Reason[] } {
  const kind = kindOf(sector);
  const possible = possibleSizes(entity);
  const bySize: Verdict[] = verdictsBySize[kind].map((verdict) =>
    entity.designated && (verdict === "out" || verdict === "unclear") ? "important" : verdict,
  );
  const outcomes = [...new Set(bySize.filter((_, index) => possible.includes(sizes[index] as Size)))];

  const reasons: Reason[] = [kind];
  if (sectorNotes[sector]) reasons.push(sectorNotes[sector]);
  if (entity.designated) reasons.push("designated");
  if (new Set(bySize).size > 1) {
    reasons.push(sizeReason(possible), "two-years");
    if ([entity.staff, entity.turnover, entity.balance].includes(undefined))
      reasons.push(outcomes.length > 1 ? "figure-needed" : "figure-not-needed");
  }
  return { outcomes, reasons };
}

function underDirective(entity: Entity): Assessment {
  const { sector, eu } = entity;
  if (eu === "no") return out(["outside-eu"]);
  if (!sector || sector === "other") return out(eu === "yes" ? ["in-eu", "sector-unlisted"] : ["sector-unlisted"]);
  if (eu === "serves" && !coveredFromOutside.includes(sector)) return out(["serves-only"]);

  const { outcomes, reasons } = bySectorAndSize(entity, sector);
  if (eu === "yes") reasons.unshift("in-eu");
  if (eu === "serves") reasons.unshift(sector === "telecom" ? "serves-telecom" : "serves-digital");
  if (outcomes.every((verdict) => verdict === "out")) return out([...reasons, "unless-designated"]);
  if (sector === "banking" || sector === "financial-market") reasons.push("sector-dora");
  if (!eu) return { verdict: "unclear", covered: "unclear", reasons: [...reasons, "eu-unknown"] };
  return {
    verdict: outcomes.length === 1 ? (outcomes[0] as Verdict) : "unclear",
    covered: outcomes.every((verdict) => verdict === "essential" || verdict === "important") ? "yes" : "unclear",
    reasons,
  };
}

/** Digitalsikkerhetsloven §§ 2 and 9. Its thresholds are its own, so the check can only say that it may apply. */
const sectorsOfNorwegianAct: readonly Sector[] = [
  "energy",
  "transport",
  "health",
  "drinking-water",
  "banking",
  "financial-market",
  "dns",
  "tld",
  "internet-exchange",
  "saas",
  "digital-infrastructure",
  "digital-provider",
];

export function assess(entity: Entity): Assessment {
  const assessment = underDirective(entity);
  const mayApply = !entity.sector || sectorsOfNorwegianAct.includes(entity.sector);
  return mayApply ? { ...assessment, reasons: [...assessment.reasons, "norwegian-act"] } : assessment;
}
