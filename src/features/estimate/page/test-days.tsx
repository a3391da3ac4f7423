import type { ReactElement } from "react";
import { useSite } from "../../../pages/use-site";
import { DataTable } from "../../../ui/data-table";
import { daysAtAnySize, formatRange } from "../rules/estimate";
import { targets } from "../rules/scope";

/** Made from the estimate's figures, so that the two pages cannot disagree. */
export function TestDays({ caption }: { caption: string }): ReactElement {
  const { site, t, to } = useSite();
  const words = t.estimate;
  const rows = targets.map((id) => {
    const target = site.page("estimate").targets[id];
    return [target.title, formatRange(daysAtAnySize(target)), target.addsDays, target.needs];
  });
  return (
    <>
      <DataTable
        caption={caption}
        columns={[words.target(), words.testerDays(), words.addsDays(), words.needs()]}
        rows={rows}
      />
      <a href={to("/estimate")} className="button-primary mt-8 print:hidden">
        {words.open()}
      </a>
    </>
  );
}
