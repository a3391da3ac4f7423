import { z } from "zod";
import { evidence, heading, iconPoint, link, list, page, term, text } from "./blocks";

export const otherProjects = page.extend({
  projects: list(
    iconPoint.extend({ status: z.enum(["active", "contributing"]), tags: list(term), link: link.optional(), evidence }),
  ),
  guidelines: heading.extend({
    required: z.strictObject({ title: text, items: list(text) }),
    optional: z.strictObject({ title: text, items: list(text) }),
    link: link.optional(),
  }),
});
