import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { parse } from "yaml";
import { compileContent } from "../content/compile";
import { fieldsIn } from "../content/fields-in";
import { inProject, inSite } from "../paths";
import { planUpgrade } from "./upgrade";

const [first, second, third] = ["7fb9897", "32f5627", "91fcb1b"];

const scratch = mkdtempSync(path.join(tmpdir(), "varde-upgrade-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const inFixture = (name) =>
  existsSync(inSite("src/content", name)) ? readFileSync(inSite("src/content", name), "utf8") : undefined;

/** A release's whole content, from `git archive <commit> src/content`. A clone may lack the commit itself. */
function contentOf(release) {
  const root = mkdtempSync(path.join(scratch, release));
  execFileSync("tar", ["-xzf", inProject(`test/releases/${release}.tar.gz`)], { cwd: root });
  const file = (name) => path.join(root, "src/content", name);
  const read = (name) => readFileSync(file(name), "utf8");
  const names = () => readdirSync(file(""), { recursive: true }).filter((name) => /\.(ts|md|yaml|txt|svg)$/.test(name));
  return {
    root,
    file,
    read,
    names,
    all: () => Object.fromEntries(names().map((name) => [name, read(name)])),
    edit: (name, change) => writeFileSync(file(name), change(existsSync(file(name)) ? read(name) : "")),
    upgrade: async () => (await planUpgrade(root, inFixture)).save(path.join(root, "backup")),
    compile: () => compileContent({ root, drafts: "check" }),
  };
}

const stringsIn = (value) => fieldsIn(value).filter((found) => typeof found.value === "string");
const byId = (entries, id) => entries.find((entry) => entry.id === id);

/** Each entry as the release read it. The releases' Markdown files are not rewritten. */
async function entriesIn(content) {
  const entries = {};
  for (const name of content.names().filter((found) => /^(?!schema|load|authors|synonyms).*\.(ts|yaml)$/.test(found)))
    entries[name.replace(/\.\w+$/, "")] = name.endsWith(".ts")
      ? (await import(content.file(name))).entry
      : parse(content.read(name));
  return entries;
}

const article = String.raw`// Top of the file
import type { ArticleEntry } from "../schema/entries";

const same = { en: "No: #1 & 'more' \"C:\\temp\"", no: "{firm} sier 007" }; // At a constant

export const entry: ArticleEntry = {
  /** Above the date */
  date: "2020-06-05",
  category: "compliance", // After the category
  author: { en: "A guest", no: "En gjest" },
  title: same,
  summary: same,
  keywords: { en: "1.50", no: "true" },
  body: {
    // Inside the body
    en: "## One\n\n- a\n- b",
    no: "\n      ## Én\n\n      - a\n        - b\n\n      ---\n\n      Slutt",
  },
  // featured: true,
};`;

const guestArticle = "articles/segment-a-flat-network.en.md";

const markdownPage = (title, fields) =>
  `---\ntitle: ${title}\nsummary: S\nkeywords: K\nhero: { title: ${title}!, lead: L }\n${fields}\n---\n\n## ${title} 1\n`;

/** What a firm might have added to each release. */
const firmEdits = {
  [first]: {
    "articles/own.ts": () => article,
    "company.ts": (text) => text.replace('"Varde"', '"Łukasz & Weiß"'),
  },
  [second]: {
    "authors.yaml": (text) => `${text}\n# On leave\nguest:\n  name: Ola Nordmann\n  url: https://ola.test/\n`,
    [guestArticle]: (text) => text.replace(/image:\n.*/, "author:   guest").replaceAll("\n", "\r\n"),
    "pages/home.yaml": (text) => `\ufeff${text}\nheroImage: { drawing: terrain }\n`.replaceAll("\n", "\r\n"),
  },
  [third]: {
    "pages/method.en.md": () => markdownPage("Method", "# Who we show\nteam: { title: Us, people: [kari] }"),
    "pages/method.no.md": () => markdownPage("Metode", "team: { title: Oss }"),
    "pages/plain.en.md": () => "---\ntitle: Plain\nsummary: S\nkeywords: K\ntranslated: false\n---\n\nOnly words",
    "pages/home.yaml": (text) => text.replace("The person who", "1. *Not* [a] _list_ <b> \\\\server. The person who"),
  },
};

// Upgrading and compiling take long, so each release goes through them once.
const upgraded = {};
beforeAll(async () => {
  for (const [release, edits] of Object.entries(firmEdits)) {
    const content = contentOf(release);
    for (const [name, change] of Object.entries(edits)) content.edit(name, change);
    const [before, entries] = [content.all(), await entriesIn(content)];
    await content.upgrade();
    upgraded[release] = { content, before, entries, ...(await content.compile()) };
  }
});

const testEachRelease = test.each([first, second, third]);

testEachRelease("a build of %s's content names the command", async (release) => {
  await expect(contentOf(release).compile()).rejects.toThrow("Run npm run upgrade");
});

testEachRelease("every text of %s is kept, in its language", (release) => {
  const { entries, sources } = upgraded[release];
  const tidied = (text) =>
    text
      .replace(/\\|&#92;/g, "")
      .replace(/\s+/g, " ")
      .trim();
  expect(Object.keys(entries).length).toBeGreaterThan(40);
  for (const [name, entry] of Object.entries(entries)) {
    // People have files of their own now, and each case study has the note that their list had.
    const groups = ["people", name === "pages/cases" && "cases"];
    const now = sources
      .filter(({ file, group }) => file.includes(`content/${name}.`) || groups.includes(group))
      .flatMap(({ value }) => stringsIn(value));
    // Paragraphs are joined into one text.
    const isKept = ({ field, value }) =>
      now.some(
        (other) =>
          other.value === value ||
          (other.field.endsWith(field.slice(-3)) &&
            other.value.split("\n\n").concat(other.value).map(tidied).includes(tidied(value))),
      );
    const texts = stringsIn(entry).filter(({ field }) => /\.(en|no)$/.test(field) && !field.startsWith("database."));
    const lost = texts.filter((text) => !isKept(text));
    expect(lost, name).toEqual([]);
  }
});

test.each([first, second])("what %s had in code is content now", (release) => {
  const { en, no } = upgraded[release];
  expect(en.pages.home.sections[0].title).toBe("See the attack before it reaches you.");
  expect(no.navigation.header).toHaveLength(7);
  const urgent = [...en.services, ...en.solutions].filter(({ urgent }) => urgent);
  expect(urgent.map(({ id }) => id)).toEqual(["incident-response"]);
  const team = byId(en.pages.about.sections, "team").items.map(({ name }) => name);
  expect(team).toEqual(["Kari Nordmann", "Ola Nordmann", "Marte Kirkerud"]);
  // The leaders, who are authors too, and the firm's guest.
  expect(en.people).toHaveLength(4);
  expect([en.company.address.postalCode, en.pages.news.newsletter.provider]).toEqual(["0160", undefined]);
});

testEachRelease("%s keeps its comments and gets a backup, and a second run changes nothing", async (release) => {
  const { content, before } = upgraded[release];
  const after = Object.values(content.all()).join("\n");
  const comments = Object.entries(before)
    .filter(([name]) => /^(?!schema|load).*\.(ts|yaml)$/.test(name))
    .flatMap(([, text]) => text.match(/(?<=^ *(\/\/|#) )(?!yaml-language|Delete a section's field).*/gm) ?? []);
  expect(comments).not.toEqual([]);
  expect(comments.filter((comment) => !after.includes(comment))).toEqual([]);
  expect(content.names().filter((name) => name.endsWith(".ts"))).toEqual([]);
  for (const [name, text] of Object.entries(before)) expect(content.read(`../../backup/${name}`)).toBe(text);
  expect((await planUpgrade(content.root, () => "<svg/>")).changes.size).toBe(0);
});

test("an entry in TypeScript keeps its comments, its awkward texts and its guest author", () => {
  const { content, en, no } = upgraded[first];
  expect(byId(en.articles, "own")).toMatchObject({ keywords: "1.50", author: { name: "A guest" } });
  expect(byId(en.articles, "own").title).toMatch(/^No: #1 & .more. .C:\\temp.$/);
  expect(byId(no.articles, "own")).toMatchObject({
    title: "Łukasz & Weiß sier 007",
    keywords: "true",
    author: { name: "En gjest" },
  });
  expect(content.read("articles/own.no.md")).toContain("---\n\n## Én\n\n- a\n  - b\n\n---\n\nSlutt\n");
  expect(content.read("articles/own.en.md")).toMatch(/# Above the date\ndate: .*\n# After the category\ncategory: /);
  for (const comment of ["Top of the file", "At a constant", "Inside the body", "featured: true,"])
    expect(content.read("articles/own.en.md")).toContain(`# ${comment}`);
  expect(en.redirects["/about-ukasz-wei"]).toMatch(/^\/about-lukasz/);
});

test("an author keeps the id that articles use, and a file that needs no change keeps its bytes", () => {
  const { content, before, en } = upgraded[second];
  expect(content.read(guestArticle)).toBe(before[guestArticle]);
  expect(byId(en.articles, "segment-a-flat-network").author).toEqual({
    name: "Ola Nordmann",
    url: "https://ola.test/",
  });
  expect(content.read("people/guest.yaml")).toContain("# On leave");
  expect(parse(content.read("pages/home.yaml")).sections[0].image).toEqual({ drawing: "terrain" });
});

test("a page in Markdown keeps its fields and its text, and plain text stays plain", () => {
  const { content, en, no } = upgraded[third];
  expect(no.pages.method.sections).toMatchObject([
    { type: "hero", title: "Metode!" },
    { type: "text", body: { headings: [{ title: "Metode 1" }] } },
    { type: "team", title: "Oss", items: [{ name: "Kari Nordmann" }] },
    { type: "action" },
  ]);
  expect(content.read("pages/method.en.md")).toMatch(/# Who we show\n +- type: team/);
  expect(en.pages.plain.sections.map(({ type }) => type)).toEqual(["hero", "text", "action"]);
  expect(byId(en.pages.home.sections, "about").body.html).toContain("<p>1. *Not* [a] _list_ &lt;b&gt; \\\\server.");
});

test.each([
  ["an entry in both formats", first, "articles/own.yaml", "title: Mine", "are the same entry"],
  ["an entry that does not compile", first, "cases/own.ts", "export const entry = {", "own.ts cannot be read"],
  ["a file that is no YAML", second, "pages/about.yaml", "a: b: c", "about.yaml is not valid YAML"],
])("%s stops the upgrade before it changes anything", async (_, release, name, text, message) => {
  const content = contentOf(release);
  if (release === first) content.edit("articles/own.ts", () => article);
  content.edit(name, () => text);
  const before = content.all();
  await expect(content.upgrade()).rejects.toThrow(message);
  expect(content.all()).toEqual(before);
});

test("today's content is left alone", async () => {
  expect((await planUpgrade(inSite(), () => "<svg/>")).changes.size).toBe(0);
});
