import { z } from "zod";
import { href, icon, labelled, law, optionalEvidence, rare, sectionId, text, title, unsearched } from "./blocks";

// The fields that types of section share. Each type has its own in its folder of `src/sections`.

export const button = z
  .strictObject({
    label: unsearched(title).optional().describe("The title of the page that it leads to, when left out."),
    href: href.describe("A page such as /about, a section such as #contact, or https://, mailto: or tel:."),
    style: rare(
      z.enum(["primary", "secondary", "link"]).optional(),
      "Style",
      "The first button is primary and the others secondary, when left out.",
    ),
    icon: rare(icon.optional(), "Icon"),
  })
  .meta({ title: "Button" });

export const buttons = z.array(button).max(4).optional();

export const head = {
  title,
  lead: labelled(text.optional(), "Introduction", "A sentence or two under the title."),
};

export const place = {
  tone: rare(
    z.enum(["plain", "tint", "dark"]).optional(),
    "Background",
    "The background alternates down the page, when left out.",
  ),
  id: sectionId.optional(),
};

/** What stands around a section's own content. */
export const frame = {
  eyebrow: rare(unsearched(title).optional(), "Line above the title", "A word or two, in small type above the title."),
  buttons,
  note: rare(text.optional(), "Small print", "A note at its end."),
  law: law.optional().describe("The sources of any law that it states, and the day that you checked them."),
  layout: rare(
    z.enum(["above", "beside", "hidden-title", "half", "chapter"]).optional(),
    "Layout",
    "The title stands above the content, beside it, or only for screen readers. Neighbours with half share a row, and neighbours with chapter share a table of contents.",
  ),
  ...place,
};

/** For a section that only sometimes states a fact that needs proof. */
export const claim = {
  isClaim: rare(
    z.boolean().optional(),
    "Needs evidence",
    "It states facts that need proof before the site is launched.",
  ),
  evidence: rare(optionalEvidence, "Evidence"),
};

/** Gives a claim its empty evidence, which a file need not spell out. */
export function withEvidence<Section extends { isClaim?: boolean | undefined }>(section: Section): Section {
  return section.isClaim ? { evidence: "", ...section } : section;
}
