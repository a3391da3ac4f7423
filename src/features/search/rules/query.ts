import type { Language } from "../../../i18n/languages";
import { compoundsWith, correctionsOf, cutsOf, laterPartsLike, type Vocabulary } from "./spelling";
import { isIdentifier, termsIn } from "./terms";

export const longestSearch = 200;
const mostWords = 8;

/** A shorter word is matched as it stands: `soc` is not the start of `social`. */
export const shortestStem = 4;

/** A longer word is not corrected or cut. */
const longestWord = 40;

/** Correcting a cut costs a pass over the vocabulary. */
const mostCorrectedCuts = 4;

const grammars: Record<Language, { stopWords: Set<string>; ending: RegExp; joinsWords: boolean }> = {
  en: {
    stopWords: new Set(
      termsIn(`a about an and any are at be been by can could do does for from get has have how i if in is it me much my
        need of on or our please s should that the there this to us want was we what when where which who why will with
        would you your am anyone did had its just like looking many not really some somebody someone something than their them
        they too were`),
    ),
    ending: /(?:ing|ed|ies|(?<=s|x|ch|sh)es|(?<!s)s|y)$/,
    joinsWords: false,
  },
  no: {
    stopWords: new Set(
      termsIn(`å at av be blitt de den dere deres det du eller en er et for fra få ha har hva hvem hvilke hvor hvordan hvorfor
        i jeg kan man med meg min mine mitt mye må når og om oss på seg skal som til trenger vi vil vår våre vårt
        ble bli blir da denne dette din dine ditt fått gjør gjøre hos hvilken hvilket hvis ikke kunne mange noe noen også så var
        ved være vært ønsker`),
    ),
    ending: /(?:ingene|ingen|inger|ing|a?ene|a?er|a?en|et|e|a)$/,
    joinsWords: true,
  },
};

export const isStopWord = (term: string, language: Language): boolean => grammars[language].stopWords.has(term);

/** One word of a query, as the site spells it. */
export interface Word {
  term: string;
  /** Other terms that count as this word, for less: its stem, and compounds that hold it. */
  variants: string[];
  /** The site's word for this one and its neighbour together. */
  joined?: string[];
  /** What was typed, if that is not on the site. */
  unknown?: string;
}

