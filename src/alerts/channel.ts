import type { SQL } from "drizzle-orm";
import type { Enquiry, Subscriber } from "../db/schema";
import type { NewEnquiry } from "../enquiries/new-enquiry";

/** The enquiries that match `where` get a row in the outbox. */
export interface QueueRule {
  where: SQL;
  recipientHash?: string;
}

/** What rows of the outbox wait for: a role, or a channel. */
export interface Queue {
  /** As the outbox stores it. */
  name: string;
  /** Its name in health and in the logs. */
  reportedAs: "mail" | "onCall" | "chat" | "receipt" | "webhook";
  /** The firm's own address, which a log may name. */
  recipient?: string;
  /** By default, every enquiry. `arriving` is given for one that comes through the form. */
  takes?: (arriving?: NewEnquiry) => QueueRule | Promise<QueueRule>;
  /** A condition on the enquiry and its outbox row. By default, that the enquiry is still `new`. */
  waitsWhile?: (now: Date) => SQL | undefined;
}

/** A way of telling somebody. Each has a file in `channels`, and a line in `all-channels.ts`. A send throws if it fails. */
export interface Channel extends Queue {
  setsNotifiedAt?: boolean;
  /** The rows that wait ever longer between tries. The others are tried in each cron run. */
  backsOff?: SQL;
  /** `keepsFailing` is true from the third try. */
  send: (enquiry: Enquiry, keepsFailing: boolean) => Promise<void>;
  /** A channel without a digest has no hourly limit. */
  sendDigest?: (enquiries: Enquiry[], keepsFailing: boolean) => Promise<void>;
  sendSignup?: (subscriber: Subscriber, reference: string, signedUpAt: string) => Promise<void>;
}
