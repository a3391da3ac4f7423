import type { ReactElement } from "react";
import { pathOf } from "../../site/routes";
import { hyphenated } from "../../ui/hyphenated";
import { Picture } from "../../ui/picture";
import type { Heading } from "../../ui/section-head";
import { CardLink, LinkIfPageExists } from "../parts/links";
import { Quotation } from "../parts/quotation";
import { Section } from "../parts/section";
import { useSite } from "../use-site";

export function Cases(head: Heading): ReactElement {
  const { site, t } = useSite();
  const cases = site.cases.slice(0, 3);
  const viewAll = <LinkIfPageExists href="/cases" label={t.cases.viewAll()} />;
  return (
    <Section id="cases" head={{ eyebrow: t.nav.cases(), ...head }} claims={cases} action={viewAll}>
      <ul className="swipe-row grid gap-x-12 gap-y-10 lg:grid-cols-2">
        {cases.map((study, index) => (
          <li
            key={study.id}
            className={`relative grid content-start gap-x-6 gap-y-4 sm:gap-y-5 ${index === 0 ? "lg:row-span-2" : "sm:grid-cols-[2fr_3fr] sm:border-t sm:pt-6"}`}
          >
            <Picture source={study.image} />
            <div className="grid content-start justify-items-start gap-2">
              <p className="caption">{`${study.industry} · ${t.cases.months({ count: study.months })}`}</p>
              <h3 className={index === 0 ? "text-item sm:text-subheading" : "text-item"}>{hyphenated(study.title)}</h3>
              <p className="text-note text-muted">{study.summary}</p>
              <CardLink href={pathOf("cases", study)} label={t.cases.readMore()} subject={study.title} />
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Testimonials(head: Heading): ReactElement {
  const { site, t } = useSite();
  const shown = site.testimonials.slice(0, 4);
  const eyebrow = site.pages.testimonials?.title ?? t.nav.testimonials();
  const viewAll = <LinkIfPageExists href="/testimonials" label={t.testimonials.viewAll()} />;
  return (
    <Section id="testimonials" tone="tint" head={{ eyebrow, ...head }} claims={shown} action={viewAll}>
      <ul
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a phone, and holds no link that could take focus
        tabIndex={0}
        aria-label={head.title}
        className="swipe-row swipe-panels grid gap-10 lg:grid-cols-3 lg:gap-y-14"
      >
        {shown.map((testimonial, index) => (
          <li key={testimonial.id} className={index === 0 ? "lg:col-span-3" : "border-t pt-7 text-note"}>
            <Quotation testimonial={testimonial} large={index === 0} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
