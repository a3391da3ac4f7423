import { z } from "zod";
import { frame, head } from "../../src/schema/section";
import { examples } from "../content/examples";
import { metaOf, objectsIn, shapeAt, shapeOf } from "../content/formats/shape";

const code = (name: unknown): string => `\`${name}\``;

const kinds: Partial<Record<string, string>> = {
  text: "Text",
  prose: "Markdown",
  picture: "Picture",
  logo: "File",
  attachment: "File",
  icon: "Icon",
  link: "Link",
  reference: "File name",
  private: "A note to yourself",
};

/** A row for the field, and one for each field inside it. */
function rowsOf(name: string, schema: z.ZodType): string[] {
  const shape = shapeOf(schema);
  const isList = shape[0] instanceof z.ZodArray;
  const item = isList ? shapeAt(shape, "0") : shape;
  const [inner] = item;
  const { kind } = metaOf(item);
  const choices = inner instanceof z.ZodEnum ? inner.options.map(code).join(", ") : undefined;
  const plain = { boolean: "`true` or `false`", number: "Number", string: "Plain text" }[String(inner?._zod.def.type)];
  const holds = kinds[kind ?? ""] ?? choices ?? (inner instanceof z.ZodISODate ? "Date" : (plain ?? "Fields"));
  const need = schema.safeParse(undefined).success ? "" : ", required";
  const row = `| ${code(name)} | ${isList ? `List: ${holds.toLowerCase()}` : holds}${need} | ${metaOf(shape).description ?? ""} |`;
  const fields = kind ? [] : objectsIn(item).flatMap((object) => Object.entries<z.ZodType>(object.shape));
  return [row, ...fields.flatMap(([key, field]) => rowsOf(`${name}.${key}`, field))];
}

function tableOf(fields: [string, z.ZodType][]): string {
  const rows = fields.flatMap(([name, schema]) => rowsOf(name, schema));
  return rows.length > 0 ? ["| Field | Holds | Note |", "| --- | --- | --- |", ...rows].join("\n") : "";
}

const shared: Record<string, z.ZodType> = { lead: head.lead, ...frame };

/** `docs/sections.md`, from each type's schema and example. */
export function sectionReference(): string {
  const types = examples().map(({ type, schema, yaml }) => {
    const fields = Object.entries<z.ZodType>(schema.shape).filter(([name]) => name !== "type");
    const common = fields.filter(([name, field]) => shared[name] === field).map(([name]) => code(name));
    return [
      `## ${code(type)}`,
      schema.description,
      `\`\`\`yaml\n${yaml}\n\`\`\``,
      tableOf(fields.filter(([name, field]) => shared[name] !== field)),
      `It also takes ${common.join(", ")}.`,
    ];
  });
  const parts = [
    "# Sections",
    "`npm run generate` writes this page from `src/sections`. A page shows its `sections` in the order written, and leaves out one that has nothing to show. Under `npm run dev`, `/section-examples` shows each example.",
    "Text and Markdown are written under `en:` and `no:`, or plainly on a site in one language. A link is the page's path with no `/no`.",
    "## Fields that most types share",
    tableOf(Object.entries(shared)),
    ...types.flat(),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
