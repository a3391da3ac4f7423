import { fileEnding, pastedEmail, pastedLink } from "./pasted";

/** The typed fields of an enquiry, in the form's order. The browser and the schema both check by these. */
export const fieldRules = {
  firstName: { required: true, limit: 100 },
  lastName: { required: true, limit: 100 },
  email: { required: true, limit: 254 },
  phone: { required: false, limit: 40 },
  company: { required: false, limit: 200 },
  link: { required: false, limit: 2000 },
  message: { required: true, limit: 10_000 },
} as const;

/** All the text of an enquiry: the typed fields, and an attached answer from another page, such as an estimate. */
export const textRules = { ...fieldRules, attachment: { required: false, limit: 2000 } } as const;

export type FieldName = keyof typeof fieldRules;
export type TextName = keyof typeof textRules;
export type RequiredName = {
  [Name in TextName]: (typeof textRules)[Name]["required"] extends true ? Name : never;
}[TextName];
export type Values = Partial<Record<TextName, string>>;
export type FieldErrors = Partial<Record<TextName, string>>;
type FieldProblem = "missing" | "tooLong" | "malformed";

/** What to say of each problem that a field can have. */
export type FieldMessages = Record<TextName, Partial<Record<FieldProblem, string>>>;

export const fieldNames = Object.keys(fieldRules) as FieldName[];
export const textNames = Object.keys(textRules) as TextName[];

/** A checkbox, because autofill fills hidden text inputs whatever their name. */
export const honeypotName = "contactByFax";

// Terminal controls (tab and line feed stay), and the bidi embeddings, overrides and isolates.
const controls = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

// From the first character to the last that is not a space, of zero width or otherwise, or a direction mark.
const trimmed = /[^\s\u200b\u200e\u200f\u2060](?:.*[^\s\u200b\u200e\u200f\u2060])?/s;

// U+2800 is the empty Braille cell.
const visible = /[^\s\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** Text that shows nothing is empty. A vertical tab, a word processor's soft line break, and its kin are line ends. */
export function cleanText(typed: string): string {
  const text = typed
    .replace(/\r\n?|[\v\f\x85]/g, "\n")
    .replace(controls, "")
    // Half a surrogate pair has no UTF-8 form.
    .replace(/\p{Cs}/gu, "\ufffd");
  return (visible.test(text) && trimmed.exec(text)?.[0]) || "";
}

export const cleanEmail = (typed: string): string => cleanField("email", typed);

const mailboxPart = /^[^\s\p{C}"(),:;<>@[\\\]]+$/u;
// No lookbehind here or below: Safari before 16.4 would refuse the whole script.
const domainLabel = /^(?!-|.*-$)[\p{L}\p{M}\p{N}-]{1,63}$/u;

/** The domain as DNS spells it: `blåbær.no` is `xn--blbr-roah.no`. */
function asciiDomain(domain: string): string | undefined {
  try {
    return new URL(`https://${domain}`).hostname;
  } catch {
    return undefined;
  }
}

export function isEmail(address: string): boolean {
  const [mailbox = "", domain = "", ...more] = address.split("@");
  const labels = domain.split(".");
  return (
    more.length === 0 &&
    mailbox.split(".").every((part) => mailboxPart.test(part)) &&
    labels.length > 1 &&
    labels.every((label) => domainLabel.test(label)) &&
    /^\p{L}./u.test(labels.at(-1) ?? "") &&
    asciiDomain(domain) !== undefined
  );
}

/** The address as a mail server wants it. */
export function withAsciiDomain(address: string): string {
  return address.replace(/@([^@]*)$/, (_, domain) => `@${asciiDomain(domain) ?? domain}`);
}

/** One spelling for an address, however it is cased or its domain encoded. */
export function emailKey(address: string): string {
  return withAsciiDomain(address.trim()).normalize().toLowerCase();
}

/** `kari+nis2@…` reaches the same person as `kari@…`. */
export const mailboxKey = (address: string): string => emailKey(address).replace(/\+[^@]*/, "");

const webAddress = /^https?:\/\/[^\s/?#@.\\]+\.[^\s/?#@\\]+([/?#]\S*)?$/i;

/** A page on the web, so neither a script nor a file on the applicant's own disk. */
const isLink = (link: string): boolean => webAddress.test(link) && !fileEnding.test(link.split(/[/?#]/)[2] ?? "");

/** The fields that are not free text. */
const formattedFields = {
  email: { unpaste: pastedEmail, isValid: isEmail },
  link: { unpaste: pastedLink, isValid: isLink },
};

export type FormattedName = keyof typeof formattedFields;

const formats: Partial<Record<TextName, (typeof formattedFields)[FormattedName]>> = formattedFields;

export function cleanField(name: TextName, typed: string): string {
  const text = cleanText(typed);
  return formats[name]?.unpaste(text) ?? text;
}

/** `value` has been through `cleanField`. Length counts code points, so an emoji is one character. */
export function problemWith(name: TextName, value: string): FieldProblem | undefined {
  const { required, limit } = textRules[name];
  if (value === "") return required ? "missing" : undefined;
  if (value.length > limit && [...value].length > limit) return "tooLong";
  return formats[name]?.isValid(value) === false ? "malformed" : undefined;
}

/** The problems of those cleaned fields that are given as text. */
export function problemsIn(values: Values): { name: TextName; problem: FieldProblem }[] {
  return textNames.flatMap((name) => {
    const value = values[name];
    // An attachment can be all that the visitor has to say.
    if (typeof value !== "string" || (name === "message" && !value && values.attachment)) return [];
    const problem = problemWith(name, value);
    return problem ? { name, problem } : [];
  });
}
