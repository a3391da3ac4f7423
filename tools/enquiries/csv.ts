import { type Options, stringify } from "csv-stringify/sync";
import { osloTime } from "../../src/i18n/oslo-time";
import type { Row } from "./tables";

const rfc4180: Options = { header: true, record_delimiter: "\r\n", quoted_match: /[\r\n]/ };

/** For another program: every value as it is stored. */
export const plainCsv = (columns: string[], rows: Row[]): string => stringify(rows, { ...rfc4180, columns });

const forExcel: NonNullable<Options["cast"]>["string"] = (text, { column, header }) => {
  if (!header && String(column).endsWith("_at")) return osloTime(text);
  // An apostrophe makes the cell text, so the number keeps its zeros.
  return column === "phone" && text.startsWith("0") ? `'${text}` : text;
};

/** What Norwegian Excel opens with a double click, in Oslo time, and with no cell that it would run as a formula. */
export const excelCsv = (columns: string[], rows: Row[]): string =>
  stringify(rows, {
    ...rfc4180,
    columns,
    bom: true,
    delimiter: ";",
    escape_formulas: true,
    cast: { string: forExcel },
  });
