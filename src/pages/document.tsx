import type { ReactElement } from "react";
import { langOf } from "../site/publication";
import { Prose } from "../ui/prose";
import { Subhead } from "../ui/section-head";
import type { PageProps } from "./page-context";
import { LongText } from "./parts/long-text";
import { PageHero } from "./parts/page-hero";

export function DocumentPage({ route }: PageProps<"document">): ReactElement {
  const { title, summary, sections, law } = route.entry;
  const chapters = sections.map((section, index) => ({ ...section, title: `${index + 1}. ${section.title}` }));
  const lang = langOf(route.entry);
  return (
    <>
      <PageHero route={route} title={title} lead={summary} />
      <LongText headings={chapters} lang={lang} law={law}>
        <div lang={lang} className="grid gap-14 print:block">
          {chapters.map(({ id, title, body }) => (
            <section key={id} id={id} className="print:mb-8">
              <Subhead>{title}</Subhead>
              <Prose body={body} />
            </section>
          ))}
        </div>
      </LongText>
    </>
  );
}
