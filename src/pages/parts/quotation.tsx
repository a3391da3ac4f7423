import type { ReactElement } from "react";
import type { TestimonialSummary } from "../../site/outline";
import { langOf } from "../../site/publication";
import { Avatar } from "../../ui/avatar";
import { Stars } from "../../ui/stars";
import { useSite } from "../use-site";

export function Speaker({
  testimonial: { name, role, company, portrait },
}: {
  testimonial: TestimonialSummary;
}): ReactElement {
  return (
    <span className="flex items-center gap-4">
      <Avatar name={name} portrait={portrait} />
      <span className="caption">
        <span className="block font-bold text-ink">{name}</span>
        <span className="block">{role}</span>
        {company}
      </span>
    </span>
  );
}

interface QuotationProps {
  testimonial: TestimonialSummary;
  large?: boolean;
  /** Adds the industry and the project. */
  detailed?: boolean;
}

export function Quotation({ testimonial, large, detailed }: QuotationProps): ReactElement {
  const { t, language } = useSite();
  const { quote, rating, industry, project } = testimonial;
  return (
    <figure className="flex h-full flex-col gap-5">
      <Stars rating={rating} label={t.testimonials.rating({ stars: rating })} />
      <blockquote lang={langOf(testimonial)} className={large ? "large-quote" : undefined}>
        <p>{language === "no" ? `«${quote}»` : `“${quote}”`}</p>
      </blockquote>
      {detailed && <p className="text-small font-bold text-accent">{`${industry} · ${project}`}</p>}
      <figcaption className="mt-auto">
        <Speaker testimonial={testimonial} />
      </figcaption>
    </figure>
  );
}
