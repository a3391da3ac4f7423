import type { ReactElement } from "react";
import { languageDetails } from "../../i18n/languages";
import { Attribution } from "../../pages/parts/attribution";
import { useSite } from "../../pages/use-site";
import type { Speaker } from "../../schema/resolved";
import { langOf } from "../../site/publication";
import type { SectionProps } from "../components";
import { Frame } from "../frame";

const star = "l2.4 5.2 5.6.7-4.1 3.9 1 5.6-4.9-2.7-4.9 2.7 1-5.6-4.1-3.9 5.6-.7z";

/** An SVG path of stars in a row. */
const stars = (count: number): string =>
  Array.from({ length: count }, (_, index) => `M${9 + index * 20} 1${star}`).join("");

interface QuotationProps {
  of: Speaker;
  large?: boolean;
  /** Adds the industry and the project. */
  detailed?: boolean;
}

function Quotation({ of: speaker, large, detailed }: QuotationProps): ReactElement {
  const { t, language } = useSite();
  const { quote, rating, industry, project } = speaker;
  const ratingInWords = t.testimonials.rating({ stars: rating });
  const [open, close] = languageDetails[language].quotes;
  return (
    <figure className="flex h-full flex-col gap-5">
      <svg viewBox="0 0 98 18" role="img" aria-label={ratingInWords} className="h-4.5 w-24.5 text-accent">
        <path d={stars(5)} fill="none" stroke="currentColor" />
        <path d={stars(rating)} fill="currentColor" />
      </svg>
      <blockquote lang={langOf(speaker)} className={large ? "large-quote" : undefined}>
        <p>{open + quote + close}</p>
      </blockquote>
      {detailed && <p className="text-small font-bold text-accent">{`${industry} · ${project}`}</p>}
      <figcaption className="mt-auto">
        <Attribution {...speaker} />
      </figcaption>
    </figure>
  );
}

export function Quotes({ section }: SectionProps<"quotes">): ReactElement {
  return (
    <Frame of={section}>
      {section.style === "details" ? (
        <ul className="halves text-lead lg:gap-y-16">
          {section.items.map((speaker) => (
            <li key={speaker.id} className="border-t pt-8">
              <Quotation of={speaker} detailed />
            </li>
          ))}
        </ul>
      ) : (
        <ul
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a phone, and holds no link that could take focus
          tabIndex={0}
          aria-label={section.title}
          className="swipe-row swipe-panels grid gap-10 lg:grid-cols-3 lg:gap-y-14"
        >
          {section.items.map((speaker, index) => (
            <li key={speaker.id} className={index === 0 ? "lg:col-span-3" : "border-t pt-7 text-note"}>
              <Quotation of={speaker} large={index === 0} />
            </li>
          ))}
        </ul>
      )}
    </Frame>
  );
}
