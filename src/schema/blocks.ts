import { z } from "zod";
import { perLanguage } from "../i18n/languages";

/** What the build must know of a field, beyond its type. It never goes by a field's name. */
declare module "zod" {
  interface GlobalMeta {
    kind?:
      | "text"
      | "prose"
      | "picture"
      | "photo"
      | "drawing"
      | "logo"
      | "attachment"
      | "icon"
      | "link"
      | "anchor"
      | "reference"
      | "author"
      | "private";
    /** What a reference names. */
    to?: Referable;
    /** `false` keeps its words out of the search. */
    searched?: false;
    /** While it is empty, the site cannot be launched. */
    isEvidence?: true;
    /** The day on which the law was last checked. The launch check warns when it is old. */
    isLawDate?: true;
    /** A form gives it a single line. */
    isOneLine?: true;
    /** A form does not show it. */
    isHidden?: true;
    /** A form folds it away, under More. */
    isRare?: true;
    /** What a form calls each of an enum's values, where the value itself would not do. */
    labels?: Record<string, string>;
    /** It may also be written as a list. */
    commaSeparated?: true;
  }
}

export type Referable = "offerings" | "people" | "categories";

export const words = z.string().trim().min(1, "is empty");

/** Plain text in both languages. */
export const text = z.strictObject(perLanguage(() => words)).meta({ kind: "text" });

export const title = text.meta({ isOneLine: true });

/** For words that a page shows only in answer to a form, or only with their Sample mark. */
export const unsearched = <Schema extends z.ZodType>(schema: Schema): Schema => schema.meta({ searched: false });

/** The field's name in the editor, and the hint under it. */
export const labelled = <Schema extends z.ZodType>(schema: Schema, title: string, description?: string): Schema =>
  schema.meta(description ? { title, description } : { title });

/** As `labelled`, for a field that is seldom filled in. */
export const rare = <Schema extends z.ZodType>(schema: Schema, title: string, description?: string): Schema =>
  labelled(schema, title, description).meta({ isRare: true });

/** For the firm's own use. The site learns only whether it is filled in. */
export const privately = <Schema extends z.ZodType>(schema: Schema) =>
  schema.meta({ kind: "private" }).brand<"private">();

/** Markdown in both languages. */
export const prose = text.meta({ kind: "prose" }).brand<"prose">();

/** A name that reads the same in both languages, or text. */
export const term = z.union([words, text]);

const proof = privately(
  z.string().meta({ isEvidence: true, description: "Where the proof of this claim is kept. It is never shown." }),
);

/** Empty until somebody has it. */
export const evidence = proof.prefault("");

export const optionalEvidence = proof.optional();

/** The name of a Lucide icon, such as `shield`. The build puts its SVG here. */
export const icon = words.meta({
  kind: "icon",
  description: "See how each looks at https://icon-sets.iconify.design/lucide",
});

