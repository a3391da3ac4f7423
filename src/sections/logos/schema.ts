import { z } from "zod";
import { evidence, list, logoFile, term, webUrl } from "../../schema/blocks";
import { frame, head } from "../../schema/section";

const mark = z.strictObject({
  name: term.describe("Read out in place of the logo, and shown if there is none."),
  logo: logoFile.optional().describe("An SVG or PNG in src/content/photos. It is shown whole, on white."),
  url: webUrl.optional().describe("Where it leads."),
});

export const logos = z
  .strictObject({ type: z.literal("logos"), ...head, items: list(mark), evidence, ...frame })
  .meta({ title: "Logos", description: "Clients, partners or certificates." });
