import { z } from "zod";
import { href, icon, law, optionalEvidence, sectionId, text, title, unsearched } from "./blocks";

// The fields that types of section share. Each type has its own in its folder of `src/sections`.

export const button = z.strictObject({
  label: unsearched(title).optional().describe("The title of the page that it leads to, when left out."),
  href: href.describe("A page such as /about, a section such as #contact, or https://, mailto: or tel:."),
  style: z
    .enum(["primary", "secondary", "link"])
    .optional()
    .describe("The first button is primary and the others secondary, when left out."),
  icon: icon.optional(),
});

export const buttons = z.array(button).max(4).optional();

export const head = {
  title,
  lead: text.optional().describe("A sentence or two under the title."),
};

export const place = {
  tone: z.enum(["plain", "tint", "dark"]).optional().describe("Its ground. Bands alternate, when left out."),
  id: sectionId.optional(),
};

/** What stands around a section's own content. */
export const frame = {
  eyebrow: unsearched(title).optional().describe("A word or two above the title."),
  buttons,
  note: text.optional().describe("Small print at its end."),
  law: law.optional().describe("The sources of any law that it states, and the day that you checked them."),
  layout: z
    .enum(["above", "beside", "hidden-title", "half", "chapter"])
    .optional()
    .describe(
      "The title stands above the content, beside it, or only for screen readers. Neighbours with half share a row, and neighbours with chapter share a table of contents.",
    ),
  ...place,
};

/** For a section that only sometimes states a fact that needs proof. */
export const claim = {
  isClaim: z.boolean().optional().describe("It states facts that need evidence before the site is launched."),
  evidence: optionalEvidence,
};

/** Gives a claim its empty evidence, which a file need not spell out. */
export function withEvidence<Section extends { isClaim?: boolean | undefined }>(section: Section): Section {
  return section.isClaim ? { evidence: "", ...section } : section;
}
