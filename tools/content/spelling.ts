import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { spellCheckDocument } from "cspell-lib";
import { type Language, languages } from "../../src/i18n/languages";
import { fieldsWhere } from "./fields-in";
import { takesText } from "./formats/shape";
import type { Problem } from "./problems";
import type { Source } from "./read";

const { resolve } = createRequire(import.meta.url);

const dictionaries: Record<Language, { language: string; file: string; joinsWords?: true }> = {
  en: { language: "en-GB", file: "@cspell/dict-en-gb/cspell-ext.json" },
  no: { language: "nb", file: "@cspell/dict-nb-no/cspell-ext.json", joinsWords: true },
};

export const readWordList = (file: string): string[] =>
  existsSync(file) ? (readFileSync(file, "utf8").match(/\S+/g) ?? []) : [];

async function notInDictionary(text: string, code: Language, words: string[]): Promise<string[]> {
  const { language, file } = dictionaries[code];
  const { issues } = await spellCheckDocument(
    { uri: "file:///text.txt", text, languageId: "plaintext" },
    { noConfigSearch: true, generateSuggestions: false },
    { language, import: [resolve(file)], words, maxNumberOfProblems: 1e6, maxDuplicateProblems: 1 },
  );
  return [...new Set(issues.map((issue) => issue.text))];
}

/** The ways to cut a word into two of four letters or more. The first may end in a joining s or e. */
function splitsOf(word: string): [string, string][] {
  return [...word].flatMap((_, at): [string, string][] => {
    const [head, tail] = [word.slice(0, at), word.slice(at)];
    if (head.length < 4 || tail.length < 4) return [];
    return [head, head.replace(/(?<=.{4})[se]$/, "")].map((form) => [form, tail]);
  });
}

/** Code, links and placeholders are no prose. No dictionary has every compound, so one of two known words passes. */
export async function unknownWords(text: string, language: Language, known: string[]): Promise<string[]> {
  const prose = text.replace(/```.*?```|`.*?`|\]\(.*?\)|\{[#\w:-]+\}|\S*\\\S*|www\.\S+|<!--.*?-->/gs, " ");
  const unknown = await notInDictionary(prose, language, known);
  if (!dictionaries[language].joinsWords) return unknown;

  const parts = unknown.flatMap((word) => splitsOf(word.toLowerCase()).flat());
  const unknownParts = new Set(await notInDictionary(parts.join("\n"), language, known));
  const isCompound = (split: string[]): boolean => split.every((part) => !unknownParts.has(part));
  return unknown.filter((word) => !splitsOf(word.toLowerCase()).some(isCompound));
}

async function warningsIn(language: Language, sources: Source[], root: string): Promise<Problem[]> {
  const texts = sources
    .filter((source) => source.languages.includes(language))
    .flatMap((source) =>
      fieldsWhere(source, takesText).map(({ field, value }) => ({
        source,
        field,
        text: Object(value)[language] ?? "",
      })),
    );
  const known = ["names", language].flatMap((name) =>
    readWordList(path.join(root, `src/content/spelling/${name}.txt`)),
  );
  const words = await unknownWords(texts.map(({ text }) => text).join("\n"), language, known);

  return words.flatMap((word) => {
    const first = texts.find(({ text }) => text.includes(word));
    if (!first) return [];
    const { file, line = 1 } = first.source.locate(`${first.field}.${language}`);
    const lines = readFileSync(path.join(root, file), "utf8").split("\n");
    const further = lines.slice(line - 1).findIndex((text) => text.includes(word));
    const message = `"${word}" is not in the dictionary. Correct it, or add it to src/content/spelling/${language}.txt`;
    return [{ file, line: line + Math.max(further, 0), field: "", message, isWarning: true }];
  });
}

/** One warning for each unknown word, where it first stands. */
export async function spellingWarnings(sources: Source[], root: string): Promise<Problem[]> {
  return (await Promise.all(languages.map((language) => warningsIn(language, sources, root)))).flat();
}
