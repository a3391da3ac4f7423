import { z } from "zod";
import {
  evidence,
  figure,
  href,
  iconPoint,
  image,
  law,
  list,
  page,
  point,
  prose,
  proseSection,
  publishing,
  section,
  team,
  term,
  text,
  translated,
} from "./blocks";

/** Any file in `pages` that has no layout of its own. It shows those of these sections that it has, in this order. */
export const textPage = page.extend({
  ...publishing,
  translated,
  /** The title and the summary, when left out. */
  hero: page.shape.hero.optional(),
  image: image.optional(),
  figures: list(figure).optional(),
  /** Shows the company file's figures instead. */
  showsFigures: z.boolean().default(false),
  body: prose.optional(),
  law: law.optional(),
  story: proseSection.extend({ image }).optional(),
  timeline: section(point.extend({ when: term }))
    .extend({ evidence })
    .optional(),
  values: section(iconPoint).optional(),
  team: team.optional(),
  /** Pages that have a picture, such as services, as cards. */
  highlights: section(z.strictObject({ href, text })).optional(),
  /** The page that the second button at its end leads to. */
  next: z.strictObject({ href }).optional(),
});
