import type { Currency } from "./nis2-terms";

/** A number, with whatever was written beside it. */
interface Amount {
  value: number;
  /** 1000 for `k`, and so on. */
  scale?: number;
  currency?: Currency;
}

export type AmountProblem = "unreadable" | "ambiguous" | "other-currency";

const scales: [words: RegExp, scale: number][] = [
  [/^(?:k|t|thousand|tusen)$/, 1e3],
  [/^(?:m|mn|mio|mill?|million(?:s|er)?)$/, 1e6],
  [/^(?:b|bn|mrd|billions?|milliard(?:er)?)$/, 1e9],
];

const euros = /€|euros?|eur/;
const kroner = /nok|kroner|kr/;

function readDigits(text: string): number | AmountProblem {
  // Thousands in one language, and decimals in the other.
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) return "ambiguous";
  if (/^(?:\d+(?:[.,]\d+)?|[.,]\d+)$/.test(text)) return Number(text.replace(",", "."));
  // Groups of three, then perhaps decimals after a different sign.
  const separator = /^[1-9]\d{0,2}([ '’.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/.exec(text)?.[1];
  return separator ? Number(text.replaceAll(separator, "").replace(",", ".")) : "unreadable";
}

/** Reads a number as English or Norwegian writes it. */
export function readAmount(typed: string): Amount | AmountProblem {
  const text = typed.normalize("NFKC").toLowerCase();
  // From the first digit to the last. Once begun, the match cannot fail, so it takes linear time.
  const digits = /[.,]?\d(?:.*\d)?/s.exec(text)?.[0] ?? "";
  const words = text.replace(digits, "").replace(/,-$|\s/g, "");
  if (/sek|dkk|usd|gbp|chf|dollar|pound|pund|[$£]/.test(words)) return "other-currency";
  const value = readDigits(digits);
  if (typeof value === "string") return value;

  const currency = euros.test(words) ? "eur" : kroner.test(words) ? "nok" : undefined;
  const rest = words.replace(currency === "eur" ? euros : kroner, "").replace(/\.$/, "");
  const scale = scales.find(([pattern]) => pattern.test(rest))?.[1];
  return rest && !scale ? "unreadable" : { value, scale, currency };
}
