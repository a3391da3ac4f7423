import type { ComponentProps, ReactElement, ReactNode } from "react";
import { Checklist } from "../../ui/checklist";
import { Subhead } from "../../ui/section-head";

interface TitledListProps extends ComponentProps<typeof Checklist> {
  title: string;
  /** Of the items, when it is not the page's. */
  lang?: string;
}

export function TitledList({ title, lang, ...list }: TitledListProps): ReactElement {
  return (
    <div className="panel self-start">
      <Subhead>{title}</Subhead>
      <div lang={lang}>
        <Checklist {...list} />
      </div>
    </div>
  );
}

export function WithBox({ box, children }: { box?: TitledListProps; children: ReactNode }): ReactNode {
  if (!box) return children;
  return (
    <div className="with-aside">
      <div>{children}</div>
      <TitledList {...box} />
    </div>
  );
}
