import ts from "typescript";
import { type Document, isMap, isNode, isScalar, isSeq, type Node } from "yaml";

export interface Comment {
  /** The path of the field that it stands at, or in. Empty for one about the whole file. */
  field: string[];
  text: string;
}

const withoutMarks = (comment: string): string =>
  comment
    .replace(/^\/\/+|^\/\*+|\*+\/$/g, "")
    .replace(/^\s*\* /gm, "")
    .trim();

/** The field's name or the item's number, if that is what the node is. */
function keyOf(node: ts.Node): string | undefined {
  if (ts.isObjectLiteralElement(node)) return node.name?.getText().replace(/["']/g, "");
  const index =
    node.parent && ts.isArrayLiteralExpression(node.parent) ? node.parent.elements.indexOf(node as ts.Expression) : -1;
  return index < 0 ? undefined : String(index);
}

/** Every comment of an entry in TypeScript. */
export function commentsIn(source: string): Comment[] {
  const byPosition = new Map<number, Comment>();
  function visit(node: ts.Node, outer: string[]): void {
    const key = keyOf(node);
    const field = key === undefined ? outer : [...outer, key];
    const children = node.getChildren().filter((child) => !ts.isJSDoc(child));
    // A list of fields starts where its first field does, and must not take that field's comment.
    if (key !== undefined || children.length === 0) {
      const afterComma = source[node.end] === "," && key !== undefined ? node.end + 1 : node.end;
      const ranges = [ts.getLeadingCommentRanges(source, node.pos), ts.getTrailingCommentRanges(source, afterComma)];
      for (const { pos, end } of ranges.flatMap((found) => found ?? []))
        if (!byPosition.has(pos)) byPosition.set(pos, { field, text: withoutMarks(source.slice(pos, end)) });
    }
    for (const child of children) visit(child, field);
  }
  visit(ts.createSourceFile("entry.ts", source, ts.ScriptTarget.Latest, true), []);
  return [...byPosition].sort(([a], [b]) => a - b).map(([, comment]) => comment);
}

/** What a comment on this field goes before: its name, or that of the nearest field around it. */
function placeOf(document: Document, field: string[]): Node | Document {
  if (field.length === 0) return document;
  const [outer, name] = [field.slice(0, -1), field.at(-1)];
  const around = document.getIn(outer, true);
  const place = isMap(around)
    ? around.items.find(({ key }) => isScalar(key) && key.value === name)?.key
    : isSeq(around) && around.items[Number(name)];
  return isNode(place) ? place : placeOf(document, outer);
}

export function addComments(document: Document, comments: Comment[]): void {
  for (const { field, text } of comments) {
    const place = placeOf(document, field);
    const lines = text.replace(/^/gm, " ");
    place.commentBefore = place.commentBefore ? `${place.commentBefore}\n${lines}` : lines;
  }
}
