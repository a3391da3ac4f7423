import { z } from "zod";
import { list, page, point, text } from "../../schema/blocks";
import { logoIds } from "./logos";

export const brandKitSchema = page.extend({
  /** Replaces the locked screen. */
  unlocked: point,
  logos: z.record(z.enum(logoIds), point.extend({ useCase: text })),
  guidelines: z.strictObject({
    title: text,
    do: z.strictObject({ title: text, items: list(text) }),
    avoid: z.strictObject({ title: text, items: list(text) }),
  }),
  closing: point,
});
