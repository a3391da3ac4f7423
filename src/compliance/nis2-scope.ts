import { type Reason, type Sector, sectorGroups, type Verdict } from "./nis2-terms";

/** Money is in millions of euros. What is not known is left out. */
export interface Entity {
  sector?: Sector | undefined;
  staff?: number | undefined;
  turnover?: number | undefined;
  balance?: number | undefined;
  eu?: boolean | undefined;
  designated?: boolean;
}

export interface Assessment {
  verdict: Verdict;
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

export function assess(entity: Entity): Assessment {
  const { sector, eu, designated, staff, turnover, balance } = entity;
  if (eu === false) return { verdict: "out", reasons: ["outside-eu"] };
  const reasons: Reason[] = eu ? ["in-eu"] : [];
  if (!sector || sector === "other") return { verdict: "out", reasons: [...reasons, "sector-unlisted"] };

  const kind = kindOf(sector);
  const possible = possibleSizes(entity);
  const bySize: Verdict[] = verdictsBySize[kind].map((verdict) =>
    designated && (verdict === "out" || verdict === "unclear") ? "important" : verdict,
  );
  const outcomes = new Set(bySize.filter((_, index) => possible.includes(sizes[index] as Size)));
  const verdict = outcomes.size === 1 ? ([...outcomes][0] as Verdict) : "unclear";

  reasons.push(kind);
  if (designated) reasons.push("designated");
  if (new Set(bySize).size > 1) {
    reasons.push(sizeReason(possible));
    if ([staff, turnover, balance].includes(undefined))
      reasons.push(outcomes.size > 1 ? "figure-needed" : "figure-not-needed");
  }
  if (verdict === "out") return { verdict, reasons: [...reasons, "unless-designated"] };
  if (sector === "banking" || sector === "financial-market") reasons.push("sector-dora");
  return eu ? { verdict, reasons } : { verdict: "unclear", reasons: [...reasons, "eu-unknown"] };
}
