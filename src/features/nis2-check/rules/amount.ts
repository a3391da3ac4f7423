/** What was written around the digits. */
type Unit =
  | { kind: "none" }
  | { kind: "people" }
  | { kind: "euros" }
  /** Thousands, millions or billions. */
  | { kind: "scaled"; millions: number };

type Amount =
  | { kind: "blank" | "unreadable" | "currency" }
  /** Two readings where the digits mean one thing in English and another in Norwegian. */
  | { kind: "number"; readings: [number] | [decimal: number, thousands: number]; unit: Unit };

const scales: [words: RegExp, millions: number][] = [
  [/^(?:k|t|thousand|tusen)$/, 0.001],
  [/^(?:m|mn|mio|mill?|million(?:s|er)?)$/, 1],
  [/^(?:b|bn|mrd|billions?|milliard(?:er)?)$/, 1000],
];

const otherCurrency = /nok|sek|dkk|usd|gbp|chf|kr|dollar|pound|pund|[$£]|,-$/;
const people = /^(?:ftes?|staff|employees|people|ansatte|årsverk|personer)$/;

function readUnit(words: string): Unit | undefined {
  if (words === "") return { kind: "none" };
  if (people.test(words)) return { kind: "people" };
  const scale = words.replace(/€|euros?|eur/, "").replace(/\.$/, "");
  if (scale === "") return { kind: "euros" };
  const millions = scales.find(([pattern]) => pattern.test(scale))?.[1];
  return millions === undefined ? undefined : { kind: "scaled", millions };
}

function readDigits(text: string): [number] | [number, number] | undefined {
  const number = (digits: string): number => Number(digits.replace(",", "."));
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) return [number(text), number(text.replace(/[.,]/, ""))];
  if (/^(?:\d+(?:[.,]\d+)?|[.,]\d+)$/.test(text)) return [number(text)];
  // Groups of three, then perhaps decimals after a different sign.
  const separator = /^[1-9]\d{0,2}([ '’.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/.exec(text)?.[1];
  return separator ? [number(text.replaceAll(separator, ""))] : undefined;
}

/** Reads a number as English or Norwegian writes it, with its unit. */
export function readAmount(typed: string): Amount {
  const text = typed.normalize("NFKC").trim().toLowerCase();
  if (text === "") return { kind: "blank" };
  // From the first digit to the last. The match cannot fail once it has begun, so it never starts over.
  const digits = /[.,]?\d(?:.*\d)?/s.exec(text)?.[0] ?? "";
  const words = text.replace(digits, "").replace(/\s/g, "");
  if (digits && otherCurrency.test(words)) return { kind: "currency" };
  const readings = readDigits(digits);
  const unit = readUnit(words);
  return readings && unit ? { kind: "number", readings, unit } : { kind: "unreadable" };
}
