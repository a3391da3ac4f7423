import type { Extras, SectionContext, Written } from "../context";

interface Support extends Written<"support">, Extras {}

export const resolveSupport = (section: Written<"support">, { content: { company } }: SectionContext): Support => ({
  ...section,
  words: [company.support?.phoneHours, company.support?.emailReply],
});