/** An English path on this site, or an https, mailto or tel URL. If its page is gone, what holds it is left out. */
export const href = z
  .string()
  .regex(/^(\/|#|https:\/\/|mailto:|tel:)/, "must start with /, #, https://, mailto: or tel:")
  .meta({ kind: "link", title: "Leads to", description: "A page such as /about, or a whole address with https://." });

/** The id of something else in the content. If that is gone, the field is left out. */
export const reference = (to: Referable): z.ZodString => words.meta({ kind: "reference", to });

/** The service or solution that an enquiry from a page is about. */
export const topic = rare(
  reference("offerings").optional(),
  "Topic of enquiries",
  "The service that an enquiry from here is about.",
);

export const date = z.iso.date("must be a real date, written 2026-06-05");

export const webUrl = z.url({ protocol: /^https$/, error: "must be a whole URL that starts with https://" });

const earlierPath = z.string().regex(/^\/[^/?#][^?#]*$/, "must be a path such as /news/old-name, with no ? or #");

const redirectFrom = rare(
  z.array(labelled(earlierPath, "Address")).optional(),
  "Earlier addresses",
  "Such as /news/old-name. Each leads to this page, under /no too.",
);

/** What every entry of a collection can say about its publication. */
export const publishing = {
  draft: z.boolean().optional().describe("Keeps it off the site. Turn this off when it is ready."),
  updated: rare(date.optional(), "Last updated", "The day of the last change that matters to a reader."),
  redirectFrom,
};

/** `false` allows a lone `.en.md` or `.no.md`. */
export const translated = z.boolean().meta({ isHidden: true }).optional();

export const order = labelled(z.number(), "Place in lists", "Lower numbers come first.");

const id = z.string().regex(/^[\p{Ll}\p{Lo}][\p{Ll}\p{Lo}\d-]*$/u, "must be lower-case letters, digits and dashes");

export const anchor = id.meta({
  kind: "anchor",
  title: "Short name",
  description: "For links, in a-z, digits and dashes.",
});

/** It is an anchor only while its section is shown. */
export const sectionId = rare(id, "Name for links", "If it is prices, a link to #prices leads here.");

const drawing = z
  .string()
  .regex(/^[a-z\d-]+(\.svg)?$/, "must name a file in src/content/drawings, in a-z, digits and dashes")
  .transform((name) => name.replace(".svg", ""))
  .meta({
    kind: "drawing",
    description: "A file among the drawings, or terrain for a contour map that is drawn for you.",
  });

const photo = words.meta({ kind: "photo", title: "File" });

const alt = labelled(unsearched(title), "What it shows", "Read out to those who cannot see it.");

/** A photograph from `src/content/photos`, or a drawing that only decorates and so has no alt. */
export const image = z
  .union([labelled(z.strictObject({ photo, alt }), "Photograph"), z.strictObject({ drawing })], {
    error: "needs either a photo (a file name) with its alt, or a drawing",
  })
  .meta({ kind: "picture", title: "Picture" })
  .brand<"picture">();

/** A picture that is shown whole, and whose name is given beside it. */
export const logoFile = words.meta({ kind: "logo" }).brand<"picture">();

/** The name of a file in `src/content/files`. The build puts its URL here. */
export const attachment = words.meta({ kind: "attachment" });

export const imageOrTerrain = image.prefault({ drawing: "terrain" });

export const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).min(1);

export const link = z.strictObject({ label: title, href });

export const point = z.strictObject({ title, text });

export const iconPoint = point.extend({ icon });

/** A large number with what it counts: `98%` in English, `98 %` in Norwegian. */
export const figure = unsearched(
  z.strictObject({ value: labelled(term, "Number"), label: labelled(title, "What it counts"), evidence }),
);

/** The head of a part of a typed page: a short title, and at most two sentences under it. */
export const heading = z.strictObject({ title, lead: labelled(text, "Introduction").optional() });

export const titledList = <Item extends z.ZodType>(item: Item) => heading.extend({ items: listOf(item) });

export const titledProse = z.strictObject({ title, body: labelled(prose, "Text") });

/** What a page that states law rests on. It is shown with the not-legal-advice line. */
export const law = rare(
  z.strictObject({ sources: text, asOf: date.meta({ isLawDate: true, title: "Checked on" }) }),
  "Legal sources",
);

/** What lists, search engines and link previews show of a page. */
export const listing = {
  title,
  summary: text.describe(
    "A sentence or two for cards, search engines and link previews. In any text, {firm} stands for the firm's name.",
  ),
  keywords: rare(unsearched(text), "Search words", "With commas between.").meta({ commaSeparated: true }).optional(),
};

/** What every typed page has. `title` is its short name; `hero` holds its `h1`. */
export const typedPageSchema = z.strictObject({
  ...listing,
  redirectFrom,
  topic,
  hero: labelled(z.strictObject({ title, lead: labelled(text, "Introduction") }), "Top of the page"),
});

export const checklist = z.strictObject({ title, items: listOf(text) });

export const box = z
  .strictObject({ title, items: listOf(text), mark: z.enum(["tick", "cross"]).default("tick") })
  .meta({ title: "Box", description: "A short list in a frame, beside the rest.", isRare: true });

export const keysOf = <Key extends string>(record: Record<Key, unknown>) => z.enum(Object.keys(record) as Key[]);
