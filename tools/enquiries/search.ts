import { cleanText, fieldNames } from "../../src/enquiries/fields";
import { CommandError } from "../command";
import { columnOf } from "./columns";
import type { Row } from "./database";

const longestSearch = 200;
// Each is one more pass over a row's text, and a few are enough to narrow the rows down.
const mostSqlWords = 8;

const searchedColumns = ["reference", ...fieldNames.map(columnOf), "topic", "source_page", "note"];

const searchedSql = [...searchedColumns, "replace(reference, '-', '')"]
  .map((value) => `coalesce(${value}, '')`)
  .join(" || ' ' || ");

const textsOf = (row: Row): string[] =>
  [...searchedColumns.map((column) => row[column]), String(row.reference).replace("-", "")].map((value) =>
    String(value ?? ""),
  );

/** One spelling, whatever the case, the Unicode composition or the kind of space. */
const fold = (text: string): string => text.toLowerCase().normalize().replace(/\s+/g, " ");

// What people put between the digits of a phone number, and the direction mark that comes with a copied one.
const phoneSpacing = [..." \t\n\u00a0\u2007\u2009\u202f-\u2010\u2011\u2013.()\u200e"];

const unspaced = (text: string): string => phoneSpacing.reduce((rest, sign) => rest.replaceAll(sign, ""), text);

const unspacedSql = phoneSpacing.reduce(
  (sql, sign) => `replace(${sql}, char(${sign.codePointAt(0)}), '')`,
  searchedSql,
);

/** The digits of a search that could be a phone number, without Norway's code, which either side may leave out. */
function phoneDigitsOf(typed: string): string | undefined {
  return /^(?:\+47|0047|\+|00(?=\d{9}))?(\d{4,15})$/.exec(unspaced(typed))?.[1];
}

export interface Match {
  /** SQL that every match meets. */
  where: string;
  matches: (row: Row) => boolean;
}

/** SQLite knows no Unicode, so SQL only narrows the rows down, by their ASCII letters and digits, and `matches` decides. */
export function searchFor(typed: string): Match {
  if (typed.length > longestSearch) throw new CommandError(`--search takes ${longestSearch} characters at most.`);
  const wanted = fold(cleanText(typed));
  const digits = phoneDigitsOf(wanted);
  const words = (wanted.match(/[a-z0-9]+/g) ?? []).sort((a, b) => b.length - a.length).slice(0, mostSqlWords);
  const conditions = digits
    ? [`instr(${unspacedSql}, '${digits}') > 0`]
    : words.map((word) => `instr(lower(${searchedSql}), '${word}') > 0`);
  return {
    where: conditions.join(" AND ") || "1",
    matches(row) {
      const texts = textsOf(row);
      if (fold(texts.join(" ")).includes(wanted)) return true;
      return !!digits && texts.some((text) => unspaced(text).includes(digits));
    },
  };
}
