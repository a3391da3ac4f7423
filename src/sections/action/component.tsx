import type { ReactElement } from "react";
import { SectionHead } from "../../ui/section-head";
import type { SectionProps } from "../components";
import { Buttons } from "../frame";

export function Action({ section: { eyebrow, title, lead, buttons } }: SectionProps<"action">): ReactElement {
  return (
    <div className="screen-only">
      <SectionHead eyebrow={eyebrow} title={title} lead={lead} action={<Buttons of={buttons} />} />
    </div>
  );
}
