type Amount =
  | { kind: "blank" }
  | { kind: "number"; value: number }
  | { kind: "ambiguous"; readings: [decimal: number, thousands: number] }
  | { kind: "unreadable" };

/** Reads a number as English or Norwegian writes it. `1,200` is both, so it is not guessed at. */
export function readAmount(typed: string): Amount {
  // Spaces are collapsed first, so that no pattern has a long run of them to backtrack over.
  const text = typed
    .normalize("NFKC")
    .trim()
    .replace(/\s+/g, " ")
    .replace(/^(?:€|eur) ?/i, "")
    .replace(/ ?(?:m|mill?\.?|million(?:s|er)?)? ?(?:€|eur|euros?)?$/i, "");
  const number = (digits: string): Amount => ({ kind: "number", value: Number(digits.replace(",", ".")) });

  if (typed.trim() === "") return { kind: "blank" };
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) {
    return { kind: "ambiguous", readings: [Number(text.replace(",", ".")), Number(text.replace(/[.,]/, ""))] };
  }
  if (/^(?:\d+(?:[.,]\d*)?|[.,]\d+)$/.test(text)) return number(text);

  // Groups of three, then perhaps decimals after a different sign.
  const grouped = /^[1-9]\d{0,2}([ '’.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/.exec(text);
  return grouped?.[1] ? number(text.replaceAll(grouped[1], "")) : { kind: "unreadable" };
}
