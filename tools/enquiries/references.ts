import { CommandError } from "../command";
import { referenceFrom } from "./arguments";
import { type Database, listsOf, type Row } from "./database";
import { shortened } from "./terminal";

/** The enquiries with these references. One that is unknown stops the command before it changes anything. */
export async function enquiriesNamed(database: () => Database, typed: string[]): Promise<Row[]> {
  const references = [...new Set(typed.map(referenceFrom))];
  const pages: Row[][] = [];
  for (const list of listsOf(references)) {
    const [rows = []] = await database().select({
      table: "contact_submissions",
      columns: ["id", "reference", "created_at", "email", "status"],
      clauses: `WHERE reference IN (${list})`,
    });
    pages.push(rows);
  }
  const found = new Map(pages.flat().map((row) => [row.reference, row]));
  const unknown = references.filter((reference) => !found.has(reference));
  if (unknown.length > 0)
    throw new CommandError(`There is no enquiry ${shortened(unknown.join(", "), 200)}. Nothing was changed.`);
  return [...found.values()];
}

export const idListsOf = (rows: Row[]): string[] => listsOf(rows.map(({ id }) => Number(id)));
