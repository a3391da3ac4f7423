import { z } from "zod";
import { sectionSchema } from "../sections/schemas";
import {
  image,
  law,
  listing,
  page,
  point,
  privately,
  prose,
  publishing,
  text,
  topic,
  translated,
  unsearched,
  words,
} from "./blocks";
import type { PageDefinition } from "./page-definition";
import { sampleReport } from "./sample-report";

/** What every page of sections has, whatever its folder. */
export const composed = {
  unlisted: z.boolean().optional().describe("Keeps it out of menus, lists, the sitemap and the search."),
  // The search has each section's words from the section itself, as one with nothing to show is left out.
  sections: unsearched(z.array(sectionSchema).default([])).describe("Shown in this order.").brand<"sections">(),
};

/** A file in `pages`, unless its name is that of a typed page. */
export const pageSchema = z.strictObject({
  ...listing,
  ...publishing,
  translated,
  topic,
  image: image.optional().describe("For its hero, and for a card that leads here."),
  ...composed,
  body: unsearched(prose).optional().describe("The text of a Markdown file. It follows the hero."),
  law: unsearched(law).optional().describe("The sources of any law that this text states."),
});

/** The site cannot do without it. */
const requiredPage = pageSchema.omit({ draft: true, translated: true, body: true, law: true });

const newsletter = point.extend({
  consent: text.describe("Stands by the button, and is stored with each address."),
  provider: words.optional().describe("The service that sends the newsletter. Without one, the box is not shown."),
  delivery: privately(z.enum(["webhook", "export"]))
    .optional()
    .describe("How sign-ups reach it."),
});

const news = pageSchema.extend({ newsletter: newsletter.optional() });

const careers = pageSchema.extend({
  apply: point
    .optional()
    .describe("Heads each vacancy's form. The points with the id hiring tell an applicant what happens next."),
});

export const corePages = {
  home: { schema: requiredPage, path: "/", required: true },
  firm: { schema: pageSchema, path: "/about-{slug}" },
  cases: { schema: pageSchema, path: "/cases", lists: "cases" },
  testimonials: { schema: pageSchema, path: "/testimonials", lists: "testimonials" },
  news: {
    schema: news,
    path: "/news",
    lists: "articles",
    reads: { category: 60, page: 10 },
    serves: ["/api/subscribe"],
  },
  careers: { schema: careers, path: "/careers", lists: "jobs" },
  contact: {
    schema: requiredPage,
    path: "/contact",
    required: true,
    reads: { topic: 200, from: 200 },
    serves: ["/api/contact"],
  },
  "sample-report": { schema: sampleReport, path: "/sample-report", anchors: ["checklist"] },
  "contact-sent": {
    schema: page,
    path: "/contact/sent",
    required: true,
    parent: "/contact",
    reads: { reference: 20, job: 200 },
    unlisted: true,
  },
  subscribed: { schema: page, path: "/subscribed", parent: "/news", unlisted: true },
} satisfies Record<string, PageDefinition>;
