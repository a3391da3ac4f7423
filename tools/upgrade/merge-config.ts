import { isDeepStrictEqual } from "node:util";
import { parse, patch } from "@decimalturn/toml-patch";

type Table = Record<string, unknown>;

const isTable = (value: unknown): value is Table => typeof value === "object" && !!value && !Array.isArray(value);

const nameOf = (binding: unknown): unknown => isTable(binding) && (binding.binding ?? binding.name);

const isBindings = (value: unknown): value is Table[] => Array.isArray(value) && value.every(nameOf);

const byName = (bindings: unknown): Table =>
  Object.fromEntries(isBindings(bindings) ? bindings.map((binding) => [nameOf(binding), binding]) : []);

function mergeTables(ancestor: Table, firm: Table, release: Table): Table {
  const keys = Object.keys({ ...firm, ...release });
  const entries = keys.map((key) => [key, mergeValues(ancestor[key], firm[key], release[key])]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function mergeValues(ancestor: unknown, firm: unknown, release: unknown): unknown {
  if (isDeepStrictEqual(firm, ancestor)) return release;
  if (isTable(firm) && isTable(release)) return mergeTables(isTable(ancestor) ? ancestor : {}, firm, release);
  if (isBindings(firm) && isBindings(release))
    return Object.values(mergeTables(byName(ancestor), byName(firm), byName(release)));
  return firm;
}

/**
 * Merges wrangler.toml value by value, where git sees a conflict in any two neighbouring lines. What the firm has changed
 * stays, as do its comments, and the rest is the release's.
 */
export function mergeConfig(ancestor: string, firm: string, release: string): string {
  // Written inline, since toml-patch cannot add a first `[[table]]` of its kind.
  return patch(firm, mergeTables(parse(ancestor), parse(firm), parse(release)), { inlineTableStart: 0 });
}
