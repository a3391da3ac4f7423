import type { ReactElement } from "react";
import { pathOf } from "../../site/routes";
import { ArrowLink } from "../../ui/arrow-link";
import { hyphenated } from "../../ui/hyphenated";
import { Picture } from "../../ui/picture";
import { PageLink } from "../parts/page-link";
import { Quotation } from "../parts/quotation";
import { SampleMark } from "../parts/sample-mark";
import { Topic } from "../parts/topic";
import { useSite } from "../use-site";

export function Cases(): ReactElement | null {
  const { site, t, to } = useSite();
  const cases = site.cases.slice(0, 3);
  if (!site.pages.home.cases || cases.length === 0) return null;
  const head = { eyebrow: t.nav.cases(), ...site.pages.home.cases, mark: <SampleMark of={cases} /> };
  return (
    <Topic id="cases" head={head} action={<PageLink href="/cases">{t.cases.viewAll()}</PageLink>}>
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
              <ArrowLink href={to(pathOf("cases", study))} subject={study.title} coversCard>
                {t.cases.readMore()}
              </ArrowLink>
            </div>
          </li>
        ))}
      </ul>
    </Topic>
  );
}

export function Testimonials(): ReactElement | null {
  const { site, t } = useSite();
  const shown = site.testimonials.slice(0, 4);
  if (!site.pages.home.testimonials || shown.length === 0) return null;
  const head = {
    eyebrow: site.pages.testimonials?.title ?? t.nav.testimonials(),
    ...site.pages.home.testimonials,
    mark: <SampleMark of={shown} />,
  };
  return (
    <Topic
      id="testimonials"
      tone="tint"
      head={head}
      action={<PageLink href="/testimonials">{t.testimonials.viewAll()}</PageLink>}
    >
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
    </Topic>
  );
}
