import type { ReactElement } from "react";
import { langOf } from "../site/publication";
import { Prose } from "../ui/prose";
import { Chapters } from "./parts/long-text";
import { PageHero } from "./parts/page-hero";
import type { PageProps } from "./visit";

export function DocumentPage({ route }: PageProps<"document">): ReactElement {
  const { title, summary, sections, law } = route.entry;
  const chapters = sections.map(({ id, title, body }, index) => ({
    id,
    title: `${index + 1}. ${title}`,
    content: <Prose body={body} />,
  }));
  return (
    <>
      <PageHero route={route} title={title} lead={summary} />
      <Chapters chapters={chapters} lang={langOf(route.entry)} law={law} />
    </>
  );
}
