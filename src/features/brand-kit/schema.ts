import { z } from "zod";
import { checklist, page, point, text, unsearched } from "../../schema/blocks";
import type { PageDefinition } from "../../schema/page-definition";
import { logoIds } from "./logos";

const schema = page.extend({
  /** Replaces the locked screen. It and all below are behind the key, and so not searched. */
  unlocked: unsearched(point),
  /** A version that is left out is not offered. */
  logos: unsearched(z.partialRecord(z.enum(logoIds), point.extend({ useCase: text }))),
  guidelines: unsearched(z.strictObject({ title: text, do: checklist, avoid: checklist })),
  closing: unsearched(point),
});

export const brandKitPage = {
  schema,
  path: "/brand-assets",
  uncached: true,
  serves: ["/api/brand-assets"],
} satisfies PageDefinition;
