import { type FieldName, fieldNames } from "./fields";

type TypedFields = Record<FieldName, string | null>;

/** A line break in a name must not pass for a line of ours. */
export const onOneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

export const nameOf = ({ firstName, lastName }: Pick<TypedFields, "firstName" | "lastName">): string =>
  onOneLine(`${firstName} ${lastName}`);

/** `jobTitle` is "Job title". */
const labelOf = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/^./, (letter) => letter.toUpperCase());

/** What the visitor typed besides the message, by label, for the mail and the command line. */
export function typedDetails(fields: TypedFields): Record<string, string | null> {
  const others = fieldNames.filter((name) => !["firstName", "lastName", "message"].includes(name));
  return { Name: nameOf(fields), ...Object.fromEntries(others.map((name) => [labelOf(name), fields[name]])) };
}
