import { z } from "zod";
import { evidence, labelled, link, listOf, text, title } from "../../schema/blocks";
import { frame, head } from "../../schema/section";

const offer = z.strictObject({
  title,
  text: text.optional().describe("Who it suits."),
  price: title.describe("As the reader should see it, with its currency."),
  per: labelled(title.optional(), "After the price", "Such as: a year, without VAT."),
  includes: labelled(z.array(text).optional(), "What is included"),
  button: link.optional(),
  highlighted: labelled(z.boolean().optional(), "Highlighted", "Makes it stand out from the others."),
});

export const prices = z
  .strictObject({ type: z.literal("prices"), ...head, items: listOf(offer), evidence, ...frame })
  .meta({ title: "Prices", description: "Packages, each with its price, what it includes, and a button." });
