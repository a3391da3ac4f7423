import { z } from "zod";
import { checklist, point, text, typedPageSchema, unsearched, words } from "../../schema/blocks";
import type { PageDefinition } from "../../schema/page-definition";
import { logoIds } from "./logos";

const version = point.extend({
  useCase: text,
  file: words.optional().meta({
    kind: "photo",
    title: "File",
    description: "SVG or PNG. Without one, standard, white and square are the site's logo, logo-on-dark and icon.",
  }),
});

const schema = typedPageSchema.extend({
  /** Replaces the locked screen. It and all below are behind the key, and so not searched. */
  unlocked: unsearched(point),
  /** A version that is left out is not offered. `white` is shown on a dark ground. */
  logos: unsearched(z.partialRecord(z.enum(logoIds), version)),
  guidelines: unsearched(z.strictObject({ title: text, do: checklist, avoid: checklist })),
  closing: unsearched(point),
});

export const brandKitPage = {
  schema,
  path: "/brand-assets",
  uncached: true,
  serves: ["/api/brand-assets"],
} satisfies PageDefinition;
