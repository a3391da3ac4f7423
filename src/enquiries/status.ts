import { type SQL, sql } from "drizzle-orm";
import type { Database } from "../db/database";
import { contactSubmissions as enquiries } from "../db/schema";
import type { Status } from "../db/statuses";
import { osloTime } from "../i18n/oslo-time";

export const longestNote = 1000;

interface Change {
  status: Status;
  /** One line, which is added to the earlier notes with the time and the status. */
  note?: string | undefined;
  /** Takes back the last change, and so the time of reply if that change set it. */
  isUndo?: boolean;
}

export const noteLine = (note: string, status: Status, now: Date): string =>
  `${osloTime(now.toISOString())} ${status}: ${note}`;

/** A second try changes nothing more, and adds no second note. */
export async function setStatus(db: Database, where: SQL, { status, note, isUndo }: Change, now: Date): Promise<void> {
  const time = now.toISOString();
  const isChange = sql`(${enquiries.status} != ${status} or ${enquiries.stampedStatus} != ${status})`;
  const line = note && noteLine(note, status, now);
  await db
    .update(enquiries)
    .set({
      status,
      stampedStatus: status,
      statusAt: sql`iif(${isChange} or ${enquiries.statusAt} is null, ${time}, ${enquiries.statusAt})`,
      ...(status === "replied" && {
        repliedAt: sql`coalesce(${enquiries.repliedAt}, iif(${isChange}, ${time}, null))`,
      }),
      ...(isUndo && { repliedAt: sql`nullif(${enquiries.repliedAt}, ${enquiries.statusAt})` }),
      ...(line && {
        note: sql`iif(substr(${enquiries.note}, -length(${line})) = ${line}, ${enquiries.note}, coalesce(${enquiries.note} || char(10), '') || ${line})`,
      }),
    })
    .where(where);
}

/** Gives a time to each status that was set in the console. A row that was never stamped before gets no time of reply. */
export async function stampStatuses(db: Database, now: Date): Promise<void> {
  const time = now.toISOString();
  const isReply = sql`${enquiries.status} = 'replied' and ${enquiries.stampedStatus} is not null`;
  await db
    .update(enquiries)
    .set({
      stampedStatus: sql`${enquiries.status}`,
      statusAt: time,
      repliedAt: sql`coalesce(${enquiries.repliedAt}, iif(${isReply}, ${time}, null))`,
    })
    .where(sql`${enquiries.stampedStatus} is not ${enquiries.status}`);
}
