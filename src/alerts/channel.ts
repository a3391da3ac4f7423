import type { SQL } from "drizzle-orm";
import type { Enquiry, Subscriber } from "../db/schema";
import type { Draft } from "../enquiries/draft";

/** Which enquiries get a row in the outbox: those that match `where`, or all. */
export interface Admission {
  where?: SQL | undefined;
  recipientHash?: string;
}

export interface Attempt {
  now: Date;
  /** It has failed so often that an error which names no cause may be a refusal of its content. */
  keepsFailing: boolean;
}

export interface Signup {
  reference: string;
  at: string;
  subscriber: Subscriber;
}

/** A way of telling somebody. Each has a file in `channels`, and a line in `all-channels.ts`. A send throws if it fails. */
export interface Channel {
  /** As the outbox stores it. */
  name: string;
  /** Its key in `/api/health`. Those under `mail` are the firm's mailboxes, whose sends set `notified_at`. */
  healthKey: string;
  failureEvent: string;
  /** The firm's own address, which a log may name. */
  recipient?: string | undefined;
  /** `draft` is given for an enquiry that is arriving through the form. */
  admits?: (draft?: Draft) => Admission | Promise<Admission>;
  /** A condition on the enquiry and its outbox row. */
  isWantedWhile: (now: Date) => SQL | undefined;
  longestBackoffSeconds?: number;
  /** Without it, the channel's rows wait. */
  send?: (enquiry: Enquiry, attempt: Attempt) => Promise<void>;
  /** A channel without a digest has no hourly limit. */
  sendDigest?: (enquiries: Enquiry[], attempt: Attempt) => Promise<void>;
  sendSignup?: (signup: Signup) => Promise<void>;
}
