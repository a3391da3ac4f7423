import type { Extras, SectionContext, Written } from "../context";

export function resolveSupport(section: Written<"support">, { content }: SectionContext): Written<"support"> & Extras {
  const hours = content.company.support;
  return { ...section, words: [hours?.phoneHours, hours?.emailReply] };
}
