import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { articleFile, jobFile, markdownFile, scratchContent } from "../../test/tools/scratch-content";
import { inSite } from "../paths";
import { createEntry } from "../starter/new-entry";
import { compileContent } from "./compile";

const compile = (files, options) => compileContent({ root: scratchContent(files), drafts: "ignore", ...options });
const byId = (entries, id) => entries.find((entry) => entry.id === id);

test("a pair of files is one entry, whichever holds a shared field and however it was saved", async () => {
  const body = "## Én\n\n[Rapport](files/Min%20rapport.pdf), [oss](/Contact/) og www.example.no\n\n```\na\nb\n```";
  const files = (save) => ({
    en: save(markdownFile({ title: 2024, date: "2020-06-05", keywords: ["a", "b"] })),
    no: save(markdownFile({ title: "Blå", category: "compliance", author: "me", updated: "2020-07-01" }, body)),
  });
  const [clean, windows] = [
    files((text) => text),
    files((text) => `\ufeff${text.replaceAll("\n", "\r\n").normalize("NFD")}`),
  ];
  const { en, no } = await compile({
    "articles/clean.en.md": clean.en,
    "articles/clean.no.md": clean.no,
    "articles/windows.en.md": windows.en,
    "articles/windows.no.md": windows.no,
    "people/me.yaml": "name: 007\nrole: { en: Tester, no: Prøver }",
    "../../public/files/Min rapport.pdf": "%PDF",
  });
  const article = byId(no.articles, "clean");
  expect(byId(no.articles, "windows")).toEqual({ ...article, id: "windows" });
  expect(byId(en.articles, "clean")).toMatchObject({ title: "2024", keywords: "a, b", category: "compliance" });
  expect(article).toMatchObject({ title: "Blå", date: "2020-06-05", author: { name: "007", role: "Prøver" } });
  expect(article.body.html.match(/(?<=href=")[^"]+/g)).toEqual([
    "/files/Min%20rapport.pdf",
    "/no/contact",
    "https://www.example.no",
  ]);
  expect([en.formats["2020-07-01"], no.formats["2020-07-01"]]).toEqual(["1 July 2020", "1. juli 2020"]);
});

// Midnight in Oslo is 22:00 UTC in summer.
test.each([
  ["2099-06-04T21:59:59Z", false],
  ["2099-06-04T22:00:00Z", true],
])("at %s, the next day has come in Oslo: %s", async (time, hasCome) => {
  const { no } = await compile(
    {
      "articles/embargo.en.md": articleFile({ date: "2099-06-05", redirectFrom: ["/no/news/Old/"] }),
      "articles/secret.en.md": articleFile({ draft: true, category: "wrong" }, "[x](/nowhere)"),
      "jobs/last-day.no.md": jobFile({ closes: "2099-06-04" }),
    },
    { now: new Date(time) },
  );
  const built = JSON.stringify(no);
  expect(built).not.toMatch(/"secret"|\/secret/);
  expect(built.includes("/embargo")).toBe(hasCome);
  expect(no.redirects["/news/old"]).toBe(hasCome ? "/news/embargo" : undefined);
  expect(new Date(byId(no.jobs, "last-day").closesAt).toISOString()).toBe("2099-06-04T22:00:00.000Z");
});

test("npm run new writes drafts that pass the check, and that only npm run dev shows", async () => {
  const root = scratchContent();
  const title = 'Łódź: "what\'s #1?" \\ {x}';
  const files = ["article", "job", "case", "page", "person"].flatMap((kind) => createEntry(root, kind, title));
  expect(createEntry(root, "service", "2024")).toEqual(["src/content/services/2024.yaml"]);
  expect(files.map((file) => path.basename(file))).toContain("lodz-whats-1-x.no.md");
  expect(() => createEntry(root, "case", title)).toThrow("already exists");

  const found = async (drafts) => {
    const { en } = await compileContent({ root, drafts });
    return [en.articles, en.jobs, en.cases].map((entries) => byId(entries, "lodz-whats-1-x")?.title);
  };
  expect(await found("show")).toEqual(Array(3).fill('[Draft] Łódź: "what’s #1?" \\ {x}'));
  expect(await found("ignore")).toEqual([undefined, undefined, undefined]);
});

test("the schema says what a field is, whatever its name", async () => {
  const names = ["person", "picture", "markdown", "evidence"];
  const added = names.map((id) => `${id}: { title: { en: A, no: B } }\n`).join("");
  const { en } = await compile({ "categories.yaml": readFileSync(inSite("src/content/categories.yaml")) + added });
  expect(names.map((id) => en.categories[id])).toEqual(Array(4).fill({ title: "A" }));
});

test("articles of one day come newest first, and none before its time", async () => {
  const dates = { a: "2099-06-05 09:00", b: "2099-06-05T11:30:00Z", c: "2099-06-05", d: "05.06.2099 13:31" };
  const files = Object.entries(dates).map(([id, date]) => [
    `articles/${id}.en.md`,
    articleFile({ date, updated: "2099-06-05" }),
  ]);
  const { en } = await compile(Object.fromEntries(files), { now: new Date("2099-06-05T13:30:00+02:00") });
  expect(en.articles.slice(0, 3).map(({ id, date }) => `${id} ${date}`)).toEqual([
    "b 2099-06-05",
    "a 2099-06-05",
    "c 2099-06-05",
  ]);
  expect(en.articles[1].publishedAt).toBe(Date.parse("2099-06-05T07:00Z"));
});
