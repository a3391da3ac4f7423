import type { ReactElement } from "react";
import { langOf } from "../site/publication";
import { pathOf } from "../site/routes";
import { hyphenated } from "../ui/hyphenated";
import { PointGrid, RuledList, Steps } from "../ui/points";
import { FigureRow } from "./parts/figures";
import { PageHero } from "./parts/page-hero";
import { ListSection, Section } from "./parts/section";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

function Openings(): ReactElement {
  const { site, t, to } = useSite();
  if (site.jobs.length === 0) return <p className="text-lead">{t.careers.noOpenings()}</p>;
  return (
    <ul className="border-b">
      {site.jobs.map((job) => (
        <li key={job.id} className="grid items-center gap-x-10 gap-y-3 border-t py-7 lg:grid-cols-[5fr_6fr_auto]">
          <div>
            <h3 lang={langOf(job)} className="text-item">
              <a href={to(pathOf("jobs", job))} className="inline-block py-2.5">
                {hyphenated(job.title)}
              </a>
            </h3>
            <p className="caption">
              {[
                job.department,
                job.location,
                t.careers.types[job.type](),
                t.careers.years({ count: job.experienceYears }),
                ...(job.closes ? [`${t.careers.closes()} ${site.formatted(job.closes)}`] : []),
              ].join(" · ")}
            </p>
          </div>
          <p lang={langOf(job)} className="text-note text-muted">
            {job.summary}
          </p>
          <a
            href={job.applyUrl ?? to(`${pathOf("jobs", job)}#contact`)}
            className="button-secondary justify-self-start text-note"
          >
            {t.careers.apply()}
            <span lang={langOf(job)} className="sr-only">{`: ${job.title}`}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

export function CareersPage({ route }: PageProps<"careers">): ReactElement {
  const { site } = useSite();
  const { hero, figures, openings, benefits, culture, hiring } = route.entry;
  return (
    <>
      <PageHero route={route} {...hero} foot={figures && <FigureRow figures={figures} />} />
      <Section id="openings" head={openings} claims={site.jobs}>
        <Openings />
      </Section>
      <ListSection of={benefits} as={PointGrid} tone="tint" />
      <ListSection of={culture} as={RuledList} beside />
      <ListSection of={hiring} as={Steps} tone="tint" />
    </>
  );
}
