import { expect, test } from "vitest";
import en from "../../src/i18n/en/index";
import no from "../../src/i18n/no/index";
import { articleFile, scratchContent } from "../../test/tools/scratch-content";
import { inProject } from "../paths";
import { fieldsIn } from "./fields-in";
import { readSources } from "./read";
import { readWordList, spellingWarnings, unknownWords } from "./spelling";

test("a slip is a warning on its line; a compound, a listed word, code and a placeholder are none", async () => {
  const root = scratchContent({
    "articles/slip.en.md": articleFile({}, "Call {incidentPhone} about `qwzx`.\n\nWe recieve the Zorblax programme."),
    "articles/slurv.no.md": articleFile(
      { title: "Tittel", summary: "Ord", keywords: "ord" },
      "En sikkerhetsgjennomgang av netverket",
    ),
    "spelling/names.txt": "Zorblax",
  });
  const sources = (await readSources(root)).filter(({ id }) => ["slip", "slurv"].includes(id));
  expect(await spellingWarnings(sources, root)).toMatchObject([
    {
      file: "src/content/articles/slip.en.md",
      line: 12,
      isWarning: true,
      message: expect.stringMatching(/^"recieve"/),
    },
    {
      file: "src/content/articles/slurv.no.md",
      line: 10,
      isWarning: true,
      message: expect.stringMatching(/^"netverket"/),
    },
  ]);
});

test.each([
  ["en", en],
  ["no", no],
])("the dictionary in %s is spelt right, or its words are in src/i18n/known-words.txt", async (language, strings) => {
  const text = fieldsIn(strings).flatMap(({ value }) => (typeof value === "string" ? [value] : []));
  expect(text.length).toBeGreaterThan(100);
  expect(await unknownWords(text.join("\n"), language, readWordList(inProject("src/i18n/known-words.txt")))).toEqual(
    [],
  );
});
