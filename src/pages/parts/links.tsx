import arrowRightIcon from "virtual:icon/lucide/arrow-right";
import type { ReactElement } from "react";
import type { Link } from "../../site/navigation";
import { Icon } from "../../ui/icon";
import { useSite } from "../use-site";

interface LinkProps extends Link {
  /** What a label such as "Read more" is about, for screen readers. */
  subject?: string;
  /** Of the subject, when it is not the page's. */
  lang?: string;
  icon?: string;
  className?: string;
}

/** Takes a path without a language, and links to it in the page's language. */
function LocalLink({ href, label, subject, lang, icon, className }: LinkProps): ReactElement {
  return (
    <a href={useSite().to(href)} className={className?.trim()}>
      {label}
      {subject && <span lang={lang} className="sr-only">{`: ${subject}`}</span>}
      {icon && <Icon svg={icon} className="nudge" />}
    </a>
  );
}

export function ButtonLink({ secondary, className = "", ...link }: LinkProps & { secondary?: boolean }): ReactElement {
  return <LocalLink {...link} className={`${secondary ? "button-secondary" : "button-primary"} ${className}`} />;
}

export function ArrowLink({ className = "", ...link }: LinkProps): ReactElement {
  return <LocalLink icon={arrowRightIcon} {...link} className={`arrow-link ${className}`} />;
}

/** A click anywhere on the card around it follows this link. */
export const CardLink = (link: LinkProps): ReactElement => <ArrowLink {...link} className="card-link" />;
