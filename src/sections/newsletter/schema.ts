import { z } from "zod";
import { place } from "../../schema/section";

export const newsletter = z.strictObject({ type: z.literal("newsletter"), tone: place.tone }).meta({
  title: "Newsletter",
  description:
    "The sign-up box. Its words are the news page's newsletter, and that page must name a provider and show it too.",
});
