import { z } from "zod";
import { advisory } from "./advisory";
import {
  anchor,
  date,
  evidence,
  figure,
  href,
  icon,
  image,
  imageOrTerrain,
  law,
  link,
  list,
  listing,
  order,
  point,
  prose,
  proseSection,
  publishing,
  question,
  reference,
  section,
  term,
  text,
  topic,
  translated,
  webUrl,
} from "./blocks";
import { exhibit } from "./exhibit";

/** A service or a solution. A section that is left out is not shown. */
const offering = z.strictObject({
  ...listing,
  ...publishing,
  order,
  icon,
  image: imageOrTerrain,
  /** Its enquiries raise the urgent alert. */
  urgent: z.boolean().default(false),
  /** The promise under the title. */
  subtitle: text,
  intro: proseSection,
  /** A short line each, shown under the title. */
  terms: z.strictObject({ duration: text, start: text, price: text }).partial().extend({ evidence }).optional(),
  /** Shows the incident line under the title, if the firm has one. */
  showsIncidentLine: z.boolean().default(false),
  audience: list(text).optional(),
  exhibit: exhibit.optional(),
  capabilities: section(point).optional(),
  /** Shown on the list of services. */
  useCases: list(point).max(4).optional(),
  /** What buyers ask when they draw up a shortlist. */
  shortlist: section(question).extend({ evidence }).optional(),
  /** Ready-made pieces of work. */
  packages: section(point).optional(),
  /** The parts of what gets built. */
  components: section(point).optional(),
  process: section(point.extend({ when: text.optional() })).optional(),
  deliverables: list(point).optional(),
  exclusions: list(text).optional(),
  benefits: section(point.extend({ impact: text })).optional(),
  figures: list(figure).optional(),
  technologies: list(term).optional(),
  frameworks: list(z.strictObject({ name: term, text })).optional(),
  /** Lists every solution on the page. */
  showsSolutions: z.boolean().default(false),
  /** Pages that a buyer could mix up with this one, and how each differs. */
  related: z.array(z.strictObject({ href, difference: text })).default([]),
  /** Further reading, as buttons under the title. */
  links: z.array(link).max(2).default([]),
  law: law.optional(),
  /** Heads the enquiry form. */
  closing: point.optional(),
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
  /** With the client's staff. */
  teamSize: z.int().positive(),
  budgetMillionUsd: z.number().positive().optional(),
  /** A sentence or two each, for the list of cases. */
  challenge: text,
  solution: text,
  problem: proseSection,
  decisions: section(point),
  outcome: proseSection,
  results: list(z.strictObject({ value: term, label: text, text })).max(4),
  technologies: list(term),
  /** Ids of services and solutions. Their pages link back to this case, and the first is the topic of an enquiry from it. */
  offerings: z.array(reference("offerings")).default([]),
  evidence,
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
  /** The rule's short name, for menus. */
  name: term,
  /** Whether this is Norwegian law: a few words, then the explanation. */
  status: point,
  covered: proseSection,
  asked: proseSection,
  firstSteps: section(point),
  help: z.array(z.strictObject({ href, text })).default([]),
  topic,
  /** The page that the second button at its end leads to. */
  next: z.strictObject({ href }).optional(),
  law,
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
