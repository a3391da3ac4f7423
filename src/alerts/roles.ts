import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import { among, type Database } from "../db/database";
import { type Enquiry, enquiries, outbox } from "../db/schema";
import { urgentTopics } from "../enquiries/topics";
import { withRetry } from "../platform/retry";
import { addressesIn } from "./addresses";
import type { Queue } from "./channel";
import { insertIntoOutbox } from "./outbox";

// An alert by mail waits for a role, in the role's row of the outbox. At each try, every address that has the role then
// gets a row of its own, unless it has one. The role's row is done when all of those are sent.

export interface Role extends Queue {
  addresses: string[];
  /** The kind of enquiry that is the role's to answer. On-call only hears of them. */
  answers?: NonNullable<Enquiry["kind"]>;
}

export function rolesOf(env: Env): Role[] {
  // A preview has no binding to send with.
  const [firm = [], jobs = [], onCall = []] = env.MAIL
    ? [env.MAIL_TO, env.MAIL_JOBS, env.MAIL_ON_CALL].map(addressesIn)
    : [];
  const answering = (answers: NonNullable<Role["answers"]>, name: string, addresses: string[]): Role => {
    return { name, addresses, answers, reportedAs: "mail", takes: () => ({ where: eq(enquiries.kind, answers) }) };
  };
  const roles = [answering("enquiry", "mail", firm), answering("application", "jobs", jobs.length > 0 ? jobs : firm)];
  if (onCall.length === 0) return roles;
  const where = among(enquiries.topic, urgentTopics());
  return [...roles, { name: "on-call", addresses: onCall, reportedAs: "onCall", takes: () => ({ where }) }];
}

export interface Mailbox {
  /** As the outbox stores it. */
  name: string;
  address: string;
  roles: Role[];
}

const mailboxName = (address: string): string => `to:${address.toLowerCase()}`;

/** An address is one mailbox, and gets one copy, however many roles it has. */
export function mailboxesOf(env: Env): Mailbox[] {
  const mailboxes = new Map<string, Mailbox>();
  for (const role of rolesOf(env))
    for (const address of role.addresses) {
      const name = mailboxName(address);
      mailboxes.set(name, { name, address, roles: [...(mailboxes.get(name)?.roles ?? []), role] });
    }
  return [...mailboxes.values()];
}

/** A table of each role's name and each of its mailboxes' names. */
function holdersOf(roles: Role[]): SQL {
  const pairs = roles.flatMap(({ name, addresses }) => addresses.map((address) => [name, mailboxName(address)]));
  return sql`(select value ->> 0 as role, value ->> 1 as mailbox from json_each(${JSON.stringify(pairs)}))`;
}

const isUnsent = (reference?: string): SQL | undefined =>
  and(isNull(outbox.sentAt), reference ? eq(outbox.reference, reference) : undefined);

export function handToMailboxes(db: Database, roles: Role[], only?: string): Promise<unknown> {
  const { reference, channel, nextTryAt, queuedAt } = outbox;
  const from = sql`from ${holdersOf(roles)} cross join ${outbox} where ${channel} = role and ${isUnsent(only)}`;
  return withRetry(() =>
    db.batch([insertIntoOutbox(db, { reference, channel: sql`mailbox`, nextTryAt, queuedAt }, from)]),
  );
}

export function finishRoles(db: Database, roles: Role[], now: Date, only?: string): Promise<unknown> {
  const isHeld = sql`${outbox.channel} in (select role from ${holdersOf(roles)})`;
  const allHaveIt = sql`not exists (select mailbox from ${holdersOf(roles)} where role = ${outbox.channel} except
    select channel from ${outbox} as copy where copy.reference = ${outbox.reference} and copy.sent_at is not null)`;
  const isDone = and(isHeld, isUnsent(only), allHaveIt);
  return withRetry(async () => db.update(outbox).set({ sentAt: now.toISOString(), lastError: null }).where(isDone));
}

/** The last step of migration 0003, which cannot read the settings: `mail#2` is the second address of that role. */
export async function nameNumberedMailboxes(db: Database, roles: Role[]): Promise<void> {
  const names = roles.flatMap(({ name, addresses }) =>
    addresses.map((address, index) => [`${name}#${index + 1}`, mailboxName(address)]),
  );
  await db.run(sql`update or ignore ${outbox} set channel = name.value
    from json_each(${JSON.stringify(Object.fromEntries(names))}) as name where channel = name.key`);
}
