import type { Words } from "../../i18n/dictionaries";
import type { FieldErrors, FieldMessages, Values } from "../fields";

export interface Failure {
  message: string;
  errors: FieldErrors;
  /** The fault is not the visitor's, so the phone number and e-mail address are offered. */
  offersOtherWays: boolean;
  /** The message may have arrived all the same. */
  isUnconfirmed?: boolean;
}

export interface EnquiryFormProps {
  language: string;
  /** The page's own, or the one that its URL names. */
  topic: string;
  sourcePage: string;
  /** An answer from another page, and the query of this page's URL that describes it. */
  attachment: { text: string; query: string } | undefined;
  /** Empty when the topic is fixed: a job, or a landing page. */
  topics: { id: string; title: string }[];
  isApplication: boolean;
  needsMessage: boolean;
  /** Why a plain post was refused, and the URL at which this form can be opened again. */
  refusal?: { failure: Failure; href: string; campaign: string | undefined };
  /** That post's text. Only the server has this prop, so that a large post does not come back twice. */
  typed?: Values;
  labels: Words["contact"] & { invalid: string; close: string };
  messages: FieldMessages;
  otherWays: { href: string; text: string }[];
  privacyHref: string;
}

export const offersOtherWays = (status: number): boolean => status === 429 || status >= 500;

export const fieldId = (name: string): string => `enquiry-${name}`;
