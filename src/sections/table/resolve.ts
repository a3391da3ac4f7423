import type { Table as Cells } from "../../schema/resolved";
import type { SectionContext, Written } from "../context";

interface Table extends Omit<Written<"table">, "columns" | "rows">, Cells {}

export function resolveTable(table: Written<"table">, { tableAt }: SectionContext): Table | undefined {
  const { from, columns = [], rows = [] } = table;
  const cells = from ? tableAt(from) : { columns, rows: rows.map(({ cells }) => cells) };
  return cells && { ...table, ...cells };
}
