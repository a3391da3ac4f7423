import { z } from "zod";
import {
  date,
  evidence,
  figure,
  heading,
  href,
  icon,
  iconPoint,
  image,
  imageOrTerrain,
  link,
  list,
  page,
  point,
  privately,
  question,
  section,
  team,
  text,
  words,
} from "./blocks";
import { supplierFacts, trust } from "./buyer-pages";
import { compliance, sampleReport } from "./guidance-pages";
import { otherProjects } from "./other-projects";
import type { PageDefinition } from "./page-definition";
import { textPage } from "./text-page";

/** A section is shown if it has its field here, and something to show. The services always are. */
const home = page.extend({
  /** Replaces the map behind the title. */
  heroImage: image.optional(),
  /** The strip under the hero. */
  shortcuts: z.array(iconPoint.extend({ href })).default([]),
  services: heading.optional(),
  about: z.strictObject({ title: text, paragraphs: list(text), link: link.optional() }).optional(),
  /** Cards in the section `about`. */
  ways: list(point.extend({ image: imageOrTerrain })).optional(),
  team: team.optional(),
  cases: heading.optional(),
  testimonials: heading.optional(),
  news: heading.optional(),
  faq: section(question).extend({ evidence }).optional(),
  careers: heading.optional(),
  headquarters: point.extend({ image: imageOrTerrain }).optional(),
  /** Heads the enquiry form. */
  closing: point.optional(),
});

const services = page.extend({ solutions: heading.optional() });

const cases = page.extend({ teamNote: text.optional() });

const testimonials = page.extend({ interviews: heading.optional(), figures: list(figure).optional() });

const newsletter = point.extend({
  /** Stands by the button, and is stored with each address. */
  consent: text,
  /** The service that confirms sign-ups and sends the newsletter. Without one, the box is not shown. */
  provider: words.optional(),
  /** How sign-ups reach it. */
  delivery: privately(z.enum(["webhook", "export"])).optional(),
});

const news = page.extend({
  newsletter: newsletter.optional(),
  updates: section(point.extend({ date })).extend({ evidence }).optional(),
});

const faq = page.extend({
  groups: list(z.strictObject({ title: text, items: list(question) })),
  /** For the timelines and payment terms in the answers. */
  evidence,
  /** The numbers and hours come from the company file. */
  support: heading.extend({ phone: point, email: point, incident: point.optional() }).optional(),
  resources: section(point.extend({ icon, href })).optional(),
});

const careers = page.extend({
  figures: list(figure).optional(),
  openings: heading,
  benefits: section(iconPoint).extend({ evidence }).optional(),
  culture: section(point).optional(),
  hiring: section(point.extend({ when: text })).optional(),
  /** Heads the application form of each job. */
  apply: point.optional(),
});

const contact = page.extend({ next: section(point).optional() });

/** Each key is a file of `src/content/pages`. */
export const corePages = {
  home: { schema: home, path: "/", required: true },
  services: { schema: services, path: "/services" },
  firm: { schema: textPage, path: "/about-{slug}" },
  cases: { schema: cases, path: "/cases", lists: "cases" },
  testimonials: { schema: testimonials, path: "/testimonials", lists: "testimonials" },
  news: {
    schema: news,
    path: "/news",
    lists: "articles",
    reads: { category: 60, page: 10 },
    serves: ["/api/subscribe"],
    anchors: ["articles", "newsletter"],
  },
  faq: { schema: faq, path: "/faq" },
  careers: { schema: careers, path: "/careers", lists: "jobs", anchors: ["openings"] },
  compliance: { schema: compliance, path: "/compliance", anchors: ["mapping"] },
  "sample-report": { schema: sampleReport, path: "/sample-report" },
  "supplier-facts": { schema: supplierFacts, path: "/supplier-facts" },
  trust: { schema: trust, path: "/trust", anchors: ["database", "device", "headers", "disclosure", "accessibility"] },
  "other-projects": { schema: otherProjects, path: "/other-projects" },
  contact: {
    schema: contact,
    path: "/contact",
    required: true,
    reads: { topic: 200, from: 200 },
    serves: ["/api/contact"],
    anchors: ["contact"],
  },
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
