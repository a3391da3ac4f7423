import circlePlayIcon from "virtual:icon/lucide/circle-play";
import type { ReactElement } from "react";
import { pathOf } from "../site/routes";
import { ArrowLink } from "../ui/arrow-link";
import { Band } from "../ui/band";
import { CallToAction } from "./parts/call-to-action";
import { Card } from "./parts/card";
import { FigureRow } from "./parts/figure-row";
import { PageHero } from "./parts/page-hero";
import { Quotation } from "./parts/quotation";
import { SampleMark } from "./parts/sample-mark";
import { Topic } from "./parts/topic";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

export function TestimonialsPage({ route }: PageProps<"testimonials">): ReactElement {
  const { site, t, to } = useSite();
  const { hero, interviews, figures } = route.entry;
  const interviewed = site.testimonials.flatMap(({ interview, ...speaker }) =>
    interview ? [{ ...speaker, interview }] : [],
  );
  return (
    <>
      <PageHero route={route} {...hero}>
        <p>
          <SampleMark of={site.testimonials} />
        </p>
      </PageHero>
      <Band>
        <ul className="halves text-lead lg:gap-y-16">
          {site.testimonials.map((testimonial) => (
            <li key={testimonial.id} className="border-t pt-8">
              <Quotation testimonial={testimonial} detailed />
            </li>
          ))}
        </ul>
      </Band>
      {interviewed.length > 0 && (
        <Topic
          tone="dark"
          head={{ title: t.testimonials.interviews(), ...interviews, mark: <SampleMark of={interviewed} /> }}
        >
          <ul className="thirds">
            {interviewed.map(({ id, company, interview: { image, title, summary, video } }) => (
              <Card key={id} image={image} label={company} title={title} text={summary}>
                {video && (
                  <ArrowLink href={video} subject={title} icon={circlePlayIcon} coversCard>
                    {t.testimonials.watch()}
                  </ArrowLink>
                )}
                <span className={video ? "relative" : undefined}>
                  <ArrowLink href={to(pathOf("testimonials", { id }))} subject={title} coversCard={!video}>
                    {t.testimonials.readInterview()}
                  </ArrowLink>
                </span>
              </Card>
            ))}
          </ul>
        </Topic>
      )}
      {figures && (
        <Band>
          <FigureRow figures={figures} />
        </Band>
      )}
      <CallToAction route={route} />
    </>
  );
}
