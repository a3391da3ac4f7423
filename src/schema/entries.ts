import { z } from "zod";
import { advisory } from "./advisory";
import {
  anchor,
  date,
  evidence,
  icon,
  image,
  imageOrTerrain,
  labelled,
  law,
  listing,
  listOf,
  order,
  point,
  prose,
  publishing,
  rare,
  reference,
  term,
  text,
  titledProse,
  topic,
  translated,
  unsearched,
  webUrl,
} from "./blocks";
import { composed } from "./pages";

const technologies = rare(
  listOf(term).optional(),
  "Technologies",
  "For the detailed list, and for a tags section with no items.",
);

/** A service or a solution. */
const offering = z.strictObject({
  ...listing,
  ...publishing,
  order,
  icon,
  image: imageOrTerrain,
  urgent: rare(z.boolean().default(false), "Urgent", "Its enquiries also alert whoever is on call."),
  subtitle: text.optional().describe("The promise under its title. The summary, when left out."),
  covers: rare(
    unsearched(listOf(text)).optional(),
    "What it covers",
    "A few words each, for the detailed list of services.",
  ),
  useCases: rare(listOf(point).max(4).optional(), "Typical situations", "For the detailed list of services."),
  technologies,
  ...composed,
});

const caseStudy = z.strictObject({
  ...listing,
  ...publishing,
  order,
  icon,
  image: imageOrTerrain,
  client: text,
  industry: text,
  months: labelled(z.int().positive(), "Length in months"),
  teamSize: z.int().positive().describe("With the client's staff."),
  budgetMillionUsd: rare(z.number().positive().optional(), "Budget in million USD"),
  challenge: text.describe("A sentence or two, for the detailed list."),
  solution: text.describe("A sentence or two, for the detailed list."),
  results: listOf(z.strictObject({ value: term, label: text, text }))
    .max(4)
    .optional()
    .describe("For the detailed list, and for a figures section with no items."),
  technologies,
  offerings: labelled(
    z.array(reference("offerings")).default([]),
    "Services used",
    "The first is the topic of an enquiry from here.",
  ),
  evidence,
  ...composed,
});

const notADate = "must be a real date, written 2026-06-05 or 2026-06-05 09:00";

const article = z.strictObject({
  ...listing,
  ...publishing,
  translated,
  date: z.union([date, z.iso.datetime({ offset: true, error: notADate })], notADate).meta({
    title: "Date",
    description: "One in the future keeps the article back until then. A file may also give a time in Oslo.",
  }),
  category: reference("categories").optional(),
  type: z.enum(["insight", "news", "case-study"]).default("insight"),
  author: term
    .meta({ kind: "author" })
    .brand<"author">()
    .optional()
    .describe("Somebody under People. The firm's team, when left out."),
  featured: rare(z.boolean().default(false), "Featured"),
  image: imageOrTerrain,
  advisory: rare(advisory.optional(), "Security advisory", "Facts for a box above the text."),
  body: prose,
  law: law.optional(),
});

const job = z.strictObject({
  ...listing,
  ...publishing,
  order,
  translated,
  posted: labelled(date, "Posted on"),
  closes: labelled(date.optional(), "Last day to apply", "Leave it empty to keep the vacancy open."),
  applyUrl: rare(
    webUrl.optional(),
    "Apply elsewhere",
    "The address of the firm's hiring system, which then takes the place of the form.",
  ),
  department: text,
  location: text,
  city: rare(z.string().min(1).optional(), "City", "For search engines, if the location does not start with the city."),
  countryCode: rare(
    z.string().length(2).optional(),
    "Country code",
    "Such as SE, if the job is in another country than the firm.",
  ),
  remote: z.boolean().optional().describe("All of the work can be done from home."),
  type: z.enum(["full-time", "part-time", "contract"]),
  experienceYears: labelled(z.int().min(0), "Years of experience"),
  description: prose,
  requirements: listOf(text),
  evidence,
});

const testimonial = z.strictObject({
  ...publishing,
  translated,
  order,
  name: term,
  role: text,
  company: term,
  industry: text,
  project: text,
  offerings: labelled(
    z.array(reference("offerings")).default([]),
    "Services used",
    "The first is the topic of an enquiry from here.",
  ),
  quote: labelled(text, "Quotation"),
  rating: labelled(z.int().min(1).max(5), "Rating", "From 1 to 5."),
  portrait: labelled(image.optional(), "Portrait"),
  /** Gets a page of its own. With `video`, its thumbnail leads there instead. */
  interview: z.strictObject({ ...listing, image: imageOrTerrain, body: prose, video: webUrl.optional() }).optional(),
  evidence,
});

/** A page of numbered sections at `/<file name>`, such as the legal pages. */
const document = z.strictObject({
  ...listing,
  ...publishing,
  order,
  translated,
  updated: z
    .union([z.string().regex(/^\d{4}-(0[1-9]|1[0-2])$/), date], "must be written 2026-06 or 2026-06-05")
    .meta({ title: "Last updated", description: "A month or a day: 2026-06 or 2026-06-05." }),
  sections: listOf(titledProse.extend({ id: anchor })),
  law: law.optional(),
});

const guide = z.strictObject({
  ...listing,
  ...publishing,
  order,
  name: term.describe("The rule's short name, for menus and cards."),
  status: text.optional().describe("Whether this is Norwegian law, in a few words, for its card."),
  topic,
  ...composed,
});

/** Somebody who is shown in a team, or signs an article. */
const person = z.strictObject({
  draft: publishing.draft,
  order: order.default(0),
  name: term,
  role: text.optional(),
  bio: labelled(text.optional(), "Short biography"),
  portrait: labelled(image.optional(), "Portrait"),
  certificates: listOf(term).optional(),
  url: labelled(webUrl.optional(), "Profile", "A whole address, with https://. The name links to it."),
  evidence,
});

/** Each key is a folder of `src/content`, and each file in it one entry. */
export const collectionSchemas = {
  services: offering,
  solutions: offering,
  cases: labelled(caseStudy, "Case studies"),
  articles: article,
  jobs: job,
  testimonials: testimonial,
  documents: labelled(document, "Legal pages"),
  guides: guide,
  people: person,
};
