import type { Words } from "../../i18n/dictionaries";
import type { Failure } from "../../platform/post-json";
import type { FieldMessages, Values } from "../fields";

export type Labels = Words["contact"] & { invalid: string; close: string };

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
  labels: Labels;
  messages: FieldMessages;
  otherWays: { href: string; text: string }[];
  privacyHref: string;
}

export const fieldId = (name: string): string => `enquiry-${name}`;
