import type { ReactElement, ReactNode } from "react";
import type { Picture as Source } from "../../schema/resolved";
import type { Link } from "../../site/navigation";
import { Picture } from "../../ui/picture";
import { ItemTitle } from "../../ui/section-head";
import { CardLink } from "./links";

interface CardProps {
  image: Source | undefined;
  /** For a card on the first screen. */
  eager?: boolean;
  /** A small line above the title. */
  label?: string;
  title: string;
  text: string;
  /** Of the title and the text, when it is not the page's. */
  lang?: string;
  /** Where a click on the card leads. */
  link?: Link;
  /** Goes before the link. Both line up along the foot of a row of cards. */
  children?: ReactNode;
}

export function Card({ image, eager, label, title, text, lang, link, children }: CardProps): ReactElement {
  return (
    <li className="relative flex flex-col">
      {image && <Picture source={image} eager={eager} />}
      <div className="mt-5">
        {label && <p className="caption mb-1.5">{label}</p>}
        <ItemTitle lang={lang}>{title}</ItemTitle>
        <p lang={lang} className="mt-2 text-note text-muted">
          {text}
        </p>
      </div>
      {(children || link) && (
        <div className="mt-auto flex flex-wrap gap-x-7 pt-2">
          {children}
          {link && <CardLink {...link} subject={title} />}
        </div>
      )}
    </li>
  );
}
