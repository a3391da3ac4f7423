import type { ReactElement } from "react";
import type { TextPage as Entry, Html } from "../schema/resolved";
import { linkTo } from "../site/navigation";
import { langOf } from "../site/publication";
import { Band } from "../ui/band";
import { Picture } from "../ui/picture";
import { PointGrid, Steps } from "../ui/points";
import { Prose } from "../ui/prose";
import { SectionHead } from "../ui/section-head";
import { CallToAction } from "./parts/call-to-action";
import { Card } from "./parts/card";
import { FigureRow } from "./parts/figures";
import { LawNote } from "./parts/law-note";
import { LongText } from "./parts/long-text";
import { PageHero } from "./parts/page-hero";
import { ListSection, Section } from "./parts/section";
import { Team } from "./parts/team";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

function Body({ entry, body }: { entry: Entry; body: Html }): ReactElement {
  const text = <Prose body={body} lang={langOf(entry)} />;
  // Fewer headings need no table of contents.
  if (body.headings.length >= 3)
    return (
      <LongText headings={body.headings} lang={langOf(entry)} law={entry.law}>
        {text}
      </LongText>
    );
  return (
    <Band>
      {text}
      <LawNote law={entry.law} />
    </Band>
  );
}

function Story({ title, image, body }: NonNullable<Entry["story"]>): ReactElement {
  return (
    <Band layout="halves gap-y-8">
      <div className="grid content-start gap-8">
        <SectionHead title={title} />
        <Picture source={image} />
      </div>
      <Prose body={body} />
    </Band>
  );
}

function PageCards({ items }: { items: { href: string; text: string }[] }): ReactElement {
  const { site, t } = useSite();
  return (
    <ul className="thirds">
      {items.map(({ href, text }) => {
        const page = site.routes.get(href)?.entry;
        const image = page && "image" in page ? page.image : undefined;
        const link = { href, label: t.services.learnMore() };
        return <Card key={href} image={image} title={linkTo(site, href).label} text={text} link={link} />;
      })}
    </ul>
  );
}

export function TextPage({ route }: PageProps<"text" | "firm">): ReactElement {
  const { site, t } = useSite();
  const { entry } = route;
  const { title, summary, hero = { title, lead: summary }, story, timeline, values, highlights } = entry;
  const figures = entry.showsFigures ? site.company.figures : entry.figures;
  return (
    <>
      <PageHero route={route} {...hero} image={entry.image} foot={figures && <FigureRow figures={figures} />} />
      {entry.body && <Body entry={entry} body={entry.body} />}
      {story && <Story {...story} />}
      <ListSection of={timeline} as={Steps} claims={timeline && [timeline]} />
      {/* A timeline runs across the page, so the values after one take another form. */}
      {values && (
        <Section beside={!!timeline} tone={timeline ? "tint" : "dark"} head={values}>
          <PointGrid items={values.items} columns={timeline && 2} />
        </Section>
      )}
      <Team team={entry.team} />
      <ListSection of={highlights} as={PageCards} />
      <CallToAction route={route} title={t.contact.title()} secondary={entry.next && linkTo(site, entry.next.href)} />
    </>
  );
}
