import { type SQL, sql } from "drizzle-orm";
import type { Database } from "../db/database";
import { enquiries } from "../db/schema";
import type { Status } from "../db/statuses";
import { osloTime } from "../i18n/oslo-time";

export const noteLine = (note: string, status: Status, now: Date): string =>
  `${osloTime(now.toISOString())} ${status}: ${note}`;

/** The note joins the earlier ones. A second try changes nothing more. Resolves to how many rows matched. */
export async function setStatus(db: Database, where: SQL, status: Status, now: Date, note?: string): Promise<number> {
  const time = now.toISOString();
  const isChange = sql`(${enquiries.status} != ${status} or ${enquiries.stampedStatus} != ${status})`;
  const line = note && noteLine(note, status, now);
  const matched = await db
    .update(enquiries)
    .set({
      status,
      stampedStatus: status,
      statusAt: sql`iif(${isChange} or ${enquiries.statusAt} is null, ${time}, ${enquiries.statusAt})`,
      ...(status === "replied" && {
        repliedAt: sql`coalesce(${enquiries.repliedAt}, iif(${isChange}, ${time}, null))`,
      }),
      ...(status === "new" && { repliedAt: null }),
      ...(line && {
        note: sql`iif(substr(${enquiries.note}, -length(${line})) = ${line}, ${enquiries.note}, coalesce(${enquiries.note} || char(10), '') || ${line})`,
      }),
    })
    .where(where)
    .returning({ id: enquiries.id });
  return matched.length;
}

/** Gives a time to each status that was set in the console. A row that was never stamped before gets no time of reply. */
export async function stampStatuses(db: Database, now: Date): Promise<void> {
  const time = now.toISOString();
  const { status, stampedStatus, repliedAt, createdAt } = enquiries;
  const isReply = sql`${status} = 'replied' and ${stampedStatus} is not null`;
  await db
    .update(enquiries)
    .set({
      stampedStatus: sql`${status}`,
      statusAt: sql`iif(${status} = 'new' and ${stampedStatus} is null, ${createdAt}, ${time})`,
      repliedAt: sql`iif(${status} = 'new', null, coalesce(${repliedAt}, iif(${isReply}, ${time}, null)))`,
    })
    .where(sql`${stampedStatus} is not ${status}`);
}
