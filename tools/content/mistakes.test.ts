import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { expiryWarning } from "../../src/site/security-txt";
import { articleFile, markdownFile, scratchContent } from "../../test/tools/scratch-content";
import { inProject } from "../paths";
import { compileContent } from "./compile";
import { describeProblem } from "./problems";
import { readSources } from "./read";

const withLine = (line) => articleFile().replace("title: Title", line);

// The start of an iPhone's photograph.
const heic = Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic", "latin1");

/** A file, its text, and how each of its mistakes must start after the file's name. */
const cases = [
  ["articles/plain.md", "Words", ": is not read. Name it plain.en.md"],
  ["articles/My Post.en.md", articleFile(), ": the name becomes a URL, so use a-z, digits and dashes: my-post.en.md"],
  ["articles/report.pdf", "%PDF", ": is not published from here. Move it to src/content/files"],
  ["artikler/a.en.md", articleFile(), ": is not read here"],
  ["company.yml", "name: A", ": is the same entry as src/content/company.yaml"],
  ["articles/latin.no.md", Buffer.from(articleFile({}, "Blå"), "latin1"), ":1: is not UTF-8"],
  ["articles/pasted.en.md", articleFile({}, "\x1b[32mok"), ":10: holds an invisible control character"],
  ["articles/copied.en.md", withLine("title:\u00a0Words"), ":2: has a no-break space"],
  ["articles/undated.en.md", articleFile({ date: undefined }), ":1: date: is missing, and must be a real date"],
  ["articles/bare.en.md", "# Title", ":1: must start with its title"],
  ["articles/lone.no.md", articleFile({ translated: undefined }), ":1: has no translation. Add lone.en.md"],
  ["articles/pair.en.md", articleFile()],
  [
    "articles/pair.no.md",
    markdownFile({ summary: undefined, date: "2020-06-06" }),
    ":1: summary: is missing",
    ":4: date: differs",
  ],
  ["articles/colon.en.md", withLine("title: NIS2: a guide"), ":2: is not valid YAML"],
  ["articles/hash.en.md", withLine("title: Finding #5"), ":2: title: YAML drops the text from #"],
  ["articles/escape.en.md", withLine('title: "C:\\temp\\new"'), ":2: title: has a backslash"],
  ["articles/maybe.en.md", articleFile({ draft: "yes" }), ":8: draft: must be true or false"],
  [
    "articles/many.en.md",
    articleFile(
      { date: "05/06/2020", catgory: "x", author: "nobody" },
      "[a](/gone)\n\n## A\n\n[b](#part-2)\n[a](/gone)",
    ),
    ":5: date: must be a real date",
    ":8: catgory: is no field",
    ":9: author: nobody has no file in src/content/people",
    ":12: body: links to /gone, which is no page",
    ":16: body: links to #part-2",
    ":17: body: links to /gone",
  ],
  [
    "articles/links.en.md",
    articleFile(
      {},
      "[a](/news/draft)\n[b](/news/pair#part-1)\n[c](/a.pdf)\n[d](javascript:x)\n[fine](/news/colon#part-1) [fine](/#contact)\n[e](/sample-report#nothing)",
    ),
    ":10: body: links to /news/draft, which is a draft",
    ":11: body: links to /news/pair#part-1, but the page has no such heading",
    ":12: body: links to /a.pdf, but there is no file",
    ':13: body: links to "javascript:x"',
    ":15: body: links to /sample-report#nothing, but the page has no such heading",
  ],
  ["articles/draft.en.md", articleFile({ draft: true, updated: "2019-01-01" }), ":9: updated: is before"],
  ["photos/IMG_1.HEIC", heic],
  ["photos/renamed.jpg", heic],
  [
    "articles/pictures.en.md",
    articleFile({}, "![A](IMG_1.HEIC)\n![A](renamed.jpg)\n![A](gone.png)\n![A](https://example.no/a.png)"),
    ":10: body: IMG_1.HEIC is damaged, or in a format such as HEIC that cannot be read. Save it as JPEG",
    ":11: body: renamed.jpg is damaged",
    ":12: body: src/content/photos/gone.png does not exist",
    ":13: body: https://example.no/a.png is on another site",
  ],
  ["articles/moved.en.md", articleFile({ redirectFrom: ["/faq"] }), ":9: redirectFrom.0: the site still uses /faq"],
  [
    "documents/faq.en.md",
    markdownFile({ order: 1, updated: "2020-06", translated: false }, "## A\n\nB"),
    ":1: the site already uses /faq",
  ],
];

const mistakesWith = (files) =>
  compileContent({ root: scratchContent(files), drafts: "check" }).then(
    () => [],
    ({ problems }) => [...new Set(problems.map(describeProblem))].toSorted(),
  );

test("one run lists every mistake and nothing else, each with its file, its line and what to do", async () => {
  const found = await mistakesWith(Object.fromEntries(cases));
  const expected = cases.flatMap(([file, , ...starts]) => starts.map((start) => `src/content/${file}${start}`));
  const shortened = found.map((line) => expected.find((start) => line.startsWith(start)) ?? line);
  expect(shortened.toSorted()).toEqual(expected.toSorted());
});

test("files that every page rests on, when they cannot be read, set off no other report", async () => {
  const found = await mistakesWith({ "company.yaml": "a: b: c", "pages/home.yaml": null, "pages/faq.yaml": "a: b: c" });
  expect(found.map((line) => line.split(":")[0])).toEqual(
    ["company.yaml", "pages/faq.yaml", "pages/home.yaml"].map((file) => `src/content/${file}`),
  );
});

test("the code names no entry but the privacy policy", async () => {
  const code = readdirSync(inProject("src"), { recursive: true, encoding: "utf8" })
    .filter((file) => /^(?!content|i18n).*(?<!\.test)\.tsx?$/.test(file))
    .map((file) => readFileSync(inProject("src", file), "utf8"))
    .join("\n");
  const named = (await readSources())
    .filter(({ group, id }) => group !== "pages" && group !== id)
    .filter(({ id }) => new RegExp(`([tT]opic\\w*(:| =+) "|["\`](/[a-z-]+)?/)${id}["\`#]`).test(code))
    .map(({ group, id }) => `${group}/${id}`);
  expect(named).toEqual(["documents/privacy-policy"]);
});

test("the build warns in security.txt's last 60 days", () => {
  expect(expiryWarning("2020-06-05", new Date("2021-04-01"))).toBeUndefined();
  expect(expiryWarning("2020-06-05", new Date("2021-04-10"))).toContain("security.txt expires on 2021-06-05");
});
