import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { compileContent } from "../content/compile";
import { fieldsIn } from "../content/fields-in";
import { readSources } from "../content/read";
import { inProject, inSite } from "../paths";
import { planUpgrade } from "./upgrade";

const [first, second] = ["7fb9897", "32f5627"];

/** A release's whole content, from `git archive <commit> src/content`. A clone may lack the commit itself. */
function contentOf(release) {
  const root = mkdtempSync(path.join(tmpdir(), "varde-upgrade-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  execFileSync("tar", ["-xzf", inProject(`test/releases/${release}.tar.gz`)], { cwd: root });
  const file = (name) => path.join(root, "src/content", name);
  const read = (name) => readFileSync(file(name), "utf8");
  const names = () => readdirSync(file(""), { recursive: true }).filter((name) => /\.(ts|md|yaml|txt|svg)$/.test(name));
  const inFixture = (name) =>
    [inSite("src/content", name)].filter(existsSync).map((found) => readFileSync(found, "utf8"))[0];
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

const stringsIn = (value) => fieldsIn(value).flatMap((found) => (typeof found.value === "string" ? [found] : []));
const oneLine = (text) => text.replace(/\s+/g, " ").trim();
const byId = (entries, id) => entries.find((entry) => entry.id === id);

/** Each entry's strings by their fields, as the release read them. Markdown is compared as bytes. */
async function entriesIn(content) {
  const entries = {};
  for (const name of content.names().filter((found) => /^(?!schema|load|authors|synonyms).*\.(ts|yaml)$/.test(found)))
    entries[name.replace(/\.\w+$/, "")] = name.endsWith(".ts")
      ? (await import(content.file(name))).entry
      : parse(content.read(name));
  return entries;
}

test.each([first, second])(
  "the content of %s is refused, upgraded with every text, and then left alone",
  async (release) => {
    const content = contentOf(release);
    const [before, entries] = [content.all(), await entriesIn(content)];
    await expect(content.compile()).rejects.toThrow("Run npm run upgrade");
    await content.upgrade();
    const { en, no, sources } = await content.compile();

    expect(Object.keys(entries).length).toBeGreaterThan(40);
    const textsOf = (name) =>
      sources.filter(({ file }) => file.includes(name)).flatMap(({ value }) => stringsIn(value));
    for (const [name, entry] of Object.entries(entries)) {
      const now = [...textsOf(`content/${name}.`), ...textsOf("content/people/")];
      const kept = new Set(now.map(({ field, value }) => `${field.split(".").at(-1)} ${oneLine(value)}`));
      const lost = stringsIn(entry)
        .filter(({ field }) => /\.(en|no)$/.test(field) && !field.startsWith("database."))
        .filter(
          ({ field, value }) =>
            !kept.has(`${field.slice(-2)} ${oneLine(value)}`) && !now.some((other) => other.value === value),
        );
      expect(lost, name).toEqual([]);
    }

    // What was in code.
    expect([en.pages.home.hero.title, no.navigation.header.length]).toEqual([
      "See the attack before it reaches you.",
      7,
    ]);
    expect([...en.services, ...en.solutions].filter(({ urgent }) => urgent).map(({ id }) => id)).toEqual([
      "incident-response",
    ]);
    expect(en.pages.about.team.people.map((id) => byId(en.people, id).name)).toEqual([
      "Kari Nordmann",
      "Ola Nordmann",
      "Marte Kirkerud",
    ]);
    expect([en.people.length, en.company.address.postalCode, en.pages.news.newsletter.provider]).toEqual([
      3,
      "0160",
      undefined,
    ]);

    const after = content.all();
    const comments = Object.entries(before)
      .filter(([name]) => /^(?!schema|load).*\.(ts|yaml)$/.test(name))
      .flatMap(([, text]) => text.match(/(?<=^ *(\/\/|#) )(?!yaml-language).*/gm) ?? []);
    expect(comments).not.toEqual([]);
    expect(comments.filter((comment) => !Object.values(after).some((text) => text.includes(comment)))).toEqual([]);
    expect(content.names().filter((name) => name.endsWith(".ts"))).toEqual([]);
    for (const [name, text] of Object.entries(before)) expect(content.read(`../../backup/${name}`)).toBe(text);
    expect((await planUpgrade(content.root, () => "<svg/>")).changes.size).toBe(0);
  },
);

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

test("an entry in TypeScript keeps its comments, its awkward texts and its guest author", async () => {
  const content = contentOf(first);
  content.edit("articles/own.ts", () => article);
  content.edit("company.ts", (text) => text.replace('"Varde"', '"Łukasz & Weiß"'));
  await content.upgrade();
  const { en, no } = await content.compile();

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

test("an author keeps the id that articles use, and a file that needs no change keeps its bytes", async () => {
  const content = contentOf(second);
  const name = "articles/segment-a-flat-network.en.md";
  content.edit(
    "authors.yaml",
    (text) => `${text}\n# On leave\nguest:\n  name: Ola Nordmann\n  url: https://ola.test/\n`,
  );
  content.edit(name, (text) => text.replace(/image:\n.*/, "author:   guest").replaceAll("\n", "\r\n"));
  content.edit("pages/home.yaml", (text) =>
    `\ufeff${text}\nheroImage: { drawing: terrain }\n`.replaceAll("\n", "\r\n"),
  );
  const before = content.read(name);
  await content.upgrade();
  const { en } = await content.compile();

  expect(content.read(name)).toBe(before);
  expect(byId(en.articles, "segment-a-flat-network").author).toEqual({
    name: "Ola Nordmann",
    url: "https://ola.test/",
  });
  expect(content.read("people/guest.yaml")).toContain("# On leave");
  expect(parse(content.read("pages/home.yaml")).heroImage).toEqual({ drawing: "terrain" });
});

test.each([
  ["an entry in both formats", "services/development.yaml", "title: Mine", "are the same entry"],
  [
    "an entry that does not compile",
    "testimonials/unfinished.ts",
    "export const entry = {",
    "unfinished.ts cannot be read",
  ],
  ["a file that is no YAML", "synonyms.yaml", "a: b: c", "synonyms.yaml is not valid YAML"],
])("%s stops the upgrade before it changes anything", async (_, name, text, message) => {
  const content = contentOf(first);
  content.edit(name, () => text);
  const before = content.all();
  await expect(content.upgrade()).rejects.toThrow(message);
  expect(content.all()).toEqual(before);
});

test("today's content is left alone", async () => {
  expect(await readSources()).not.toEqual([]);
  expect((await planUpgrade(inSite(), () => "<svg/>")).changes.size).toBe(0);
});
