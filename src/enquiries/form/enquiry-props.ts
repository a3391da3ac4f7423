import type { FieldErrors, FieldMessages, FieldName, Values } from "../fields";

export interface Failure {
  message: string;
  errors: FieldErrors;
  /** The fault is not the visitor's, so the phone number and e-mail address are offered. */
  offersOtherWays: boolean;
  /** The message may have arrived all the same. */
  isUnconfirmed?: boolean;
}

export interface Link {
  href: string;
  text: string;
}

export interface Topic {
  id: string;
  title: string;
  /** An enquiry about it alerts whoever is on call. */
  urgent?: boolean | undefined;
}

/** The labels that are the same on every form, by their keys under `contact` in the dictionary. */
export const commonLabels = [
  "attach",
  "topic",
  "optional",
  "sending",
  "successDesc",
  "nextTitle",
  "earlier",
  "changedSince",
  "errorDesc",
  "offline",
  "safeToResend",
  "noAnswer",
  "otherWays",
  "noticeLink",
  "notifications",
] as const;

type OtherLabel =
  "messageHint" | "send" | "success" | "error" | "unconfirmed" | "received" | "next" | "invalid" | "notice" | "close";

/** An island's props travel as JSON, so every string arrives resolved. */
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
  refusal?: { failure: Failure; href: string; campaign: string | undefined } | undefined;
  /** That post's text. Only the server has this prop, so that a large post does not come back twice. */
  typed?: Values | undefined;
  labels: Record<FieldName | (typeof commonLabels)[number] | OtherLabel, string>;
  messages: FieldMessages;
  otherWays: Link[];
  privacyHref: string;
}

export const offersOtherWays = (status: number): boolean => status === 429 || status >= 500;

export const fieldId = (name: string): string => `enquiry-${name}`;
