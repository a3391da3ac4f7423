import matter from "@11ty/gray-matter";
import { lexer } from "marked";
import type { CollectionName } from "../../../src/schema/resolved";
import type { Shape } from "./shape";
import { type Fields, readYaml, unreadable } from "./yaml";

/** The collections whose entries can be Markdown, and the field that the text under the front matter fills. */
export const bodyFields: Partial<Record<string, string>> = {
  articles: "body",
  jobs: "description",
  testimonials: "interview.body",
  documents: "sections",
} satisfies Partial<Record<CollectionName, string>>;

export const linesIn = (text: string): number => text.split("\n").length - 1;

/** A document's sections start at its `## Title {#id}` headings. */
function sectionsOf(body: string, firstLine: number, fields: Fields): object[] {
  const sections: { id: string; title: string; body: string }[] = [];
  let line = firstLine;
  for (const token of lexer(body)) {
    const current = sections.at(-1);
    if (token.type === "heading" && token.depth === 2) {
      const id = /\{#([^{}]*)\}$/.exec(token.text);
      fields.lines.set(`sections.${sections.length}`, line);
      sections.push({ id: id?.[1] ?? `part-${sections.length + 1}`, title: token.text.slice(0, id?.index), body: "" });
    } else if (current) {
      if (!current.body.trim()) fields.lines.set(`sections.${sections.length - 1}.body`, line);
      current.body += token.raw;
    } else if (token.type !== "space") {
      fields.problems.push({ file: fields.file, line, field: "", message: "put a ## heading above this text" });
    }
    line += linesIn(token.raw);
  }
  return sections;
}

export function readMarkdown(file: string, text: string, shape: Shape, bodyField: string): Fields {
  const refuse = (message: string): Fields => unreadable(file, 1, message);
  if (!/^--- *\n/.test(text) || !text.includes("\n---"))
    return refuse("must start with its title and other fields, between two lines of three dashes (---)");

  // The front matter is parsed here, as YAML files are, so that a mistake in it has a line.
  const { matter: frontMatter, content } = matter(text, { engines: { yaml: () => ({}) } });
  const fields = readYaml(file, frontMatter, shape);
  if (fields.value === undefined) return fields;
  if (typeof fields.value !== "object") return refuse("write each field between the dashes as name: value");

  // On a Mac, a finger still on Option after # types a no-break space, and the line is then no heading.
  const body = content.trimStart().replace(/^(#+)\u00a0/gm, "$1 ");
  const line = linesIn(text) - linesIn(body) + 1;
  const [outer = "", inner] = bodyField.split(".");
  const value = fields.value as Record<string, unknown>;
  if (fields.lines.has(bodyField)) return refuse(`${bodyField} is the text under the dashes: delete the field`);
  fields.lines.set(bodyField, line);
  if (!inner) value[outer] = outer === "sections" ? sectionsOf(body, line, fields) : body;
  else if (body || value[outer]) value[outer] = { ...(value[outer] as object), [inner]: body };
  return fields;
}
