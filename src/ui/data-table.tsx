import type { ReactElement, ReactNode } from "react";

interface DataTableProps {
  /** For screen readers only, as the table has a visible heading above it. */
  caption: string;
  columns: string[];
  /** The first cell of each row is its heading. */
  rows: ReactNode[][];
}

export function DataTable({ caption, columns, rows }: DataTableProps): ReactElement {
  return (
    <table className="data-table">
      <caption className="sr-only">{caption}</caption>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading, ...cells], row) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: rows have no id, and never move
          <tr key={row}>
            <th scope="row">{heading}</th>
            {columns.slice(1).map((column, index) => (
              <td key={column} data-label={column}>
                {cells[index]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
