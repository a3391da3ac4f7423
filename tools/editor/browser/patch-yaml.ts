import { isMap as isMapNode, isNode, isSeq, type Node, parseDocument, stringify } from "yaml";
import { isMap } from "./values";

/** Every scalar is read as a string, and so is written back as it was typed. */
export const parseAsTyped = (text: string) => parseDocument<Node>(text, { schema: "failsafe" });

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** For each item, where it stood before. One that was edited takes the first place that is left. */
function earlierPlaces(before: unknown[], after: unknown[]): (number | undefined)[] {
  const left = new Set(before.keys());
  const take = (fits: (place: number) => boolean): number | undefined =>
    [...left].find((place) => fits(place) && left.delete(place));
  return after.map((item) => take((place) => same(before[place], item))).map((place) => place ?? take(() => true));
}

function patch(node: unknown, before: unknown, after: unknown): unknown {
  if (isNode(node) && same(before, after)) return node;
  if (isMapNode(node) && isMap(before) && isMap(after)) {
    for (const key of Object.keys({ ...before, ...after })) {
      if (!(key in after)) node.delete(key);
      else if (!same(before[key], after[key])) node.set(key, patch(node.get(key, true), before[key], after[key]));
    }
    // The order of the categories is that of their filter.
    const keys = Object.keys(after);
    const kept = Object.keys(before).filter((key) => key in after);
    if (
      !same(
        kept,
        keys.filter((key) => key in before),
      )
    )
      node.items.sort((a, b) => keys.indexOf(String(a.key)) - keys.indexOf(String(b.key)));
    return node;
  }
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
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
