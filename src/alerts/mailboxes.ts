import type { Enquiry } from "../db/schema";
import { addressesIn } from "./addresses";

export interface Mailbox {
  /** Its channel in the outbox. */
  name: string;
  address: string;
}

/**
 * Named by position, not by address: `mail`, `mail:2` and so on. So when a mistyped address is put right, what waited for
 * it goes to the right one.
 */
const numbered = (name: string, addresses: string[]): Mailbox[] =>
  addresses.map((address, index) => ({ name: index === 0 ? name : `${name}:${index + 1}`, address }));

export const hasJobsMailbox = (env: Env): boolean => addressesIn(env.MAIL_JOBS).length > 0;

export const mailboxesFor = (env: Env, kind?: Enquiry["kind"]): Mailbox[] =>
  kind === "application"
    ? numbered("jobs", addressesIn(hasJobsMailbox(env) ? env.MAIL_JOBS : env.MAIL_TO))
    : numbered("mail", addressesIn(env.MAIL_TO));

/** An address that is in `MAIL_TO` too gets one copy. */
export function onCallMailboxes(env: Env): Mailbox[] {
  const inMailTo = addressesIn(env.MAIL_TO?.toLowerCase());
  return numbered("on-call", addressesIn(env.MAIL_ON_CALL)).filter(
    ({ address }) => !inMailTo.includes(address.toLowerCase()),
  );
}
