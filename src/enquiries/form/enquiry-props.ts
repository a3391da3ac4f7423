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

export interface Topic {
  id: string;
  title: string;
  /** An enquiry about it alerts whoever is on call. */
  urgent?: boolean;
}

export interface EnquiryFormProps {
  language: string;
  /** The page's own, or the one that its URL names. */
  topic: string;
  sourcePage: string;
  /** An answer from another page, and the parameters of this page's URL that describe it. */
  attachment: string | undefined;
  attachmentParameters: string[];
  /** Empty for an application, whose topic is its job. */
  topics: Topic[];
  isApplication: boolean;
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
