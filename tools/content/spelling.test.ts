import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { spellCheckDocument } from "cspell-lib";
import { expect, test } from "vitest";
import en from "../../src/i18n/en/index";
import no from "../../src/i18n/no/index";
import { inProject } from "../paths";
import { fieldsIn } from "./fields-in";
import { placeholdersOf } from "./placeholders";
import { readSources } from "./read";

const { resolve } = createRequire(import.meta.url);
const wordsIn = (name) =>
  readFileSync(inProject(`src/content/spelling/${name}.txt`), "utf8")
    .split(/\s+/)
    .filter(Boolean);

const settings = {
  en: { language: "en-GB", import: [resolve("@cspell/dict-en-gb/cspell-ext.json")] },
  no: { language: "nb", import: [resolve("@cspell/dict-nb-no/cspell-ext.json")] },
};

async function unknownIn(text, language) {
  const options = {
    ...settings[language],
    words: [...wordsIn("names"), ...wordsIn(language)],
    maxNumberOfProblems: 1e6,
    maxDuplicateProblems: 1,
  };
  const { issues, checked } = await spellCheckDocument(
    { uri: "file:///text.txt", text, languageId: "plaintext" },
    { noConfigSearch: true, generateSuggestions: false },
    options,
  );
  expect(checked).toBe(true);
  return [...new Set(issues.map((issue) => issue.text))];
}

/** No dictionary has every Norwegian compound, so one passes when it splits into known words of four letters or more. */
async function notCompounds(words) {
  const splitsOf = (word) =>
    [...word]
      .map((_, at) => [word.slice(0, at), word.slice(at)])
      .filter((parts) => parts.every((part) => part.length >= 4));
  const headsOf = (head) => [head, head.replace(/(?<=.{4})[se]$/, "")];
  const parts = words.flatMap(splitsOf).flatMap(([head, tail]) => [...headsOf(head), tail]);
  const unknown = new Set(await unknownIn(parts.join("\n"), "no"));
  return words.filter(
    (word) =>
      !splitsOf(word).some(([head, tail]) => !unknown.has(tail) && headsOf(head).some((form) => !unknown.has(form))),
  );
}

async function misspelt(text, language) {
  const prose = text.replace(/```.*?```|`.*?`|\]\(.*?\)|\{#[\w-]+\}|\S*\\\S*|www\.\S+|<!--.*?-->/gs, " ");
  const unknown = await unknownIn(prose, language);
  return language === "no" ? notCompounds(unknown.map((word) => word.toLowerCase())) : unknown;
}

test("the check finds a slip, and lets a compound pass", async () => {
  expect(await misspelt("We recieve the programme", "en")).toEqual(["recieve"]);
  expect(await misspelt("En sikkerhetsgjennomgang av netverket", "no")).toEqual(["netverket"]);
});

test.each([
  ["en", en],
  ["no", no],
])("all text in %s is spelt right, or its words are listed in src/content/spelling", async (language, dictionary) => {
  const textOf = (value, field) =>
    fieldsIn(value)
      .flatMap((found) => (typeof found.value === "string" && field.test(found.field) ? [found.value] : []))
      .join("\n");
  const sources = await readSources(inProject());
  const names = Object.keys(placeholdersOf(sources.find(({ group }) => group === "company").value, language));
  const placeholders = new RegExp(`\\{(${names.join("|")})\\}`, "g");
  const files = [
    { file: `src/i18n/${language}/index.ts`, text: textOf(dictionary, /./).replace(/\{[\w:]+\}/g, " ") },
    ...sources
      .filter(({ onlyIn = language }) => onlyIn === language)
      .map(({ locate, value }) => ({
        file: locate(language).file,
        // Only the known placeholders are taken out, so that a misspelt one is found.
        text: textOf(value, new RegExp(`\\.${language}$`)).replace(placeholders, " "),
      })),
  ];
  const words = await misspelt(files.map(({ text }) => text).join("\n"), language);
  const placeOf = (word) => {
    const holds = (text) => text.toLowerCase().includes(word.toLowerCase());
    const { file } = files.find(({ text }) => holds(text)) ?? files[0];
    const line = readFileSync(inProject(file), "utf8").split("\n").findIndex(holds) + 1;
    return line > 0 ? `${file}:${line}` : file;
  };
  const advice = `Correct it, or add it to src/content/spelling/${language}.txt`;
  expect(words.map((word) => `${placeOf(word)}: "${word}" is not in the dictionary. ${advice}`)).toEqual([]);
});
