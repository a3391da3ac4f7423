import { z } from "zod";
import {
  evidence,
  figure,
  heading,
  href,
  iconPoint,
  image,
  link,
  list,
  page,
  point,
  proseSection,
  section,
  term,
  text,
} from "./blocks";

const firm = page.extend({
  figures: list(figure),
  timeline: section(point.extend({ when: term })).extend({ evidence }),
  values: section(iconPoint),
  /** `href` is a service or a solution, whose title and picture are shown. */
  highlights: section(z.strictObject({ href, text })),
});

const about = page.extend({
  story: proseSection.extend({ image }),
  values: section(iconPoint),
  leaders: section(
    z.strictObject({ name: z.string().min(1), role: text, bio: text, portrait: image.optional(), evidence }),
  ),
});

const otherProjects = page.extend({
  projects: list(iconPoint.extend({ status: z.enum(["active", "contributing"]), tags: list(term), link, evidence })),
  guidelines: heading.extend({
    required: z.strictObject({ title: text, items: list(text) }),
    optional: z.strictObject({ title: text, items: list(text) }),
    link,
  }),
});

export const aboutPages = { firm, about, "other-projects": otherProjects };
