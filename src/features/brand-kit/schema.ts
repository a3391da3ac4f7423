import { z } from "zod";
import { checklist, labelled, point, text, typedPageSchema, unsearched, words } from "../../schema/blocks";
import type { PageDefinition } from "../../schema/page-definition";
import { logoIds } from "./logos";

const version = point.extend({
  useCase: labelled(text, "When to use it"),
  file: words.optional().meta({
    kind: "photo",
    title: "File",
    description: "SVG or PNG. Without one, standard, white and square are the site's logo, logo-on-dark and icon.",
  }),
});

const schema = typedPageSchema.extend({
  // All of this is behind the key, and so not searched.
  unlocked: labelled(unsearched(point), "Once the key is given", "Replaces the locked screen."),
  logos: labelled(
    unsearched(z.partialRecord(z.enum(logoIds), version)),
    "Versions of the logo",
    "One that is left out is not offered. White is shown on a dark ground.",
  ),
  guidelines: labelled(
    unsearched(z.strictObject({ title: text, do: checklist, avoid: checklist })),
    "How to use the logo",
  ),
  closing: labelled(unsearched(point), "Closing words"),
});

export const brandKitPage = {
  schema,
  path: "/brand-assets",
  uncached: true,
  serves: ["/api/brand-assets"],
} satisfies PageDefinition;
