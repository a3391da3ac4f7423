import type { ReactElement } from "react";
import type { SummaryOf } from "../site/outline";
import { pathOf } from "../site/routes";
import { Band } from "../ui/band";
import { Facts } from "../ui/facts";
import { hyphenated } from "../ui/hyphenated";
import { Icon } from "../ui/icon";
import { Picture } from "../ui/picture";
import { Tags } from "../ui/tags";
import { CallToAction } from "./parts/call-to-action";
import { ArrowLink } from "./parts/links";
import { PageHero } from "./parts/page-hero";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

function CaseCard({ study, index }: { study: SummaryOf<"cases">; index: number }): ReactElement {
  const { t } = useSite();
  const [pictureSide, textSide] =
    index % 2 === 0 ? ["lg:col-start-1", "lg:col-start-2"] : ["lg:col-start-2", "lg:col-start-1"];
  const results = (
    <ul className="mt-1 grid grid-cols-2 gap-x-6 gap-y-3">
      {study.results.map(({ value, label }) => (
        <li key={label} className="caption font-normal">
          <strong className="block text-subheading tracking-subheading text-ink">{value}</strong>
          {hyphenated(label)}
        </li>
      ))}
    </ul>
  );
  const facts = [
    { label: t.cases.challenge(), value: study.challenge },
    { label: t.cases.solution(), value: study.solution },
    { label: t.cases.results(), value: results },
  ];
  return (
    <li className="halves gap-y-5 lg:grid-rows-[auto_1fr]">
      <div className={pictureSide}>
        <Picture source={study.image} eager={index === 0} />
      </div>
      <div className={`grid content-start gap-4 text-note lg:row-span-2 lg:row-start-1 ${textSide}`}>
        <p className="flex gap-2.5 font-bold text-accent">
          <Icon svg={study.icon} className="text-[1.375rem]" />
          <span>{`${study.industry} · ${study.client}`}</span>
        </p>
        <h2 className="text-subheading">{hyphenated(study.title)}</h2>
        <Facts stacked items={facts} />
        <p>
          <ArrowLink href={pathOf("cases", study)} label={t.services.learnMore()} subject={study.title} />
        </p>
      </div>
      <div className={pictureSide}>
        <Tags items={study.technologies} />
      </div>
    </li>
  );
}

export function CasesPage({ route }: PageProps<"cases">): ReactElement {
  const { site, t } = useSite();
  return (
    <>
      <PageHero route={route} {...route.entry.hero} claims={site.cases} />
      <Band>
        <ul className="grid gap-16 lg:gap-24">
          {site.cases.map((study, index) => (
            <CaseCard key={study.id} study={study} index={index} />
          ))}
        </ul>
      </Band>
      <CallToAction route={route} label={t.cases.startConversation()} />
    </>
  );
}
