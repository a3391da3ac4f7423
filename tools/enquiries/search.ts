import type { Enquiry } from "../../src/db/schema";
import { fieldNames } from "../../src/enquiries/fields";

const searched = ["reference", ...fieldNames, "attachment", "topic", "sourcePage", "campaign", "note"] as const;

/** One spelling, whatever the case, the Unicode composition or the kind of space. */
const comparable = (text: string): string => text.toLowerCase().normalize().replace(/\s+/g, " ");

/** Without what people put between the digits of a phone number, or the direction mark that comes with a copied one. */
const unspaced = (text: string): string => text.replace(/[\s\p{Pd}.()\u200e]/gu, "");

/** The digits of a text that could be a phone number, without Norway's code, which either side may leave out. */
export const phoneDigitsOf = (text: string): string | undefined =>
  /^(?:\+47|0047|\+|00(?=\d{9}))?(\d{4,15})$/.exec(unspaced(text))?.[1];

/** Not SQL, as SQLite knows the case of ASCII letters only. */
export function searchFor(text: string): (enquiry: Enquiry) => boolean {
  const sought = comparable(text);
  const digits = phoneDigitsOf(sought);
  return (enquiry) => {
    const texts = [...searched.map((key) => enquiry[key] ?? ""), enquiry.reference.replace("-", "")];
    return (
      comparable(texts.join(" ")).includes(sought) || (!!digits && texts.some((one) => unspaced(one).includes(digits)))
    );
  };
}
