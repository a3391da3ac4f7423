import type { ReactElement } from "react";
import { langOf } from "../site/publication";
import { Facts } from "../ui/facts";
import { Prose } from "../ui/prose";
import { CallToAction } from "./parts/call-to-action";
import { PageHero } from "./parts/page-hero";
import { Speaker } from "./parts/quotation";
import { Reading } from "./parts/reading";
import { SampleMark } from "./parts/sample-mark";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

export function InterviewPage({ route }: PageProps<"interview">): ReactElement {
  const { t } = useSite();
  const { entry, speaker } = route;
  const aside = (
    <>
      <Speaker testimonial={speaker} />
      <Facts
        stacked
        items={[
          { label: t.cases.industry(), value: speaker.industry },
          { label: t.testimonials.project(), value: speaker.project },
        ]}
      />
    </>
  );
  return (
    <>
      <PageHero route={route} title={entry.title} lead={entry.summary} image={entry.image}>
        <p>
          <SampleMark of={[speaker]} />
        </p>
      </PageHero>
      <Reading aside={aside}>
        <Prose body={entry.body} lang={langOf(speaker)} />
      </Reading>
      <CallToAction route={route} other={{ path: "/testimonials", label: t.testimonials.viewAll() }} />
    </>
  );
}
