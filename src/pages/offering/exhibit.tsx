import type { ReactElement } from "react";
import type { Exhibit } from "../../schema/resolved";
import { DataTable } from "../../ui/data-table";
import { Bars } from "../../ui/diagrams/bars";
import { Flow } from "../../ui/diagrams/flow";
import { Zones } from "../../ui/diagrams/zones";
import { Topic } from "../parts/topic";
import type { Visit } from "../visit";

interface ExhibitProps {
  exhibit: Exhibit;
  Borrowed: Visit["Exhibit"];
}

function Drawing({ exhibit, Borrowed }: ExhibitProps): ReactElement | undefined {
  switch (exhibit.kind) {
    case "table":
      return <DataTable caption={exhibit.title} {...exhibit.table} />;
    case "page":
      return Borrowed && <Borrowed caption={exhibit.title} />;
    case "zones":
      return <Zones zones={exhibit.zones} />;
    case "flow":
      return <Flow asideLabel={exhibit.asideLabel} stages={exhibit.stages} />;
    case "bars":
      return <Bars bars={exhibit.bars} max={exhibit.max} />;
  }
}

export function ExhibitBand({ exhibit, Borrowed }: ExhibitProps): ReactElement {
  return (
    <Topic tone="tint" head={exhibit}>
      <figure>
        <Drawing exhibit={exhibit} Borrowed={Borrowed} />
        {exhibit.note && <figcaption className="caption mt-6 max-w-[46em]">{exhibit.note}</figcaption>}
      </figure>
    </Topic>
  );
}
