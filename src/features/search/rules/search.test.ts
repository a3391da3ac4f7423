import { env } from "cloudflare:workers";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { send } from "../../../../test/worker/client";
import { wholeSiteIn } from "../../../../test/worker/site";
import { languageDetails } from "../../../i18n/languages";
import { stringsIn } from "../../../i18n/strings";
import { listedRoutes } from "../../../site/navigation";
import { search } from "./search";

const searchFor = (language, query) => search(language, { site: wholeSiteIn(language), assets: env.ASSETS, query });
const pathsFor = async (language, query) => (await searchFor(language, query)).hits.map(({ path }) => path);

describe.each(["en", "no"])("in %s", (language) => {
  const site = wholeSiteIn(language);

  test("every page is found by its title", async () => {
    expect(listedRoutes(site)).not.toEqual([]);
    for (const { path, entry } of listedRoutes(site))
      expect(await pathsFor(language, entry.title), entry.title).toContain(path);
  });

  test("every question, the home page's too, leads to its own answer on the FAQ page", async () => {
    const { text } = await send(site.to("/faq"));
    const items = [site.pages.home, site.pages.faq].flatMap(({ sections }) =>
      sections.flatMap(({ answers }) => answers ?? []),
    );
    expect(items).not.toEqual([]);
    for (const { question, answer } of items) {
      const hit = (await searchFor(language, question)).hits.find(
        ({ title }) => title.map(({ text }) => text).join("") === question,
      );
      const [path, id] = hit?.path.split("#") ?? [];
      expect(path, question).toBe("/faq");
      expect(text.split(`id="${id}"`)[1].split("</details>")[0]).toContain(answer.html);
    }
  });
});

test("a word of the other language gets an offer of its hits, and a word of this one gets none", async () => {
  const words = JSON.stringify(wholeSiteIn("no").services)
    .toLowerCase()
    .match(/\p{L}{12,30}/gu);
  const english = JSON.stringify(wholeSiteIn("en")).toLowerCase();
  const word = words.find((found) => /[æøå]/.test(found) && !english.includes(found));
  const query = new URLSearchParams({ q: word });
  const { text } = await send(`/search?${query}`);
  expect(text).toContain(stringsIn("en").search.elsewhere({ query: word, count: (await searchFor("no", word)).total }));
  expect(text).toContain(`href="/search?${query}&amp;in=no"`);
  expect((await send(`/no/search?${query}`)).text).not.toContain(stringsIn("no").search.showElsewhere());
});

test.each([
  ["en", "no", "/search?q=sikkerhetsarkitektur"],
  ["en", "no", "/search?q=sikkerhetsarkitektur&in=no"],
  ["no", "en", "/no/search?q=architecture&in=en"],
])("a visitor who chose %s opens a hit in %s from %s, and keeps that choice", async (chosen, other, url) => {
  const headers = { Cookie: `language=${chosen}` };
  const [, href] = (await send(url, { headers })).text.match(/<main.*?href="([^"]*)" hrefLang/is);
  const first = await send(href, { headers });
  const page = first.status === 301 ? await send(first.headers.get("Location"), { headers }) : first;
  expect(page.headers.get("Content-Language")).toBe(languageDetails[other].tag);
  expect([first.headers.get("Set-Cookie"), page.headers.get("Set-Cookie")]).toEqual([null, null]);
});

test("plain links lead through every result once, and a wrong page number gives the nearest page", async () => {
  const hitsIn = (html) => [...html.matchAll(/href="([^"]*)" class="card-link"/g)].map(([, href]) => href);
  const pages = [];
  for (let url = "/search?q=security"; url; ) {
    const { text } = await send(url);
    pages.push(hitsIn(text));
    url = text.match(/href="([^"]*)" rel="next"/)?.[1].replaceAll("&amp;", "&");
  }
  expect(pages.length).toBeGreaterThan(1);
  expect(pages[0]).toHaveLength(10);
  expect([pages.flat().length, new Set(pages.flat()).size]).toEqual(
    Array(2).fill((await searchFor("en", "security")).total),
  );
  const nearest = { 999: pages.at(-1), 0: pages[0], "-1": pages[0], x: pages[0], "2.": pages[1] };
  for (const [page, hits] of Object.entries(nearest))
    expect(hitsIn((await send(`/search?q=security&page=${page}`)).text), page).toEqual(hits);
});

test("the page says so when it guessed at a word", async () => {
  const typed = `${wholeSiteIn("en").services[0].title.match(/\p{L}{5,}/u)[0]}q`;
  expect((await send(`/search?q=${typed}`)).text).toContain(stringsIn("en").search.unknown({ words: typed }));
});

test.each([
  ["/search?q=+nis2", "Search: “nis2” · Varde"],
  ["/no/search?q=%3C/title%3E", "Søk: «&lt;/title&gt;» · Varde"],
  ["/search?q=+", "Search · Varde"],
])("%s has the title %s", async (url, title) => {
  expect((await send(url)).text).toContain(`<title>${title}</title>`);
});

test("no hits gives a way on, and the query stays text", async () => {
  const { text } = await send("/search?q=%3Cqqqzzz%3E%22");
  expect(text).toContain(stringsIn("en").search.startFrom());
  expect(text).not.toContain("<qqqzzz>");
});

test("200 characters are searched, and 201 get a message", async () => {
  const message = stringsIn("no").search.tooLong({ limit: 200 });
  expect((await send(`/no/search?q=${"å".repeat(200)}`)).text).not.toContain(message);
  expect((await send(`/no/search?q=${"å".repeat(201)}`)).text).toContain(message);
});

test("no query breaks a page that reads one", async () => {
  const readers = [...wholeSiteIn("en").routes.values()].filter(({ reads }) => reads);
  const values = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("__proto__", "constructor", "", "energy", "1,200", "2026-03-29T02:30", "yes"),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...readers),
      fc.array(values, { minLength: 8, maxLength: 8 }),
      async ({ path, reads }, typed) => {
        const { status, text } = await send(
          `${path}?${new URLSearchParams(Object.keys(reads).map((name, index) => [name, typed[index % typed.length]]))}`,
        );
        // The news has no page past its last.
        expect(path === "/news" ? [200, 404] : [200]).toContain(status);
        expect(text).toContain("</footer>");
      },
    ),
  );
});
