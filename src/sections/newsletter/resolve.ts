import type { SectionContext, Written } from "../context";

interface Newsletter extends Written<"newsletter"> {
  id: string;
  title: string;
  lead: string;
  consent: string;
}

export function resolveNewsletter(box: Written<"newsletter">, context: SectionContext): Newsletter | undefined {
  const { news, subscribed } = context.content.pages;
  // The box posts to the news page, which shows it again if the address is refused.
  const canRefuse = context.sectionsAt("/news").some(({ type }) => type === "newsletter");
  if (!news?.newsletter?.provider || !subscribed || !canRefuse) return undefined;
  const { title, text, consent } = news.newsletter;
  return { ...box, id: "newsletter", title, lead: text, consent };
}
