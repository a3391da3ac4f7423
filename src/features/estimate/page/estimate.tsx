import type { ReactElement } from "react";
import { dictionaryIn } from "../../../i18n/dictionaries";
import { languageDetails } from "../../../i18n/languages";
import type { Feature } from "../../../pages/feature";
import type { PageProps } from "../../../pages/page-context";
import { Island } from "../../../pages/parts/island";
import { LinkList } from "../../../pages/parts/link-list";
import { PageHero } from "../../../pages/parts/page-hero";
import { PrintHeading } from "../../../pages/parts/print-heading";
import { type PageTools, useSite } from "../../../pages/use-site";
import { absoluteUrl, contactPath } from "../../../site/paths";
import { Band } from "../../../ui/band";
import { Subhead } from "../../../ui/section-head";
import { Estimator } from "../island/estimator";
import type { EstimatorProps } from "../island/props";
import { estimateOf, formatRange } from "../rules/estimate";
import { readScope, scopeQuery } from "../rules/scope";

function EstimatePage({ route, query }: PageProps<"estimate">): ReactElement {
  const { site, language, t, to } = useSite();
  const { hero, next, ...page } = route.entry;
  const { dayRate, origin } = site.company;
  const words = t.estimate;
  const hasEvidence = page.evidence && (!dayRate || dayRate.evidence);
  const props: EstimatorProps = {
    scope: readScope(query),
    page,
    dayRate: dayRate?.kroner,
    sample: hasEvidence ? undefined : { label: t.common.sample(), meaning: t.common.sampleMeaning() },
    locale: languageDetails[language].locale,
    links: { origin, estimate: to(route.path), enquiry: to(contactPath({ topic: page.topic, from: route.path })) },
    labels: {
      ...dictionaryIn(language).estimate,
      timeRule: words.timeRule(page),
      priceRule: dayRate ? words.priceRule({ rate: site.formatted(dayRate.kroner) }) : "",
    },
  };
  return (
    <>
      <div className="print:hidden">
        <PageHero route={route} {...hero} />
      </div>
      <PrintHeading>{words.sheetTitle()}</PrintHeading>
      <Island name="estimator" component={Estimator} props={props} />
      {next && (
        <Band screenOnly>
          <Subhead>{next.title}</Subhead>
          <LinkList items={next.items} />
        </Band>
      )}
    </>
  );
}

/** The estimate that a URL describes, as text to attach to an enquiry. */
function estimateAsText(query: URLSearchParams, { site, t, format }: PageTools): string | undefined {
  const page = site.page("estimate");
  const scope = readScope(query);
  const estimate = estimateOf(scope, page, site.company.dayRate?.kroner);
  if (!estimate) return undefined;
  const words = t.estimate;
  const lines = estimate.lines.map(({ target, size }) => {
    const { title, sizes } = page.targets[target];
    return `- ${title}. ${words.size()}: ${words[size]()}. ${sizes[size].text}`;
  });
  return [
    words.enquiryOpening(),
    ...lines,
    "",
    `${words.testerDays()}: ${formatRange(estimate.days)}`,
    ...(estimate.kroner ? [`${words.price()}: ${formatRange(estimate.kroner, format.number)}`] : []),
    absoluteUrl(site.company, `/estimate?${scopeQuery(scope)}`, site.language),
  ].join("\n");
}

export const feature: Feature = { Page: EstimatePage, attachment: estimateAsText };