export function soughtWords(query: string, language: Language, vocabulary: Vocabulary): Word[] {
  const { ending, joinsWords } = grammars[language];
  const terms = [...vocabulary.keys()];

  const stemOf = (term: string): string => {
    const stem = term.replace(ending, "");
    return stem.length >= shortestStem ? stem : term;
  };
  const startsWord = (start: string): boolean => terms.some((term) => term.startsWith(start));
  const isWord = (term: string): boolean => vocabulary.has(term) || vocabulary.has(stemOf(term));
  const isMeaningful = (term: string): boolean => !isStopWord(term, language);
  const isPart = (part: string): boolean => isWord(part) || (part.length >= shortestStem && startsWord(stemOf(part)));

  function wordFor(term: string): Word {
    const stem = stemOf(term);
    // English has few compounds, and `rate` is no part of `operate`.
    const seeksCompounds = term.length >= shortestStem && (joinsWords || !startsWord(stem));
    const compounds = seeksCompounds ? compoundsWith(stem.length > shortestStem ? stem : term, vocabulary) : [];
    return { term, variants: stem === term ? compounds : [stem, ...compounds] };
  }

  /** The site's own way to write a word that was typed joined, or without æ, ø and å. */
  function respelt(term: string): string[] | undefined {
    const plain = term.replaceAll("aa", "a").replaceAll("oe", "o");
    if (plain !== term && isPart(plain)) return [plain];
    const lettersAndDigits = term.split(/(?<=\D)(?=\d)/);
    return lettersAndDigits.every((part) => vocabulary.has(part)) ? lettersAndDigits : undefined;
  }

  /** A compound that is not on the site, with a slip in one of its parts. */
  function correctedCut(cuts: [string, string][]): string[] | undefined {
    const corrected = (part: string): string | undefined =>
      isWord(part) ? part : correctionsOf(part, vocabulary).find((meant) => meant.length > 2 && isWord(meant));
    return cuts
      .filter((cut) => cut.some(isWord))
      .slice(0, mostCorrectedCuts)
      .map((cut) => cut.flatMap((part) => corrected(part) ?? []))
      .find((parts) => parts.length === 2 && parts.every(isMeaningful));
  }

  /** Tries each way to read a typed term, the most certain first: as it stands, respelt, corrected, and cut in two. */
  function wordsFor(term: string): Word[] {
    const word = wordFor(term);
    const guess = (meant: string): Word[] => [{ ...wordFor(meant), unknown: term }];
    const endsCompound = joinsWords && word.variants.some((variant) => variant.endsWith(term));
    if (isWord(term) || endsCompound) return [word];
    if (isIdentifier(term)) return [{ term, variants: [], unknown: term }];
    if (startsWord(term)) {
      // `dura` starts `durable`, and is also a slip for `DORA`.
      const near = term.length < shortestStem ? undefined : correctionsOf(term, vocabulary).find(isWord);
      return [near ? { ...word, variants: [...word.variants, near] } : word];
    }
    if (term.length > longestWord) return [{ ...word, unknown: term }];
    const spelling = respelt(term);
    if (spelling) return spelling.map(wordFor);
    // Numbers, `C#` and abbreviations of two letters are all one slip from something else.
    if (!/^[a-z][a-z\d]{2,}$/.test(term)) return [{ ...word, unknown: term }];

    const corrections = correctionsOf(term, vocabulary);
    const whole = corrections.find((meant) => meant.length > 2 && vocabulary.has(meant));
    if (whole && stemOf(whole) === stemOf(term)) return [word];
    if (whole && (whole === corrections[0] || term.length <= shortestStem)) return guess(whole);
    if (word.variants.some(startsWord)) return [word];
    if (corrections[0] && term.length > shortestStem) return guess(corrections[0]);
    const cuts = cutsOf(term).filter((cut) => cut.every(isMeaningful));
    const parts = cuts.find((cut) => cut.every(isWord)) ?? cuts.find((cut) => cut.every(isPart));
    if (parts) return parts.map(wordFor);
    // The site may have the word with another ending only.
    const [stem] = stemOf(term).length > shortestStem ? correctionsOf(stemOf(term), vocabulary) : [];
    if (stem) return guess(stem);
    // Or only as the end of a compound: `utalelser` is a slip in `kundeuttalelser`.
    const [part] = joinsWords ? correctionsOf(term, laterPartsLike(term, vocabulary)) : [];
    return (part ? [part] : (correctedCut(cuts) ?? [term])).flatMap(guess);
  }

  const typed = [...new Set(termsIn(query))];
  const kept = (typed.some(isMeaningful) ? typed.filter(isMeaningful) : typed).slice(0, mostWords);

  // `pen test` and `sky sikkerhet` are one word on the site, which then counts as both.
  const joinedAt = (at: number): string[] => {
    const joined = `${typed[at]}${typed[at + 1]}`;
    return typed[at] && typed[at + 1] && isPart(joined) ? [stemOf(joined)] : [];
  };
  const read = kept.flatMap((term) => {
    const joined = [typed.indexOf(term) - 1, typed.indexOf(term)].flatMap(joinedAt);
    const words = joined.length > 0 ? [wordFor(term)] : wordsFor(term);
    return words.map((word) => ({ ...word, joined }));
  });
  // A slip may turn out to be a stop word. Those count only when there is nothing else, as in `who are yuo`.
  const telling = read.filter(({ term }) => isMeaningful(term));
  const skipped = typed.filter((term) => !kept.includes(term)).slice(0, mostWords);
  return telling.length > 0 ? telling : [...skipped.map(wordFor), ...read];
}
