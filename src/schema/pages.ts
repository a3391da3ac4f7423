import { z } from "zod";
import { aboutPages } from "./about-pages";
import {
  date,
  evidence,
  figure,
  heading,
  href,
  icon,
  iconPoint,
  image,
  list,
  page,
  point,
  question,
  section,
  text,
} from "./blocks";
import { buyerPages } from "./buyer-pages";
import { guidancePages } from "./guidance-pages";
import type { PageDefinition } from "./page-definition";

const home = z.strictObject({
  ...page.omit({ hero: true }).shape,
  /** Replaces the map behind the title. */
  heroImage: image.optional(),
  /** The strip under the hero. */
  shortcuts: list(iconPoint.extend({ href })),
  ways: list(point.extend({ image })),
  testimonials: heading,
  news: heading,
  faq: section(question).extend({ evidence }),
  careers: heading,
  headquarters: point.extend({ image }),
});

const services = page.extend({ solutions: heading });

const cases = page.extend({ teamNote: text });

const testimonials = page.extend({ interviews: heading, figures: list(figure) });

const news = page.extend({
  /** `consent` stands by the button, and is stored with each address. */
  newsletter: point.extend({ consent: text }),
  updates: section(point.extend({ date })).extend({ evidence }),
});

const faq = page.extend({
  groups: list(z.strictObject({ title: text, items: list(question) })),
  /** For the timelines and payment terms in the answers. */
  evidence,
  /** The numbers and hours come from the company file. */
  support: heading.extend({ phone: point, email: point, incident: point }),
  resources: section(point.extend({ icon, href })),
});

const careers = page.extend({
  figures: list(figure),
  openings: heading,
  benefits: section(iconPoint).extend({ evidence }),
  culture: section(point),
  hiring: section(point.extend({ when: text })),
  /** Heads the application form of each job. */
  apply: point,
});

const contact = page.extend({ next: section(point) });

/** Each key is a file of `src/content/pages`. */
export const corePages = {
  home: { schema: home, path: "/", required: true },
  services: { schema: services, path: "/services" },
  about: { schema: aboutPages.about, path: "/about" },
  firm: { schema: aboutPages.firm, path: "/about-{slug}" },
  cases: { schema: cases, path: "/cases", lists: "cases" },
  testimonials: { schema: testimonials, path: "/testimonials", lists: "testimonials" },
  news: {
    schema: news,
    path: "/news",
    lists: "articles",
    reads: { category: 60 },
    serves: ["/api/subscribe"],
    anchors: ["articles", "newsletter"],
  },
  faq: { schema: faq, path: "/faq" },
  careers: { schema: careers, path: "/careers", lists: "jobs", anchors: ["openings"] },
  compliance: { schema: guidancePages.compliance, path: "/compliance", anchors: ["mapping"] },
  "sample-report": { schema: guidancePages["sample-report"], path: "/sample-report" },
  "supplier-facts": { schema: buyerPages["supplier-facts"], path: "/supplier-facts" },
  trust: {
    schema: buyerPages.trust,
    path: "/trust",
    anchors: ["database", "device", "headers", "disclosure", "accessibility"],
  },
  "other-projects": { schema: aboutPages["other-projects"], path: "/other-projects" },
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

export type PageEntry<Name extends keyof typeof corePages> = z.input<(typeof corePages)[Name]["schema"]>;
