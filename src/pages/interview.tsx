import type { ReactElement } from "react";
import { langOf } from "../site/publication";
import { Facts } from "../ui/facts";
import { Prose } from "../ui/prose";
import type { PageProps } from "./page-context";
import { Attribution } from "./parts/attribution";
import { CallToAction } from "./parts/call-to-action";
import { LongText } from "./parts/long-text";
import { PageHero } from "./parts/page-hero";
import { useSite } from "./use-site";

export function InterviewPage({ route }: PageProps<"interview">): ReactElement {
  const { t } = useSite();
  const { entry, speaker } = route;
  const facts = [
    { label: t.cases.industry(), value: speaker.industry },
    { label: t.testimonials.project(), value: speaker.project },
  ];
  const aside = (
    <>
      <Attribution {...speaker} />
      <Facts stacked items={facts} />
    </>
  );
  return (
    <>
      <PageHero
        route={route}
        title={entry.title}
        lead={entry.summary}
        image={entry.image}
        evidence={speaker.evidence}
      />
      <LongText aside={aside}>
        <Prose body={entry.body} lang={langOf(speaker)} />
      </LongText>
      <CallToAction route={route} secondary={{ href: "/testimonials", label: t.testimonials.viewAll() }} />
    </>
  );
}
