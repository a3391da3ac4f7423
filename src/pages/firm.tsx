import type { ReactElement } from "react";
import { ArrowLink } from "../ui/arrow-link";
import { PointGrid } from "../ui/points";
import { Steps } from "../ui/steps";
import { CallToAction } from "./parts/call-to-action";
import { Card } from "./parts/card";
import { FigureRow } from "./parts/figure-row";
import { PageHero } from "./parts/page-hero";
import { SampleMark } from "./parts/sample-mark";
import { Topic } from "./parts/topic";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

export function FirmPage({ route }: PageProps<"firm">): ReactElement {
  const { site, t, to } = useSite();
  const { hero, figures, timeline, values, highlights } = route.entry;
  return (
    <>
      <PageHero route={route} {...hero} foot={<FigureRow figures={figures} />} />
      <Topic head={{ ...timeline, mark: <SampleMark of={[timeline]} /> }}>
        <Steps items={timeline.items} />
      </Topic>
      <Topic beside tone="tint" head={values}>
        <PointGrid items={values.items} columns={2} />
      </Topic>
      <Topic head={highlights}>
        <ul className="thirds">
          {highlights.items.map(({ href, text }) => {
            const offering = site.routes.get(href)?.entry;
            return (
              offering &&
              "image" in offering && (
                <Card key={href} image={offering.image} title={offering.title} text={text}>
                  <ArrowLink href={to(href)} subject={offering.title} coversCard>
                    {t.services.learnMore()}
                  </ArrowLink>
                </Card>
              )
            );
          })}
        </ul>
      </Topic>
      <CallToAction route={route} title={t.contact.title()} />
    </>
  );
}
