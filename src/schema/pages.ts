import { z } from "zod";
import { brandKitSchema } from "../features/brand-kit/schema";
import { incidentSchema } from "../features/clock/schema";
import { estimateSchema } from "../features/estimate/schema";
import { checkSchema } from "../features/nis2-check/schema";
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
export const pageSchemas = {
  home,
  services,
  cases,
  testimonials,
  news,
  faq,
  careers,
  contact,
  "contact-sent": page,
  subscribed: page,
  search: page,
  ...aboutPages,
  ...guidancePages,
  ...buyerPages,
  incident: incidentSchema,
  "compliance-check": checkSchema,
  estimate: estimateSchema,
  "brand-assets": brandKitSchema,
};

export type PageEntry<Name extends keyof typeof pageSchemas> = z.input<(typeof pageSchemas)[Name]>;
