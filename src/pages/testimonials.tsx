import circlePlayIcon from "virtual:icon/lucide/circle-play";
import type { ReactElement } from "react";
import { pathOf } from "../site/routes";
import { Band } from "../ui/band";
import { CallToAction } from "./parts/call-to-action";
import { Card } from "./parts/card";
import { FigureRow } from "./parts/figures";
import { ArrowLink, CardLink } from "./parts/links";
import { PageHero } from "./parts/page-hero";
import { Quotation } from "./parts/quotation";
import { Section } from "./parts/section";
import { useSite } from "./use-site";
import type { PageProps } from "./visit";

export function TestimonialsPage({ route }: PageProps<"testimonials">): ReactElement {
  const { site, t } = useSite();
  const { hero, interviews, figures } = route.entry;
  const interviewed = site.testimonials.flatMap(({ interview, ...speaker }) =>
    interview ? [{ ...speaker, interview }] : [],
  );
  return (
    <>
      <PageHero route={route} {...hero} claims={site.testimonials} />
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
        <Section tone="dark" head={interviews ?? { title: t.testimonials.interviews() }} claims={interviewed}>
          <ul className="thirds">
            {interviewed.map(({ id, company, interview: { image, title, summary, video } }) => (
              <Card key={id} image={image} label={company} title={title} text={summary}>
                {video && (
                  <CardLink href={video} label={t.testimonials.watch()} subject={title} icon={circlePlayIcon} />
                )}
                <ArrowLink
                  href={pathOf("testimonials", { id })}
                  label={t.testimonials.readInterview()}
                  subject={title}
                  className={video ? "relative" : "card-link"}
                />
              </Card>
            ))}
          </ul>
        </Section>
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
