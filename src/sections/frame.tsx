import type { ReactElement, ReactNode } from "react";
import { LawNote } from "../pages/parts/law-note";
import { ArrowLink, ButtonLink } from "../pages/parts/links";
import { SampleMark } from "../pages/parts/sample-mark";
import type { Button, FrameFields } from "../schema/resolved";
import { SectionHead, Subhead } from "../ui/section-head";
import type { Extras } from "./context";

/** The first is primary, unless it names a style or `children` come before it. */
export function Buttons({ of: buttons = [], children }: { of: Button[] | undefined; children?: ReactNode }): ReactNode {
  if (buttons.length === 0 && !children) return null;
  return (
    <p className="actions gap-x-3 has-[.arrow-link]:gap-x-7 print:hidden">
      {children}
      {buttons.map(({ href, label = href, icon, style }, index) =>
        style === "link" ? (
          <ArrowLink key={label + href} href={href} label={label} {...(icon && { icon })} />
        ) : (
          <ButtonLink
            key={label + href}
            href={href}
            label={label}
            icon={icon}
            secondary={style ? style === "secondary" : index > 0 || !!children}
          />
        ),
      )}
    </p>
  );
}

interface FrameProps {
  of: FrameFields & { type: string; title?: string | undefined; lead?: string | undefined } & Pick<Extras, "evidence">;
  /** Follows the title, in its column. */
  underTitle?: ReactNode;
  children: ReactNode;
}

/** What stands around a section's content: its title, buttons and small print, in the layout that it names. */
export function Frame({ of: section, underTitle, children }: FrameProps): ReactElement {
  const { title, lead, eyebrow, buttons, note, law, layout = "above", evidence } = section;
  const mark = evidence === false && <SampleMark evidence={evidence} />;
  const hasHead = !!title && (layout === "above" || layout === "beside");
  // Links fit beside the title of a list. Buttons, and the links of a text, follow what they are about.
  const isInHead = hasHead && section.type !== "text" && buttons?.every(({ style }) => style === "link");
  const body = (
    <div className="grid content-start gap-6 sm:gap-10 print:block">
      {children}
      {note && <p className="caption max-w-[46em] sm:-mt-4 print:mt-4">{note}</p>}
      {!isInHead && <Buttons of={buttons} />}
      {law && (
        <div className="-mt-8 print:mt-0">
          <LawNote law={law} />
        </div>
      )}
    </div>
  );
  if (hasHead) {
    const action = isInHead && <Buttons of={buttons} />;
    return (
      <div className={layout === "beside" ? "split max-sm:gap-y-6" : "grid gap-6 sm:gap-10 lg:gap-14 print:block"}>
        <div className="grid content-start gap-8 print:mb-6">
          <SectionHead eyebrow={eyebrow} title={title} lead={lead} mark={mark} action={action} />
          {underTitle}
        </div>
        {body}
      </div>
    );
  }
  const isTitled = !!title && layout !== "hidden-title";
  return (
    <>
      {title && !isTitled && <h2 className="sr-only">{title}</h2>}
      {(eyebrow || (mark && !isTitled)) && (
        <p className={`flex flex-wrap items-center gap-3 ${isTitled ? "mb-2" : "mb-6"}`}>
          {eyebrow && <span className="eyebrow">{eyebrow}</span>}
          {!isTitled && mark}
        </p>
      )}
      {isTitled && <Subhead mark={mark}>{title}</Subhead>}
      {lead && <p className="mb-6 max-w-text">{lead}</p>}
      {body}
    </>
  );
}
