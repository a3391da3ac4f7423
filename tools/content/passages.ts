import type { Html } from "../../src/schema/resolved";
import { plainText } from "../../src/site/page-text";
import { metaOf, narrowed, type Shape, shapeAt } from "./formats/shape";

/** The runs of words that a reader sees in a resolved value. Its schema decides which fields count. */
export function passagesIn(value: unknown, shape: Shape): string[] {
  const own = narrowed(shape, value);
  const { kind, searched } = metaOf(own);
  if (!value || searched === false) return [];
  if (typeof value === "string") return kind === "text" ? [value] : [];
  if (kind === "prose") return plainText((value as Html).html).split("\n");
  if (kind === "author") return Object.entries(value).flatMap(([key, text]) => (key !== "url" && text) || []);
  if (typeof value !== "object" || kind === "picture") return [];
  return Object.entries(value).flatMap(([key, inner]) => passagesIn(inner, shapeAt(own, key)));
}
