import type { Language } from "../../i18n/languages";
import { fold, wordsIn } from "./terms";

const mostWords = 8;
const shortestStem = 4;

const habits: Record<Language, { filler: Set<string>; ending: RegExp }> = {
  en: {
    filler: new Set(
      "a an and are can do does for how i in is it my of on or our the to us we what you your".split(" "),
    ),
    ending: /(?:ing|ed|es|s)$/,
  },
  no: {
    filler: new Set("av dere det en er et for har hva hvordan i jeg kan med og om oss pa som til vi".split(" ")),
    ending: /(?:ingene|ingen|inger|ing|ene|er|en|et)$/,
  },
};

export interface Word {
  term: string;
  /** The term without its ending. Words that start with it match too: `pricing` finds `price`. */
  stem: string;
}

/** The words of a query that tell pages apart. */
export function wordsOf(query: string, language: Language): Word[] {
  const { filler, ending } = habits[language];
  // `ISO27001` is two words on the site.
  const all = [...new Set(wordsIn(query.replace(/(?<=\p{L})(?=\d{4})/gu, " ")).map(fold))];
  const telling = all.filter((term) => !filler.has(term));
  return (telling.length > 0 ? telling : all).slice(0, mostWords).map((term) => {
    const stem = term.replace(ending, "");
    return { term, stem: stem.length >= shortestStem ? stem : term };
  });
}

export const longestSearch = 200;
