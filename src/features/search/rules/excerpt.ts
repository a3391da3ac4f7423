import type { SearchDocument } from "./documents";
import { fold, wordPattern } from "./terms";

export interface Fragment {
  text: string;
  matches: boolean;
}

const longestExcerpt = 220;
const leadIn = 60;
const shortestPassage = 50;
const sentenceBonus = 1.5;

export function highlight(text: string, terms: string[]): Fragment[] {
  const fragments: Fragment[] = [];
  let end = 0;
  for (const { 0: word, index } of text.matchAll(wordPattern)) {
    if (!terms.includes(fold(word))) continue;
    fragments.push({ text: text.slice(end, index), matches: false }, { text: word, matches: true });
    end = index + word.length;
  }
  return [...fragments, { text: text.slice(end), matches: false }];
}

function trimAround(passage: string, position: number): string {
  const start = position <= leadIn ? 0 : passage.lastIndexOf(" ", position - leadIn) + 1;
  const cut = start + longestExcerpt < passage.length ? passage.indexOf(" ", start + longestExcerpt) : -1;
  return `${start > 0 ? "… " : ""}${cut < 0 ? passage.slice(start) : `${passage.slice(start, cut)} …`}`;
}

/** The first passage that holds the most of the terms, preferring a sentence to a heading. */
function bestPassage({ passages, title, summary }: SearchDocument, terms: string[]): string {
  const folded = fold(passages.join("\0")).split("\0");
  let best = { passage: summary, score: 0 };
  for (const [index, passage] of passages.entries()) {
    // This cheap test skips most passages. The count below takes whole words, so `ai` is not found in `said`.
    if (!terms.some((term) => folded[index]?.includes(term))) continue;
    const found = new Set(folded[index]?.match(wordPattern)?.filter((term) => terms.includes(term))).size;
    const score = found && found + (passage.length >= shortestPassage ? sentenceBonus : 0);
    if (score > best.score && passage !== title) best = { passage, score };
  }
  return best.passage;
}

export function excerptOf(document: SearchDocument, terms: string[]): Fragment[] {
  const passage = bestPassage(document, terms);
  const fragments = highlight(passage, terms);
  if (passage.length <= longestExcerpt) return fragments;
  const position = fragments.length > 1 ? (fragments[0]?.text.length ?? 0) : 0;
  return highlight(trimAround(passage, position), terms);
}
