import type { ReactElement } from "react";
import { langOf } from "../site/publication";
import { Prose } from "../ui/prose";
import { LawNote } from "./parts/law-note";
import { PageHero } from "./parts/page-hero";
import { Chapters, Contents, Reading } from "./parts/reading";
import type { PageProps } from "./visit";

export function DocumentPage({ route }: PageProps<"document">): ReactElement {
  const { title, summary, sections, law } = route.entry;
  const lang = langOf(route.entry);
  const chapters = sections.map(({ id, title, body }, index) => ({
    id,
    title: `${index + 1}. ${title}`,
    content: <Prose body={body} />,
  }));
  return (
    <>
      <PageHero route={route} title={title} lead={summary} />
      <Reading aside={<Contents chapters={chapters} lang={lang} />}>
        <Chapters chapters={chapters} lang={lang} />
        <LawNote law={law} />
      </Reading>
    </>
  );
}
