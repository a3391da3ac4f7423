import {
  isMap as isMapNode,
  isNode,
  isSeq,
  type Node,
  Pair,
  parseDocument,
  Scalar,
  stringify,
  type YAMLMap,
} from "yaml";
import { isMap, type Values } from "./values";

/** Every scalar is read as a string, and so is written back as it was typed. */
export const parseAsTyped = (text: string) => parseDocument<Node>(text, { schema: "failsafe" });

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** How many fields two items agree on. Sections of two types have nothing in common: one would get the other's defaults. */
function likeness(a: unknown, b: unknown): number {
  if (!isMap(a) || !isMap(b)) return 0;
  return a.type === b.type ? Object.keys(b).filter((key) => same(a[key], b[key])).length : -1;
}

/** For each item, where it stood before. One that was edited takes the most alike of the places that are left. */
function earlierPlaces(before: unknown[], after: unknown[]): (number | undefined)[] {
  const left = new Set(before.keys());
  const take = (score: (earlier: unknown) => number): number | undefined =>
    [...left]
      .sort((a, b) => score(before[b]) - score(before[a]))
      .find((place) => score(before[place]) >= 0 && left.delete(place));
  const unchanged = after.map((item) => take((earlier) => (same(earlier, item) ? 0 : -1)));
  return unchanged.map((place, at) => place ?? take((earlier) => likeness(earlier, after[at])));
}

function patchMap(map: YAMLMap, before: Values, after: Values): YAMLMap {
  const keys = Object.keys(after);
  for (const key of Object.keys(before)) if (!keys.includes(key)) map.delete(key);
  for (const [at, key] of keys.entries()) {
    const value = patch(map.get(key, true), before[key], after[key]);
    const previous = map.items.findIndex((pair) => String(pair.key) === keys[at - 1]);
    if (map.has(key)) map.set(key, value);
    else map.items.splice(previous + 1, 0, new Pair(new Scalar(key), value));
  }
  // Rows were moved, such as the categories, whose order is that of their filter.
  const inBoth = (values: Values): string[] => Object.keys(values).filter((key) => key in before && key in after);
  if (!same(inBoth(before), inBoth(after)))
    map.items.sort((a, b) => keys.indexOf(String(a.key)) - keys.indexOf(String(b.key)));
  return map;
}

function patch(node: unknown, before: unknown, after: unknown): unknown {
  if (isNode(node) && same(before, after)) return node;
  if (isMapNode(node) && isMap(before) && isMap(after)) return patchMap(node, before, after);
  if (isSeq(node) && Array.isArray(before) && Array.isArray(after) && node.items.length === before.length) {
    node.items = earlierPlaces(before, after).map((place = -1, at) =>
      patch(node.items[place], before[place], after[at]),
    );
    return node;
  }
  const made = parseAsTyped(stringify(after, { singleQuote: true, aliasDuplicateObjects: false })).contents;
  return made && isNode(node)
    ? Object.assign(made, { comment: node.comment, commentBefore: node.commentBefore })
    : made;
}

/** Changes in a YAML text only what differs between two of its values, so that comments and the rest stay. */
export function patchYaml(text: string, before: unknown, after: unknown): string {
  if (text && same(before, after)) return text;
  const document = parseAsTyped(text);
  document.contents = patch(document.contents, before, after) as Node;
  return document.toString({ lineWidth: 0 });
}
