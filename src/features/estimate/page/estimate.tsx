import type { ReactElement } from "react";
import { dictionaryIn } from "../../../i18n/dictionaries";
import { languageDetails } from "../../../i18n/languages";
import { Island } from "../../../pages/parts/island";
import { LinkList } from "../../../pages/parts/link-list";
import { PageHero } from "../../../pages/parts/page-hero";
import { PrintHeading } from "../../../pages/parts/print-heading";
import { useSite } from "../../../pages/use-site";
import type { PageProps } from "../../../pages/visit";
import { contactPath } from "../../../site/paths";
import { Band } from "../../../ui/band";
import { Subhead } from "../../../ui/section-head";
import { Estimator } from "../island/estimator";
import type { EstimatorProps } from "../island/props";
import { readScope } from "../rules/scope";

export function EstimatePage({ route, query }: PageProps<"estimate">): ReactElement {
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
