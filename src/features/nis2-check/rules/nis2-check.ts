import { answerTo } from "../../../site/answers";
import { readAmount } from "./amount";
import { type Assessment, assess, type Entity, reachesFromOutside } from "./nis2-scope";
import { type FigureName, figureNames, type Presence, type Sector, sectors } from "./nis2-terms";

export type FigureProblem =
  | { kind: "unreadable" | "currency" }
  /** The values that may have been meant, with money in millions of euros. */
  | { kind: "ambiguous" | "euros"; readings: number[] };

export interface Check {
  entity: Entity;
  problems: Partial<Record<FigureName, FigureProblem>> & {
    sector?: "unknown";
    eu?: "unknown" | "state-body-outside";
    designated?: "unknown" | "designated-outside" | "designated-unlisted";
  };
  assessment?: Assessment;
}

const yesOrNo = new Map<string, Presence>([
  ["yes", "yes"],
  ["ja", "yes"],
  ["no", "no"],
  ["nei", "no"],
]);

/** The field asks for millions. From this sum up, it may well hold plain euros. */
function doubtfulFrom(hasEuroSign: boolean, staff: number | undefined): number {
  if (hasEuroSign) return 1000;
  return staff !== undefined && staff < 250 ? 10_000 : 100_000;
}

function readFigure(name: FigureName, typed: string, staff: number | undefined): number | FigureProblem | undefined {
  const amount = readAmount(typed);
  if (amount.kind === "blank") return undefined;
  if (amount.kind !== "number") return { kind: name === "staff" ? "unreadable" : amount.kind };
  const { unit } = amount;
  if (unit.kind !== "none" && (unit.kind === "people") !== (name === "staff")) return { kind: "unreadable" };

  const readings = amount.readings.flatMap((value) => {
    if (unit.kind === "scaled") return [Number((value * unit.millions).toPrecision(15))];
    const mayBeEuros = name !== "staff" && value >= doubtfulFrom(unit.kind === "euros", staff);
    return mayBeEuros ? [value / 1_000_000, value] : [value];
  });
  if (readings.length === 1) return readings[0];
  return { kind: amount.readings.length > 1 ? "ambiguous" : "euros", readings: readings.sort((a, b) => a - b) };
}

/** Billions are rare below 250 staff, and Norwegian accounts count in thousands. A unit settles it. */
export function surprisingSums(entity: Entity, query: URLSearchParams): FigureName[] {
  if ((entity.staff ?? 0) >= 250) return [];
  return figureNames.filter((name) => {
    const amount = readAmount(answerTo(query, name));
    return amount.kind === "number" && amount.unit.kind === "none" && (entity[name] ?? 0) >= 1000;
  });
}

/** These are an EU state's own bodies, or named by one on its territory. */
const insideOnly: (Sector | undefined)[] = ["central-government", "regional-government", "critical"];

function contradictionsIn({ sector, eu, designated }: Entity): Check["problems"] {
  const outside = eu === "no" || (eu === "serves" && sector !== undefined && !reachesFromOutside(sector));
  if (outside && insideOnly.includes(sector)) return { eu: "state-body-outside" };
  if (designated && sector === "other") return { designated: "designated-unlisted" };
  return designated && outside ? { designated: "designated-outside" } : {};
}

/** The NIS2 check that a query describes. It has an assessment only when every answer could be read, and they agree. */
export function readCheck(query: URLSearchParams): Check {
  const word = (name: string): string => answerTo(query, name).toLowerCase();
  const entity: Entity = {
    sector: sectors.find((sector) => sector === word("sector")),
    eu: word("eu") === "serves" ? "serves" : yesOrNo.get(word("eu")),
    designated: yesOrNo.get(word("designated")) === "yes",
  };
  const problems: Check["problems"] = {};
  if (query.size === 0) return { entity, problems };

  if (!entity.sector && entity.eu !== "no") problems.sector = "unknown";
  if (word("eu") && !entity.eu) problems.eu = "unknown";
  for (const name of figureNames) {
    const figure = readFigure(name, answerTo(query, name), entity.staff);
    if (typeof figure === "object") problems[name] = figure;
    else entity[name] = figure;
  }
  if (word("designated") && !yesOrNo.has(word("designated"))) problems.designated = "unknown";
  Object.assign(problems, contradictionsIn(entity));
  return Object.keys(problems).length > 0 ? { entity, problems } : { entity, problems, assessment: assess(entity) };
}
