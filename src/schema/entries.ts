import { z } from "zod";
import { advisory } from "./advisory";
import {
  anchor,
  date,
  evidence,
  icon,
  image,
  imageOrTerrain,
  law,
  list,
  listing,
  order,
  point,
  prose,
  proseSection,
  publishing,
  reference,
  term,
  text,
  topic,
  translated,
  unsearched,
  webUrl,
} from "./blocks";
import { composed } from "./pages";

const technologies = list(term).optional().describe("For the detailed list, and for a tags section with no items.");

/** A service or a solution. */
const offering = z.strictObject({
  ...listing,
  ...publishing,
  order,
  icon,
  image: imageOrTerrain,
  urgent: z.boolean().default(false).describe("Its enquiries also alert whoever is on call."),
  subtitle: text.optional().describe("The promise under its title. The summary, when left out."),
  covers: unsearched(list(text)).optional().describe("A few words each, for the detailed list of services."),
  useCases: list(point).max(4).optional().describe("Typical situations, for the detailed list of services."),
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
  months: z.int().positive(),
  teamSize: z.int().positive().describe("With the client's staff."),
  budgetMillionUsd: z.number().positive().optional(),
  challenge: text.describe("A sentence or two, for the detailed list."),
  solution: text.describe("A sentence or two, for the detailed list."),
  results: list(z.strictObject({ value: term, label: text, text }))
    .max(4)
    .optional()
    .describe("For the detailed list, and for a figures section with no items."),
  technologies,
  offerings: z
    .array(reference("offerings"))
    .default([])
    .describe("The services and solutions that it used. The first is the topic of an enquiry from it."),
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
    description: "A day, or a time in Oslo. One in the future keeps the article back until the first build after it.",
  }),
  category: reference("categories").optional().describe("One of those in categories.yaml."),
  type: z.enum(["insight", "news", "case-study"]).default("insight"),
  author: term
    .meta({ kind: "author" })
    .brand<"author">()
    .optional()
    .describe("The name of somebody in people. The firm's team, when left out."),
  featured: z.boolean().default(false),
  image: imageOrTerrain,
  advisory: advisory.optional(),
  body: prose,
  law: law.optional(),
});

const job = z.strictObject({
  ...listing,
  ...publishing,
  order,
  translated,
  posted: date,
  /** The last day to apply. */
  closes: date.optional(),
  /** The firm's hiring system, which then takes the place of the form. */
  applyUrl: webUrl.optional(),
  department: text,
  location: text,
  city: z.string().min(1).optional().describe("For search engines, if the location does not start with the city."),
  countryCode: z.string().length(2).optional().describe("Such as SE, if the job is in another country than the firm."),
  remote: z.boolean().optional().describe("All of the work can be done from home."),
  type: z.enum(["full-time", "part-time", "contract"]),
  experienceYears: z.int().min(0),
  description: prose,
  requirements: list(text),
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
  /** Ids of the services and solutions in the project. The first is the topic of an enquiry from the interview. */
  offerings: z.array(reference("offerings")).default([]),
  quote: text,
  rating: z.int().min(1).max(5),
  portrait: image.optional(),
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
  updated: z.union([z.string().regex(/^\d{4}-(0[1-9]|1[0-2])$/), date], "must be written 2026-06 or 2026-06-05"),
  sections: list(proseSection.extend({ id: anchor })),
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
  bio: text.optional(),
  portrait: image.optional(),
  certificates: list(term).optional(),
  /** A profile that the name links to. */
  url: webUrl.optional(),
  evidence,
});

/** Each key is a folder of `src/content`, and each file in it one entry. */
export const collectionSchemas = {
  services: offering,
  solutions: offering,
  cases: caseStudy,
  articles: article,
  jobs: job,
  testimonials: testimonial,
  documents: document,
  guides: guide,
  people: person,
};
