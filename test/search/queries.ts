import { readFileSync } from "node:fs";
import fc from "fast-check";
import { parse } from "yaml";
import { type Language, languages } from "../../src/i18n/languages";
import { inProject } from "../../tools/paths";

export interface Trial {
  language: Language;
  query: string;
  /** Any one of these answers it. */
  paths: string[];
}

export function readTrials(list: "tuning" | "held-out"): Trial[] {
  const file = inProject(`test/search/${list}-queries.yaml`);
  const queries: Record<Language, Record<string, string[]>> = parse(readFileSync(file, "utf8"));
  return languages.flatMap((language) =>
    Object.entries(queries[language]).map(([query, paths]) => ({ language, query, paths })),
  );
}

/** Every way to leave out, add, replace or swap one letter, as one list for each of the four. */
function slipsIn(word: string, alphabet: string[]): string[][] {
  const places = [...word].map((letter, at) => ({ before: word.slice(0, at), letter, after: word.slice(at + 1) }));
  return [
    places.map(({ before, after }) => before + after),
    places.flatMap(({ before, letter, after }) => alphabet.map((added) => before + letter + added + after)),
    places.flatMap(({ before, after }) => alphabet.map((wrong) => before + wrong + after)),
    places.map(({ before, letter, after }) => before + after.slice(0, 1) + letter + after.slice(1)),
  ].map((slips) => slips.filter((slip) => slip !== word));
}

/** Each query four times, once with each kind of slip, anywhere in a word of four letters or more. */
export function withSlips(trials: Trial[], seed: number): Trial[] {
  let draws = 0;
  const draw = (choices: string[]): string[] =>
    fc.sample(fc.noBias(fc.constantFrom(...choices)), { seed: seed * 100_000 + draws++, numRuns: 1 });
  return trials.flatMap((trial) => {
    const words = trial.query.match(/\p{L}{4,}/gu);
    const alphabet = [..."abcdefghijklmnopqrstuvwxyz", ...(trial.language === "no" ? "æøå" : "")];
    return (words ? draw(words) : []).flatMap((word) =>
      slipsIn(word, alphabet)
        .flatMap(draw)
        .map((slip) => ({ ...trial, query: trial.query.replace(word, slip) })),
    );
  });
}
