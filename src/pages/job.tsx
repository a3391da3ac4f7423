import type { ReactElement } from "react";
import { langOf } from "../site/publication";
import { Band } from "../ui/band";
import { Facts } from "../ui/facts";
import { Prose } from "../ui/prose";
import type { PageProps } from "./page-context";
import { EnquiryBlock } from "./parts/enquiry";
import { ButtonLink } from "./parts/links";
import { PageHero } from "./parts/page-hero";
import { SampleMark } from "./parts/sample-mark";
import { TitledList } from "./parts/titled-list";
import { useSite } from "./use-site";

export function JobPage({ route }: PageProps<"job">): ReactElement {
  const { site, t } = useSite();
  const job = route.entry;
  const isClosed = site.hasPassed(job.closesAt);
  const facts = [
    { label: t.careers.department(), value: job.department },
    { label: t.careers.location(), value: job.location },
    { label: t.careers.type(), value: t.careers.types[job.type]() },
    { label: t.careers.experience(), value: t.careers.years({ count: job.experienceYears }) },
    { label: isClosed ? t.careers.closedOn() : t.careers.closes(), value: job.closes && site.formatted(job.closes) },
  ];
  const action = isClosed
    ? site.routes.has("/careers") && { href: "/careers", label: t.careers.viewOpen() }
    : { href: job.applyUrl ?? "#contact", label: job.applyUrl ? t.careers.applyElsewhere() : t.careers.apply() };
  const button = action && <ButtonLink {...action} />;
  const hasForm = !isClosed && !job.applyUrl;
  const { title, text } = site.hiring.apply ?? { title: t.careers.apply(), text: "" };
  return (
    <>
      <PageHero route={route} title={job.title} lead={job.summary} foot={<Facts items={facts} />}>
        <p className="actions gap-x-6">
          {button}
          <SampleMark evidence={job.evidence} />
        </p>
      </PageHero>
      <Band>
        <div className="with-aside">
          <Prose body={job.description} lang={langOf(job)} />
          <TitledList title={t.careers.requirements()} items={job.requirements} lang={langOf(job)} />
        </div>
        {!hasForm && (
          <p id="contact" className="actions mt-12">
            {button}
          </p>
        )}
      </Band>
      {hasForm && (
        <Band id="contact" tone="tint">
          <EnquiryBlock title={title} lead={text} topic={job.id} sourcePage={route.path} />
        </Band>
      )}
    </>
  );
}
