import { type Enquiry, contactSubmissions as enquiries } from "../db/schema";
import type { Language } from "../i18n/languages";
import { type FieldName, fieldNames, honeypotName } from "./fields";

type Input = Record<FieldName, string> & Pick<Enquiry, "topic" | "sourcePage"> & { [honeypotName]?: boolean };

/** An enquiry before it is stored. */
export type Draft = Pick<Enquiry, FieldName | "topic" | "language" | "sourcePage" | "status" | "createdAt">;

export function draftOf(input: Input, language: Language): Draft {
  const typed = fieldNames.map((name) => [name, input[name] || (enquiries[name].notNull ? "" : null)]);
  return {
    ...(Object.fromEntries(typed) as Pick<Enquiry, FieldName>),
    topic: input.topic,
    language,
    sourcePage: input.sourcePage,
    status: input[honeypotName] ? "spam" : "new",
    createdAt: new Date().toISOString(),
  };
}
