import type { ReactElement, ReactNode } from "react";
import { ArrowLink, ButtonLink } from "../../pages/parts/links";
import { useSite } from "../../pages/use-site";
import { contactPath } from "../../site/paths";
import { Checklist } from "../../ui/checklist";
import { DescriptionList, Facts } from "../../ui/facts";
import { hyphenated } from "../../ui/hyphenated";
import { Icon } from "../../ui/icon";
import { Picture } from "../../ui/picture";
import { Tags } from "../../ui/tags";
import type { CaseCard, ServiceCard } from "./resolve";

function Detail({ title, wide, children }: { title: string; wide?: boolean; children: ReactNode }): ReactElement {
  return (
    <div className={wide ? "sm:col-span-2" : undefined}>
      <h4 className="eyebrow mb-4">{title}</h4>
      {children}
    </div>
  );
}

export function ServiceDetails({ services, from }: { services: ServiceCard[]; from: string }): ReactElement {
  const { t } = useSite();
  const situationClasses = { list: "grid gap-4", label: "font-bold", value: "text-muted" };
  return (
    <ul className="grid gap-12 lg:gap-20">
      {services.map(({ id, href, icon, title, subtitle, summary, covers, useCases, technologies }) => (
        <li key={id} id={id} className="split border-t border-edge pt-12 first:border-0 first:pt-0 lg:pt-20">
          <div className="grid content-start gap-6">
            <Icon svg={icon} className="text-[2.25rem] text-accent" />
            <h3 className="text-[clamp(1.75rem,1rem+1.8vw,2.5rem)] leading-[1.1] tracking-heading">
              {hyphenated(title)}
            </h3>
            {subtitle && <p className="text-muted">{subtitle}</p>}
            <p className="actions gap-x-6">
              <ButtonLink href={contactPath({ topic: id, from })} label={t.services.discuss()} />
              <ArrowLink href={href} label={t.services.detailedPage()} subject={title} />
            </p>
          </div>
          <div className="grid gap-x-10 gap-y-9 text-note sm:grid-cols-2">
            {!covers && !useCases && <p className="text-lead sm:col-span-2">{summary}</p>}
            {covers && (
              <Detail title={t.services.capabilities()}>
                <Checklist items={covers} />
              </Detail>
            )}
            {useCases && (
              <Detail title={t.services.situations()}>
                <DescriptionList
                  items={useCases.map(({ title, text }) => ({ label: title, value: text }))}
                  classes={situationClasses}
                />
              </Detail>
            )}
            {technologies && (
              <Detail title={t.services.technologies()} wide>
                <Tags items={technologies} />
              </Detail>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}

function CaseRow({ study, index }: { study: CaseCard; index: number }): ReactElement {
  const { t } = useSite();
  const [pictureSide, textSide] =
    index % 2 === 0 ? ["lg:col-start-1", "lg:col-start-2"] : ["lg:col-start-2", "lg:col-start-1"];
  const results = study.results && (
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
        <h3 className="text-subheading tracking-heading">{hyphenated(study.title)}</h3>
        <Facts stacked items={facts} />
        <p>
          <ArrowLink href={study.href} label={t.services.learnMore()} subject={study.title} />
        </p>
      </div>
      <div className={pictureSide}>{study.technologies && <Tags items={study.technologies} />}</div>
    </li>
  );
}

export function CaseDetails({ cases }: { cases: CaseCard[] }): ReactElement {
  return (
    <ul className="grid gap-16 lg:gap-24">
      {cases.map((study, index) => (
        <CaseRow key={study.id} study={study} index={index} />
      ))}
    </ul>
  );
}
