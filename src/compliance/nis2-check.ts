import { readAmount } from "./amount";
import { type Assessment, assess, type Entity } from "./nis2-scope";
import { sectors } from "./nis2-terms";

export const figureNames = ["staff", "turnover", "balance"] as const;

export type FigureName = (typeof figureNames)[number];

export type CheckProblem = { kind: "sector" | "unreadable" } | { kind: "ambiguous" | "euros"; readings: number[] };

export interface Check {
  entity: Entity;
  problems: Partial<Record<FigureName | "sector", CheckProblem>>;
  assessment?: Assessment;
}

// Few firms count in hundreds of billions, so such a figure may well have been typed in euros.
const doubtfulMillions = 100_000;

const answers = new Map([
  ["yes", true],
  ["ja", true],
  ["no", false],
  ["nei", false],
]);

/** The NIS2 check that an address describes. */
export function readCheck(query: URLSearchParams): Check {
  const word = (name: string): string => query.get(name)?.trim().toLowerCase() ?? "";
  const entity: Entity = {
    sector: sectors.find((sector) => sector === word("sector")),
    eu: answers.get(word("eu")),
    designated: answers.get(word("designated")) === true,
  };
  const problems: Check["problems"] = {};
  if (query.size === 0) return { entity, problems };

  if (!entity.sector && entity.eu !== false) problems.sector = { kind: "sector" };
  for (const name of figureNames) {
    const typed = query.get(name) ?? "";
    const amount = readAmount(typed);
    if (amount.kind === "ambiguous" || amount.kind === "unreadable") problems[name] = amount;
    if (amount.kind !== "number") continue;
    const mayBeEuros = name !== "staff" && amount.value >= doubtfulMillions && !/m/i.test(typed);
    if (mayBeEuros) problems[name] = { kind: "euros", readings: [amount.value / 1_000_000, amount.value] };
    else entity[name] = amount.value;
  }
  return Object.keys(problems).length > 0 ? { entity, problems } : { entity, problems, assessment: assess(entity) };
}
