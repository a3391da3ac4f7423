import undo2Icon from "virtual:icon/lucide/undo-2";
import type { ReactElement } from "react";
import { pathOf } from "../site/routes";
import { Band } from "../ui/band";
import { Facts } from "../ui/facts";
import { Figures } from "../ui/figures";
import { NumberedList } from "../ui/points";
import { Prose } from "../ui/prose";
import { Subhead } from "../ui/section-head";
import { Tags } from "../ui/tags";
import { CallToAction } from "./parts/call-to-action";
import { LinkList } from "./parts/link-list";
import { PageHero } from "./parts/page-hero";
import { PageLink } from "./parts/page-link";
import { SampleMark } from "./parts/sample-mark";
import { Topic } from "./parts/topic";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

export function CaseStudyPage({ route }: PageProps<"case">): ReactElement {
  const { site, t } = useSite();
  const study = route.entry;
  const budget = study.budgetMillionUsd;
  const facts = [
    { label: t.cases.client(), value: study.client },
    { label: t.cases.industry(), value: study.industry },
    { label: t.cases.duration(), value: t.cases.months({ count: study.months }) },
    { label: t.cases.teamSize(), value: t.cases.people({ count: study.teamSize }) },
    ...(budget ? [{ label: t.cases.budget(), value: t.cases.millions({ amount: site.formatted(budget) }) }] : []),
  ];
  const offerings = (["services", "solutions"] as const).flatMap((collection) =>
    site[collection]
      .filter(({ id }) => study.offerings.includes(id))
      .map((offering) => ({ href: pathOf(collection, offering) })),
  );
  const teamNote = site.pages.cases?.teamNote;
  const foot = (
    <>
      <Facts items={facts} />
      {teamNote && <p className="caption mt-6">{teamNote}</p>}
    </>
  );
  return (
    <>
      <PageHero route={route} title={study.title} lead={study.summary} image={study.image} foot={foot}>
        <p className="actions gap-x-6">
          <PageLink href="/cases" icon={undo2Icon}>
            {t.cases.back()}
          </PageLink>
          <SampleMark of={[study]} />
        </p>
      </PageHero>
      <Topic beside head={study.problem}>
        <Prose body={study.problem.body} />
      </Topic>
      <Topic beside head={study.decisions}>
        <NumberedList items={study.decisions.items} />
      </Topic>
      <Topic tone="dark" head={{ title: t.cases.results(), mark: <SampleMark of={[study]} /> }}>
        <Figures items={study.results} />
      </Topic>
      <Topic beside head={study.outcome}>
        <Prose body={study.outcome.body} />
      </Topic>
      <Band>
        <div className="split">
          <div>
            <Subhead>{t.services.technologies()}</Subhead>
            <Tags items={study.technologies} />
          </div>
          {offerings.length > 0 && (
            <div>
              <Subhead>{t.cases.offerings()}</Subhead>
              <LinkList items={offerings} />
            </div>
          )}
        </div>
      </Band>
      <CallToAction route={route} label={t.cases.startProject()} other={{ path: "/cases", label: t.cases.more() }} />
    </>
  );
}
