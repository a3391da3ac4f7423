import { type SQL, sql } from "drizzle-orm";
import type { Database } from "../db/database";
import { contactSubmissions as enquiries } from "../db/schema";
import type { Status } from "../db/statuses";
import { log } from "../platform/log";
import { eraseEnquiries } from "./erase";
import { retention } from "./retention";

/**
 * The period must have passed both since the status was set and since the enquiry came. A time typed into the console,
 * such as `05.06.2026` or a number, would pass for a very old one, so it must start with a real date.
 */
function hasExpired(status: Status, period: string, now: Date): SQL {
  const isOld = [enquiries.createdAt, enquiries.statusAt].map(
    (time) =>
      sql`date(substr(${time}, 1, 10), '+0 days') = substr(${time}, 1, 10)
        and julianday(${time}, ${period}) < julianday(${now.toISOString()})`,
  );
  return sql`${enquiries.status} = ${status} and ${enquiries.stampedStatus} = ${status} and ${sql.join(isOld, sql` and `)}`;
}

/** Keeps the privacy policy's promise. An enquiry that is `new` or `replied` is never deleted. */
export async function deleteExpired(db: Database, now: Date): Promise<void> {
  const spam = await eraseEnquiries(db, hasExpired("spam", `${retention.spamDays} days`, now));
  const closed = await eraseEnquiries(db, hasExpired("closed", `${retention.closedMonths} months`, now));
  if (spam + closed > 0) log("retention.deleted", { spam, closed });
}
