import type { ReactElement } from "react";
import { languageDetails } from "../../i18n/languages";
import type { TestimonialSummary } from "../../site/outline";
import { langOf } from "../../site/publication";
import { Avatar } from "../../ui/avatar";
import { useSite } from "../use-site";

const star = "l2.4 5.2 5.6.7-4.1 3.9 1 5.6-4.9-2.7-4.9 2.7 1-5.6-4.1-3.9 5.6-.7z";

/** An SVG path of stars in a row. */
const stars = (count: number): string =>
  Array.from({ length: count }, (_, index) => `M${9 + index * 20} 1${star}`).join("");

export function Speaker({ name, role, company, portrait }: TestimonialSummary): ReactElement {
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
  const ratingInWords = t.testimonials.rating({ stars: rating });
  const [open, close] = languageDetails[language].quotes;
  return (
    <figure className="flex h-full flex-col gap-5">
      <svg viewBox="0 0 98 18" role="img" aria-label={ratingInWords} className="h-4.5 w-24.5 text-accent">
        <path d={stars(5)} fill="none" stroke="currentColor" />
        <path d={stars(rating)} fill="currentColor" />
      </svg>
      <blockquote lang={langOf(testimonial)} className={large ? "large-quote" : undefined}>
        <p>{open + quote + close}</p>
      </blockquote>
      {detailed && <p className="text-small font-bold text-accent">{`${industry} · ${project}`}</p>}
      <figcaption className="mt-auto">
        <Speaker {...testimonial} />
      </figcaption>
    </figure>
  );
}
