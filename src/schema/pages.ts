import { z } from "zod";
import { sectionSchema } from "../sections/schemas";
import {
  image,
  labelled,
  law,
  listing,
  point,
  privately,
  prose,
  publishing,
  rare,
  text,
  topic,
  translated,
  typedPageSchema,
  unsearched,
  words,
} from "./blocks";
import type { PageDefinition } from "./page-definition";
import { sampleReport } from "./sample-report";

/** What every page of sections has, whatever its folder. */
export const composed = {
  unlisted: rare(z.boolean().optional(), "Unlisted", "Keeps it out of menus, lists, the sitemap and the search."),
  // The search has each section's words from the section itself, as one with nothing to show is left out.
  sections: unsearched(z.array(sectionSchema).default([]))
    .describe("Shown in this order. Drag one by its handle to move it.")
    .brand<"sections">(),
};

/** A file in `pages`, unless its name is that of a typed page. */
export const pageSchema = z.strictObject({
  ...listing,
  ...publishing,
  translated,
  topic,
  image: rare(image.optional(), "Picture", "For the top of the page, and for a card that leads here."),
  ...composed,
  body: rare(
    unsearched(prose).optional(),
    "Long text",
    "It follows the top of the page. In a Markdown file, it is all under the dashes.",
  ),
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
  apply: labelled(
    point.optional(),
    "Above the application form",
    "Heads each vacancy's form. The points with the id hiring tell an applicant what happens next.",
  ),
});

export const corePages = {
  home: { schema: labelled(requiredPage, "Home page"), path: "/", required: true },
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
    schema: labelled(typedPageSchema, "After an enquiry"),
    path: "/contact/sent",
    required: true,
    parent: "/contact",
    reads: { reference: 20, job: 200 },
    unlisted: true,
  },
  subscribed: {
    schema: labelled(typedPageSchema, "After a newsletter sign-up"),
    path: "/subscribed",
    parent: "/news",
    unlisted: true,
  },
} satisfies Record<string, PageDefinition>;
