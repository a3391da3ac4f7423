import type { ReactElement } from "react";
import type { SummaryOf } from "../site/outline";
import { langOf } from "../site/publication";
import { pathOf } from "../site/routes";
import { hyphenated } from "../ui/hyphenated";
import { PointGrid, RuledList, Steps } from "../ui/points";
import { FigureRow } from "./parts/figures";
import { ButtonLink } from "./parts/links";
import { PageHero } from "./parts/page-hero";
import { ListSection, Section } from "./parts/section";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

function Opening({ job }: { job: SummaryOf<"jobs"> }): ReactElement {
  const { site, t, to } = useSite();
  const [path, lang] = [pathOf("jobs", job), langOf(job)];
  const facts = [
    job.department,
    job.location,
    t.careers.types[job.type](),
    t.careers.years({ count: job.experienceYears }),
    job.closes && `${t.careers.closes()} ${site.formatted(job.closes)}`,
  ];
  const apply = { href: job.applyUrl ?? `${path}#contact`, label: t.careers.apply(), subject: job.title, lang };
  return (
    <li className="grid items-center gap-x-10 gap-y-3 border-t py-7 lg:grid-cols-[5fr_6fr_auto]">
      <div>
        <h3 lang={lang} className="text-item">
          <a href={to(path)} className="inline-block py-2.5">
            {hyphenated(job.title)}
          </a>
        </h3>
        <p className="caption">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <p lang={lang} className="text-note text-muted">
        {job.summary}
      </p>
      <ButtonLink {...apply} secondary className="justify-self-start text-note" />
    </li>
  );
}

export function CareersPage({ route }: PageProps<"careers">): ReactElement {
  const { site, t } = useSite();
  const { hero, figures, openings, benefits, culture, hiring } = route.entry;
  return (
    <>
      <PageHero route={route} {...hero} foot={figures && <FigureRow figures={figures} />} />
      <Section id="openings" head={openings} claims={site.jobs}>
        {site.jobs.length > 0 ? (
          <ul className="border-b">
            {site.jobs.map((job) => (
              <Opening key={job.id} job={job} />
            ))}
          </ul>
        ) : (
          <p className="text-lead">{t.careers.noOpenings()}</p>
        )}
      </Section>
      <ListSection of={benefits} as={PointGrid} tone="tint" />
      <ListSection of={culture} as={RuledList} beside />
      <ListSection of={hiring} as={Steps} tone="tint" />
    </>
  );
}
