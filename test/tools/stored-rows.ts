import { type Row, readTable } from "../../tools/enquiries/tables";
import { openLocalD1 } from "../../tools/local/d1";

/** A table of the server that keeps its data in `folder`. */
export async function storedRows(folder: string, table: string): Promise<Row[]> {
  const { db, close } = await openLocalD1(folder);
  return readTable(db, table).finally(close);
}
