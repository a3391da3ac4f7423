/** `it's` and `O'Brien's`, but no part of `admin'or'a` or `1'or'1'='1`. */
const wordWithApostrophe = /(?<![\p{L}\d'=])[\p{L}\d]+'\p{L}+(?:'s)?(?![\p{L}\d'=])/gu;

/** `the clients' data`, unless the sign closes a quotation. */
const pluralPossessive = /s'(?<!(?:^|[^\p{L}\d])'.{1,200})(?= (?!(?:OR|AND|UNION)\b)\p{L})/gu;

/** Curls apostrophes, and keeps a number together with its thousands, its sign and its section mark. */
export function typeset(text: string): string {
  const curled = text.includes("'")
    ? text.replace(wordWithApostrophe, (word) => word.replaceAll("'", "’")).replace(pluralPossessive, "s’")
    : text;
  return curled.replace(/(?<=\d) (?=%|\d{3}\b)/g, "\u00a0").replace(/(?<=§|\b(?:kl|[Aa]rt)\.|\bISO) (?=\d)/g, "\u00a0");
}
