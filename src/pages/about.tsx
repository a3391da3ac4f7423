import type { ReactElement } from "react";
import { menuOf } from "../site/navigation";
import { Avatar } from "../ui/avatar";
import { Band } from "../ui/band";
import { Picture } from "../ui/picture";
import { PointGrid } from "../ui/points";
import { Prose } from "../ui/prose";
import { ItemTitle, SectionHead } from "../ui/section-head";
import { CallToAction } from "./parts/call-to-action";
import { FigureRow } from "./parts/figure-row";
import { PageHero } from "./parts/page-hero";
import { SampleMark } from "./parts/sample-mark";
import { Topic } from "./parts/topic";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

export function AboutPage({ route }: PageProps<"about">): ReactElement {
  const { site, t } = useSite();
  const { hero, story, values, leaders } = route.entry;
  return (
    <>
      <PageHero route={route} {...hero} foot={<FigureRow figures={site.company.figures} />} />
      <Band>
        <div className="halves gap-y-8">
          <div className="grid content-start gap-8">
            <SectionHead title={story.title} />
            <Picture source={story.image} />
          </div>
          <Prose body={story.body} />
        </div>
      </Band>
      <Topic tone="dark" head={values}>
        <PointGrid items={values.items} />
      </Topic>
      <Topic head={{ ...leaders, mark: <SampleMark of={leaders.items} /> }}>
        <ul className="thirds">
          {leaders.items.map(({ name, role, bio, portrait }) => (
            <li key={name} className="grid content-start gap-1">
              <div className="mb-4">
                <Avatar name={name} portrait={portrait} large />
              </div>
              <ItemTitle>{name}</ItemTitle>
              <p className="text-note font-bold text-accent">{role}</p>
              <p className="mt-2 pr-4 text-note text-muted">{bio}</p>
            </li>
          ))}
        </ul>
      </Topic>
      <CallToAction route={route} title={t.contact.title()} other={menuOf(site, "firm")[0]} />
    </>
  );
}
