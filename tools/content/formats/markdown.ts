import matter from "@11ty/gray-matter";
import type { CollectionName } from "../../../src/schema/resolved";
import { lineOf, linesIn } from "../markdown/notes";
import { blocksIn } from "../markdown/parser";
import type { Shape } from "./shape";
import { type ParsedFile, readYaml, unreadable } from "./yaml";

/** The collections whose entries can be Markdown, and the field that the text under the front matter fills. */
export const bodyFields: Partial<Record<string, string>> = {
  pages: "body",
  articles: "body",
  jobs: "description",
  testimonials: "interview.body",
  documents: "sections",
} satisfies Partial<Record<CollectionName | "pages", string>>;

/** A document's chapters start at its `## Title {#id}` headings. */
function chaptersIn(body: string, firstLine: number, parsed: ParsedFile): object[] {
  const blocks = blocksIn(body);
  const headings = blocks.flatMap(({ type, tag, level, map }, index) =>
    type === "heading_open" && tag === "h2" && level === 0 && map
      ? [{ map, text: blocks[index + 1]?.content ?? "" }]
      : [],
  );
  if (blocks[0] && blocks[0].map !== headings[0]?.map) {
    const line = firstLine + lineOf(blocks[0]);
    parsed.problems.push({ file: parsed.file, line, field: "", message: "put a ## heading above this text" });
  }
  const lines = body.split("\n");
  return headings.map(({ map: [start, end], text }, index) => {
    const id = /\{#([^{}]*)\}$/.exec(text);
    const own = lines.slice(end, headings[index + 1]?.map[0]).join("\n");
    parsed.lines.set(`sections.${index}`, firstLine + start);
    parsed.lines.set(`sections.${index}.body`, firstLine + end + linesIn(own) - linesIn(own.trimStart()));
    return { id: id?.[1] ?? `part-${index + 1}`, title: text.slice(0, id?.index), body: own };
  });
}

export function readMarkdown(file: string, text: string, shape: Shape, bodyField: string): ParsedFile {
  const refuse = (message: string): ParsedFile => unreadable(file, 1, message);
  if (!/^--- *\n/.test(text) || !text.includes("\n---"))
    return refuse("must start with its title and other fields, between two lines of three dashes (---)");

  // The front matter is parsed here, as YAML files are, so that a mistake in it has a line.
  const { matter: frontMatter, content } = matter(text, { engines: { yaml: () => ({}) } });
  const parsed = readYaml(file, frontMatter, shape);
  if (parsed.value === undefined) return parsed;
  if (typeof parsed.value !== "object") return refuse("write each field between the dashes as name: value");

  // On a Mac, a finger still on Option after # or - types a no-break space, and the line is then plain text.
  const body = content.trimStart().replace(/^(#+|[-*>]|\d+\.)\u00a0/gm, "$1 ");
  const line = linesIn(text) - linesIn(body) + 1;
  const [outer = "", inner] = bodyField.split(".");
  const value = parsed.value as Record<string, unknown>;
  if (parsed.lines.has(bodyField)) return refuse(`${bodyField} is the text under the dashes: delete the field`);
  parsed.lines.set(bodyField, line);
  if (outer === "sections") value[outer] = chaptersIn(body, line, parsed);
  // A page may be nothing but sections.
  else if (!inner) value[outer] = body || (value.sections ? undefined : body);
  else if (body || value[outer]) value[outer] = { ...(value[outer] as object), [inner]: body };
  return parsed;
}
