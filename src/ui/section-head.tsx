import type { ReactElement, ReactNode } from "react";
import { hyphenated } from "./hyphenated";

export interface Heading {
  eyebrow?: string;
  title: string;
  lead?: string | undefined;
}

interface SectionHeadProps extends Heading {
  /** Follows the eyebrow, or the title if there is no eyebrow. */
  mark?: ReactNode;
  /** A link or buttons, to the right of the heading. */
  action?: ReactNode;
}

export function SectionHead({ eyebrow, title, lead, mark, action }: SectionHeadProps): ReactElement {
  return (
    <div className="flex flex-wrap content-start items-end justify-between gap-x-12 gap-y-4">
      <div className="grid max-w-[44rem] justify-items-start gap-4">
        {eyebrow && (
          <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <span className="eyebrow">{eyebrow}</span>
            {mark}
          </p>
        )}
        <div className="flex max-w-full flex-wrap items-center gap-x-5 gap-y-3">
          <h2 className="text-heading">{hyphenated(title)}</h2>
          {!eyebrow && mark}
        </div>
        {lead && <p className="max-w-[min(34em,100%)] text-muted">{lead}</p>}
      </div>
      {action}
    </div>
  );
}

/** The title of a part of a band. */
export function Subhead({ mark, children }: { mark?: ReactNode; children: string }): ReactElement {
  return (
    <div className="mb-6 flex flex-wrap items-center gap-x-4 gap-y-2">
      <h2 className="text-subheading">{hyphenated(children)}</h2>
      {mark}
    </div>
  );
}

export function ItemTitle({ lang, children }: { lang?: string; children: string }): ReactElement {
  return (
    <h3 lang={lang} className="text-item">
      {hyphenated(children)}
    </h3>
  );
}
