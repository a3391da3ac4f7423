import type { ReactElement } from "react";
import { Checklist } from "../../ui/checklist";
import { Subhead } from "../../ui/section-head";

export function TitledList({
  title,
  items,
  mark = "yes",
  lang,
}: {
  title: string;
  items: string[];
  mark?: "yes" | "no";
  /** Of the items, when it is not the page's. */
  lang?: string;
}): ReactElement {
  return (
    <div className="panel self-start">
      <Subhead>{title}</Subhead>
      <div lang={lang}>
        <Checklist items={items} mark={mark} />
      </div>
    </div>
  );
}
