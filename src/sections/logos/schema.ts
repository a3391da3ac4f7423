import { z } from "zod";
import { evidence, labelled, listOf, logoFile, term, webUrl } from "../../schema/blocks";
import { frame, head } from "../../schema/section";

const mark = z.strictObject({
  name: term.describe("Read out in place of the logo, and shown if there is none."),
  logo: labelled(logoFile.optional(), "Logo", "An SVG or PNG. It is shown whole, on white."),
  url: labelled(webUrl.optional(), "Leads to", "A whole address, with https://."),
});

export const logos = z
  .strictObject({ type: z.literal("logos"), ...head, items: listOf(mark), evidence, ...frame })
  .meta({ title: "Logos", description: "Clients, partners or certificates." });
