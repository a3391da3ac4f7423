import type { ReactElement } from "react";
import { TestDays } from "../../features/estimate/page/test-days";
import type { Exhibit } from "../../schema/resolved";
import { DataTable } from "../../ui/data-table";
import { Bars } from "../../ui/diagrams/bars";
import { Flow } from "../../ui/diagrams/flow";
import { Zones } from "../../ui/diagrams/zones";
import { Topic } from "../parts/topic";

function Drawing({ exhibit }: { exhibit: Exhibit }): ReactElement {
  switch (exhibit.kind) {
    case "table":
      return <DataTable caption={exhibit.title} {...exhibit.table} />;
    case "test-days":
      return <TestDays caption={exhibit.title} />;
    case "zones":
      return <Zones zones={exhibit.zones} />;
    case "flow":
      return <Flow asideLabel={exhibit.asideLabel} stages={exhibit.stages} />;
    case "bars":
      return <Bars bars={exhibit.bars} max={exhibit.max} />;
  }
}

export function ExhibitBand({ exhibit }: { exhibit: Exhibit }): ReactElement {
  return (
    <Topic tone="tint" head={exhibit}>
      <figure>
        <Drawing exhibit={exhibit} />
        {exhibit.note && <figcaption className="caption mt-6 max-w-[46em]">{exhibit.note}</figcaption>}
      </figure>
    </Topic>
  );
}
