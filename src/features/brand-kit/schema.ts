import { z } from "zod";
import { list, page, point, text } from "../../schema/blocks";
import type { PageDefinition } from "../../schema/page-definition";
import { logoIds } from "./logos";

const schema = page.extend({
  /** Replaces the locked screen. */
  unlocked: point,
  /** A version that is left out is not offered. */
  logos: z.partialRecord(z.enum(logoIds), point.extend({ useCase: text })),
  guidelines: z.strictObject({
    title: text,
    do: z.strictObject({ title: text, items: list(text) }),
    avoid: z.strictObject({ title: text, items: list(text) }),
  }),
  closing: point,
});

export const brandKitPage = {
  schema,
  path: "/brand-assets",
  // Keeps it out of the page cache, which would outlive a change of the key.
  reads: {},
  serves: ["/api/brand-assets"],
} satisfies PageDefinition;
