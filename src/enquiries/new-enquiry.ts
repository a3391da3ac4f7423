import { type Enquiry, enquiries } from "../db/schema";
import type { Language } from "../i18n/languages";
import { type FieldName, fieldNames, honeypotName } from "./fields";

type Input = Record<FieldName, string> &
  Pick<Enquiry, "topic" | "sourcePage"> &
  Partial<Pick<Enquiry, "attachment" | "campaign" | "kind">> & { [honeypotName]?: boolean };

/** An enquiry before it is stored. */
export type NewEnquiry = Omit<
  Enquiry,
  "id" | "reference" | "fingerprint" | "note" | "notifiedAt" | "notifyTriedAt" | "repliedAt" | "queuedAt"
>;

export function newEnquiry(input: Input, language: Language): NewEnquiry {
  const typed = fieldNames.map((name) => [name, input[name] || (enquiries[name].notNull ? "" : null)]);
  const status = input[honeypotName] ? "spam" : "new";
  const now = new Date().toISOString();
  return {
    ...(Object.fromEntries(typed) as Pick<Enquiry, FieldName>),
    attachment: input.attachment || null,
    topic: input.topic,
    kind: input.kind ?? null,
    language,
    sourcePage: input.sourcePage,
    campaign: input.campaign || null,
    status,
    stampedStatus: status,
    statusAt: now,
    createdAt: now,
  };
}
