import arrowRightIcon from "virtual:icon/lucide/arrow-right";
import type { ReactElement } from "react";
import type { Link } from "../../site/navigation";
import { Icon } from "../../ui/icon";
import { useSite } from "../use-site";

// Each of these takes a path without a language, and links to it in the page's language.

interface ButtonLinkProps extends Link {
  secondary?: boolean;
  className?: string;
}

export function ButtonLink({ href, label, secondary, className }: ButtonLinkProps): ReactElement {
  const look = secondary ? "button-secondary" : "button-primary";
  return (
    <a href={useSite().to(href)} className={className ? `${look} ${className}` : look}>
      {label}
    </a>
  );
}

interface ArrowLinkProps extends Link {
  /** What a label such as "Read more" is about, for screen readers. */
  subject?: string;
  /** Of the subject, when it is not the page's. */
  lang?: string;
  icon?: string;
  className?: string;
}

export function ArrowLink({ href, label, subject, lang, icon, className }: ArrowLinkProps): ReactElement {
  return (
    <a href={useSite().to(href)} className={className ? `arrow-link ${className}` : "arrow-link"}>
      {label}
      {subject && <span lang={lang} className="sr-only">{`: ${subject}`}</span>}
      <Icon svg={icon ?? arrowRightIcon} className="nudge" />
    </a>
  );
}

/** A click anywhere on the card around it follows this link. */
export const CardLink = (link: ArrowLinkProps): ReactElement => <ArrowLink {...link} className="card-link" />;

export function LinkIfPageExists(link: ArrowLinkProps): ReactElement | false {
  return useSite().site.routes.has(link.href) && <ArrowLink {...link} />;
}
