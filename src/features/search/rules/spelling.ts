/** Each term of the index, with a measure of how prominent it is on the site. */
export type Vocabulary = ReadonlyMap<string, number>;

const shortestPart = 3;

// How much likelier it is that a given letter was left out or swapped than that a given one was added or mistyped.
const likelySlip = 8;

// People type whole words far more often than their starts.
const wholeWord = 10;

/**
 * The start of `term` that `typed` is one slip away from, and how likely that slip is.
 * MiniSearch's fuzzy search compares whole words, so it can't get from `monitr` to `monitoring`.
 */
function slipFrom(term: string, typed: string): { meant: string; odds: number } | undefined {
  let at = 0;
  while (at < typed.length && typed[at] === term[at]) at++;
  const after = typed.slice(at + 1);
  const leftOut = term.startsWith(typed.slice(at), at + 1);
  if (leftOut) return { meant: term.slice(0, typed.length + 1), odds: likelySlip };
  const swapped = typed[at] === term[at + 1] && typed[at + 1] === term[at] && term.startsWith(after.slice(1), at + 2);
  if (swapped) return { meant: term.slice(0, typed.length), odds: likelySlip };
  const mistyped = term.length > at && term.startsWith(after, at + 1);
  if (mistyped) return { meant: term.slice(0, typed.length), odds: 1 };
  const added = term.startsWith(after, at);
  return added ? { meant: term.slice(0, typed.length - 1), odds: 1 } : undefined;
}

const digitsOf = (text: string): string => text.replace(/\D/g, "");

/** The words, and starts of words, that are one slip away: the likeliest first. */
export function correctionsOf(typed: string, vocabulary: Vocabulary): string[] {
  const likelihoods = new Map<string, number>();
  for (const [term, prominence] of vocabulary) {
    const slip = term.length >= typed.length - 1 && slipFrom(term, typed);
    // `NIS3` is not a slip for `NIS2`.
    if (!slip || digitsOf(slip.meant) !== digitsOf(typed)) continue;
    const likelihood = prominence * slip.odds * (slip.meant === term ? wholeWord : 1);
    likelihoods.set(slip.meant, (likelihoods.get(slip.meant) ?? 0) + likelihood);
  }
  return [...likelihoods].sort(([, a], [, b]) => b - a).map(([meant]) => meant);
}

/** The compounds that have `part` after their first part: `løsepengevirus` for `virus`. */
export const compoundsWith = (part: string, vocabulary: Vocabulary): string[] =>
  [...vocabulary.keys()].filter((term) => term.includes(part, shortestPart));

// One slip leaves the first three letters of such a word as they were, or the last three.
const shortestSlipInCompound = 7;

/** The later parts of those compounds that could hold `typed` with a slip. */
export function laterPartsLike(typed: string, vocabulary: Vocabulary): Vocabulary {
  const parts = new Map<string, number>();
  if (typed.length < shortestSlipInCompound) return parts;
  for (const [term, prominence] of vocabulary) {
    if (!term.includes(typed.slice(0, 3)) && !term.includes(typed.slice(-3))) continue;
    for (let at = shortestPart; at <= term.length - typed.length + 1; at++) parts.set(term.slice(at), prominence);
  }
  return parts;
}

/** Each way to cut a word in two, the most even first. Norwegian may join the parts with an s. */
export function cutsOf(word: string): [string, string][] {
  const cuts: [string, string][] = [];
  for (let at = shortestPart; at <= word.length - shortestPart; at++) {
    cuts.push([word.slice(0, at), word.slice(at)]);
    if (word[at - 1] === "s" && at > shortestPart) cuts.push([word.slice(0, at - 1), word.slice(at)]);
  }
  const shorterPart = ([head, tail]: [string, string]): number => Math.min(head.length, tail.length);
  return cuts.sort((a, b) => shorterPart(b) - shorterPart(a));
}
