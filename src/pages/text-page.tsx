import type { ReactElement } from "react";
import type { TextPage as Entry } from "../schema/resolved";
import { menuItem } from "../site/navigation";
import { langOf } from "../site/publication";
import { ArrowLink } from "../ui/arrow-link";
import { Band } from "../ui/band";
import { Picture } from "../ui/picture";
import { PointGrid } from "../ui/points";
import { Prose } from "../ui/prose";
import { SectionHead } from "../ui/section-head";
import { Steps } from "../ui/steps";
import { CallToAction } from "./parts/call-to-action";
import { Card } from "./parts/card";
import { FigureRow } from "./parts/figure-row";
import { LawNote } from "./parts/law-note";
import { PageHero } from "./parts/page-hero";
import { Contents, Reading } from "./parts/reading";
import { SampleMark } from "./parts/sample-mark";
import { Team } from "./parts/team";
import { Topic } from "./parts/topic";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

function Body({ entry }: { entry: Entry }): ReactElement | undefined {
  const { body, law } = entry;
  if (!body) return undefined;
  const text = (
    <>
      <Prose body={body} lang={langOf(entry)} />
      <LawNote law={law} />
    </>
  );
  if (body.headings.length < 3) return <Band>{text}</Band>;
  return <Reading aside={<Contents chapters={body.headings} lang={langOf(entry)} />}>{text}</Reading>;
}

function Story({ title, image, body }: NonNullable<Entry["story"]>): ReactElement {
  return (
    <Band>
      <div className="halves gap-y-8">
        <div className="grid content-start gap-8">
          <SectionHead title={title} />
          <Picture source={image} />
        </div>
        <Prose body={body} />
      </div>
    </Band>
  );
}

function Highlights({ items, ...head }: NonNullable<Entry["highlights"]>): ReactElement {
  const { site, t, to } = useSite();
  return (
    <Topic head={head}>
      <ul className="thirds">
        {items.map(({ href, text }) => {
          const page = site.routes.get(href)?.entry;
          const image = page && "image" in page ? page.image : undefined;
          const { label } = menuItem(site, href);
          return (
            <Card key={href} image={image} title={label} text={text}>
              <ArrowLink href={to(href)} subject={label} coversCard>
                {t.services.learnMore()}
              </ArrowLink>
            </Card>
          );
        })}
      </ul>
    </Topic>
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
      <Body entry={entry} />
      {story && <Story {...story} />}
      {timeline && (
        <Topic head={{ ...timeline, mark: <SampleMark of={[timeline]} /> }}>
          <Steps items={timeline.items} />
        </Topic>
      )}
      {/* Neighbouring sections differ in form, and a timeline already runs across the page. */}
      {values && (
        <Topic beside={!!timeline} tone={timeline ? "tint" : "dark"} head={values}>
          <PointGrid items={values.items} columns={timeline && 2} />
        </Topic>
      )}
      <Team team={entry.team} />
      {highlights && <Highlights {...highlights} />}
      <CallToAction route={route} title={t.contact.title()} other={entry.next && menuItem(site, entry.next.href)} />
    </>
  );
}
