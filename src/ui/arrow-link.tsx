import arrowRightIcon from "virtual:icon/lucide/arrow-right";
import type { ReactElement } from "react";
import { Icon } from "./icon";

interface ArrowLinkProps {
  href: string;
  /** What the link is about, for a screen reader that meets it alone. */
  subject?: string;
  /** The subject's language, where it is not the page's. */
  lang?: string;
  /** Makes the whole card around the link its target. */
  coversCard?: boolean;
  icon?: string;
  children: string;
}

export function ArrowLink({
  href,
  subject,
  lang,
  coversCard,
  icon = arrowRightIcon,
  children,
}: ArrowLinkProps): ReactElement {
  return (
    <a href={href} className={coversCard ? "arrow-link card-link" : "arrow-link"}>
      {children}
      {subject && <span lang={lang} className="sr-only">{`: ${subject}`}</span>}
      <Icon svg={icon} className="nudge" />
    </a>
  );
}
