import type { ReactElement } from "react";
import { DataTable } from "../../ui/data-table";
import type { SectionProps } from "../components";
import { Frame } from "../frame";

export function Table({ section }: SectionProps<"table">): ReactElement {
  return (
    <Frame of={section}>
      <DataTable caption={section.title} columns={section.columns} rows={section.rows} />
    </Frame>
  );
}
