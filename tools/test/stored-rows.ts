import { type Row, readTable } from "../enquiries/tables";
import { openLocalD1 } from "../local/d1";

/** A table of the server that keeps its data in `folder`. */
export async function storedRows(folder: string, table: string): Promise<Row[]> {
  const { db, close } = await openLocalD1(folder);
  return readTable(db, table).finally(close);
}
