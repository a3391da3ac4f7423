import type { SQL } from "drizzle-orm";
import type { Enquiry, Subscriber } from "../db/schema";
import type { Draft } from "../enquiries/draft";

/** The enquiries that match `where` get a row in the outbox. */
export interface QueueRule {
  where: SQL;
  recipientHash?: string;
}

/** A way of telling somebody. Each has a file in `channels`, and a line in `all-channels.ts`. A send throws if it fails. */
export interface Channel {
  /** As the outbox stores it. */
  name: string;
  /** Its key in `/api/health`. Those under `mail` are the firm's mailboxes, whose sends set `notified_at`. */
  healthKey: string;
  failureEvent: string;
  /** The firm's own address, which a log may name. */
  recipient?: string;
  /** By default, every enquiry. `draft` is given for one that is arriving through the form. */
  queues?: (draft?: Draft) => QueueRule | Promise<QueueRule>;
  /** A condition on the enquiry and its outbox row. By default, that the enquiry is still `new`. */
  sendsWhile?: (now: Date) => SQL | undefined;
  longestBackoffSeconds?: number;
  /** Without it, the channel's rows wait. `keepsFailing` is true from the third try. */
  send?: (enquiry: Enquiry, keepsFailing: boolean) => Promise<void>;
  /** A channel without a digest has no hourly limit. */
  sendDigest?: (enquiries: Enquiry[], keepsFailing: boolean) => Promise<void>;
  sendSignup?: (subscriber: Subscriber, reference: string, signedUpAt: string) => Promise<void>;
}
