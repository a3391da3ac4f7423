import type { FieldErrors, FieldMessages, FieldName } from "../enquiries/fields";

export interface Failure {
  message: string;
  errors: FieldErrors;
  /** The fault is not the visitor's, so the phone number and e-mail address are offered. */
  offersOtherWays: boolean;
}

export type EnquiryLabel =
  | FieldName
  | "topic"
  | "optional"
  | "messageHint"
  | "send"
  | "sending"
  | "success"
  | "successDesc"
  | "received"
  | "error"
  | "errorDesc"
  | "invalid"
  | "offline"
  | "noAnswer"
  | "otherWays"
  | "notice"
  | "noticeLink"
  | "notifications"
  | "close";

export interface Link {
  href: string;
  text: string;
}

/** An island's props travel as JSON, so every string arrives resolved. */
export interface EnquiryFormProps {
  language: string;
  sourcePage: string;
  topic: string;
  topics: { id: string; title: string }[];
  /** Text to start from: a refused post's, or a prepared message. */
  values: Partial<Record<FieldName, string>>;
  /** Why a plain post was refused. */
  failure?: Failure | undefined;
  labels: Record<EnquiryLabel, string>;
  messages: FieldMessages;
  otherWays: Link[];
  privacyHref: string;
}

export const offersOtherWays = (status: number): boolean => status === 429 || status >= 500;

export const fieldId = (name: string): string => `enquiry-${name}`;
