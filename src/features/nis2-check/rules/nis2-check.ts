import { answerTo } from "../../../site/query";
import { type AmountProblem, readAmount } from "./amount";
import { type Assessment, assess, coveredFromOutside, type Entity } from "./nis2-scope";
import {
  type Currency,
  currencies,
  type FigureName,
  type Sector,
  sectors,
  type Unit,
  unitSizes,
  units,
} from "./nis2-terms";

export type Question = FigureName | "sector" | "eu" | "designated" | "currency" | "unit";

type Contradiction = "state-body-outside" | "designated-outside" | "designated-unlisted";

export interface Check {
  entity: Entity;
  currency: Currency | undefined;
  unit: Unit | undefined;
  /** The sums in whole units of their own currency. */
  sums: Partial<Record<FigureName, { value: number; currency: Currency }>>;
  problems: Partial<Record<Question, AmountProblem | Contradiction | "choose" | "unknown" | "implausible">>;
  assessment?: Assessment;
}

/** A link may answer in either language. */
const asYesOrNo = (word: string): "yes" | "no" | undefined =>
  /^(yes|ja)$/.test(word) ? "yes" : /^(no|nei)$/.test(word) ? "no" : undefined;

/** In these sectors, a few people can run a large power plant or loan book. */
const capitalIntensive: (Sector | undefined)[] = ["energy", "banking", "financial-market"];

/** Whether a sum, in euros, suggests the wrong unit or currency. Without a figure for staff, it allows for 1 to 249. */
function isImplausible(euros: number, { sector, staff }: Entity): boolean {
  const mostPerHead = capitalIntensive.includes(sector) ? 20_000_000 : 3_000_000;
  return euros > mostPerHead * Math.max(staff ?? 249, 1) || (euros > 0 && euros < 1000 * (staff ?? 1));
}

function readStaff(typed: string): number | AmountProblem {
  const amount = readAmount(typed.replace(/(?:ftes?|staff|employees|people|ansatte|årsverk|personer)$/i, ""));
  if (amount === "ambiguous") return amount;
  return typeof amount === "string" || amount.scale || amount.currency ? "unreadable" : amount.value;
}

/** These are an EU state's own bodies, or named by one on its territory. */
const insideOnly: (Sector | undefined)[] = ["central-government", "regional-government", "critical"];

function contradictionsIn({ sector, eu, designated }: Entity): Check["problems"] {
  const outside = eu === "no" || (eu === "serves" && sector !== undefined && !coveredFromOutside.includes(sector));
  if (outside && insideOnly.includes(sector)) return { eu: "state-body-outside" };
  if (designated && sector === "other") return { designated: "designated-unlisted" };
  return designated && outside ? { designated: "designated-outside" } : {};
}

/** The NIS2 check that a query describes. It has an assessment only when every answer could be read, and they agree. */
export function readCheck(query: URLSearchParams, kronerPerEuro: number | undefined): Check {
  const word = (name: string): string => answerTo(query, name).toLowerCase();
  const entity: Entity = {
    sector: sectors.find((sector) => sector === word("sector")),
    eu: word("eu") === "serves" ? "serves" : asYesOrNo(word("eu")),
    designated: asYesOrNo(word("designated")) === "yes",
  };
  // The form always sends these two, and has no default. A link that leaves them out means millions of euros.
  const hasSums = word("turnover") + word("balance") !== "";
  const currency = hasSums && !query.has("currency") ? "eur" : currencies.find((id) => id === word("currency"));
  const unit = hasSums && !query.has("unit") ? "million" : units.find((id) => id === word("unit"));
  const check: Check = { entity, currency, unit, sums: {}, problems: {} };
  const { sums, problems } = check;
  if (query.size === 0) return check;

  if (word("eu") && !entity.eu) problems.eu = "unknown";
  if (!entity.sector && entity.eu !== "no") problems.sector = "choose";
  const staff = word("staff") ? readStaff(word("staff")) : undefined;
  if (typeof staff === "string") problems.staff = staff;
  else entity.staff = staff;

  for (const name of (["turnover", "balance"] as const).filter(word)) {
    const amount = readAmount(word(name));
    if (typeof amount === "string") {
      problems[name] = amount;
      continue;
    }
    // A currency or unit that is typed beside the number overrides the one chosen from the list.
    const itsCurrency = amount.currency ?? currency;
    const scale = amount.scale ?? (unit && unitSizes[unit]);
    const perEuro = itsCurrency === "nok" ? kronerPerEuro : 1;
    if (!itsCurrency) problems.currency = "choose";
    if (!scale) problems.unit = "choose";
    if (!perEuro) problems[name] = "other-currency";
    if (!itsCurrency || !scale || !perEuro) continue;
    const value = Math.round(amount.value * scale);
    const euros = Math.round(value / perEuro);
    sums[name] = { value, currency: itsCurrency };
    entity[name] = euros / 1_000_000;
    if (word("confirmed") !== "yes" && isImplausible(euros, entity)) problems[name] = "implausible";
  }
  if (word("designated") && !asYesOrNo(word("designated"))) problems.designated = "unknown";
  Object.assign(problems, contradictionsIn(entity));
  return Object.keys(problems).length > 0 ? check : { ...check, assessment: assess(entity) };
}

/** A query for the same answer, made of what was understood, so that it holds none of a link's own words. */
export function checkQuery({ entity: { eu, sector, staff, designated }, sums }: Check): URLSearchParams {
  const money = Object.entries(sums).map(([name, { value, currency }]) => [name, `${value}${currency}`]);
  const answers = [...Object.entries({ eu, sector, staff, designated: designated ? "yes" : undefined }), ...money];
  const given = answers.flatMap(([name, value]) => (value === undefined ? [] : [[`${name}`, `${value}`]]));
  return new URLSearchParams([...given, ["unit", "one"], ["confirmed", "yes"]]);
}
