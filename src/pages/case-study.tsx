import undo2Icon from "virtual:icon/lucide/undo-2";
import type { ReactElement } from "react";
import { pathOf } from "../site/routes";
import { Band } from "../ui/band";
import { Facts } from "../ui/facts";
import { NumberedList } from "../ui/points";
import { Prose } from "../ui/prose";
import { Subhead } from "../ui/section-head";
import { Tags } from "../ui/tags";
import { CallToAction } from "./parts/call-to-action";
import { Figures } from "./parts/figures";
import { LinkList } from "./parts/link-list";
import { LinkIfPageExists } from "./parts/links";
import { PageHero } from "./parts/page-hero";
import { SampleMark } from "./parts/sample-mark";
import { ListSection, Section } from "./parts/section";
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
    { label: t.cases.budget(), value: budget && t.cases.millions({ amount: site.formatted(budget) }) },
  ];
  const offerings = (["services", "solutions"] as const).flatMap((collection) =>
    site[collection]
      .filter(({ id }) => study.offerings.includes(id))
      .map((offering) => ({ href: pathOf(collection, offering) })),
  );
  const teamNote = site.pages.cases?.teamNote;
  const moreCases = { href: "/cases", label: t.cases.more() };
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
          <LinkIfPageExists href="/cases" label={t.cases.back()} icon={undo2Icon} />
          <SampleMark of={[study]} />
        </p>
      </PageHero>
      <Section beside head={study.problem}>
        <Prose body={study.problem.body} />
      </Section>
      <ListSection of={study.decisions} as={NumberedList} beside />
      <Section tone="dark" head={{ title: t.cases.results() }} claims={[study]}>
        <Figures items={study.results} />
      </Section>
      <Section beside head={study.outcome}>
        <Prose body={study.outcome.body} />
      </Section>
      <Band layout="split">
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
      </Band>
      <CallToAction route={route} label={t.cases.startProject()} secondary={moreCases} />
    </>
  );
}
