import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { send } from "../../test/worker/client";
import { sectionOn, wholeSiteIn } from "../../test/worker/site";

const { articles, categories } = wholeSiteIn("no");

const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, capture]) => capture);

test("the filter offers each category that has an article, and each shows its own", async () => {
  const offered = captures((await send("/no/news")).text, /href="\/no\/news\?category=([\w-]+)#articles"/g);
  expect(offered).not.toEqual([]);
  expect(new Set(offered)).toEqual(new Set(articles.map(({ category }) => category)));

  for (const category of offered) {
    const main = (await send(`/no/news?category=${category}`)).text.split("<main")[1];
    expect(captures(main, /aria-current="true"[^>]*>([^<]+)/g)).toEqual([categories[category].title]);
    expect(captures(main, /href="\/no\/news\/([\w-]+)"/g)).toEqual(
      articles.filter((article) => article.category === category).map(({ id }) => id),
    );
  }
});

test("plain links lead through every article once, in a category too", async () => {
  const file = await (await env.ASSETS.fetch("https://assets.local/_private/no/page/news.json")).json();
  const list = sectionOn(file.route.entry, "list");
  const many = Array.from({ length: 30 }, (_, place) => ({
    id: `article-${place}`,
    category: list.items[place % 2].article.category,
  }));
  list.items = many.map(({ id }, place) => {
    const teaser = list.items[place % 2];
    return { ...teaser, href: `/news/${id}`, article: { ...teaser.article, featured: place === 20 } };
  });
  const bindings = { ASSETS: { fetch: async () => Response.json(file) } };

  async function pagesFrom(url) {
    const { text } = await send(url, { bindings });
    const next = text.match(/href="([^"#]*)#articles" rel="next"/)?.[1].replaceAll("&amp;", "&");
    return [captures(text, /href="\/no\/news\/([\w-]+)"/g), ...(next ? await pagesFrom(next) : [])];
  }

  const all = await pagesFrom("/no/news?page=1");
  expect(all.map((page) => page.length)).toEqual([13, 12, 5]);
  expect(all.flat()).toEqual([many[20], ...many.toSpliced(20, 1)].map(({ id }) => id));
  const { category } = many[0];
  expect((await pagesFrom(`/no/news?category=${category}`)).flat()).toEqual(
    many.filter((article) => article.category === category).map(({ id }) => id),
  );
  for (const [page, nearest] of Object.entries({ 0: all[0], x: all[0], "2.": all[1] }))
    expect((await pagesFrom(`/no/news?page=${page}`))[0], page).toEqual(nearest);

  const canonicals = {
    "page=1": "",
    "page=2&utm_source=x": "?page=2",
    [`page=2&category=${category}`]: `?category=${category}&amp;page=2`,
  };
  for (const [query, canonical] of Object.entries(canonicals)) {
    const { text } = await send(`/no/news?${query}`, { bindings });
    expect(captures(text, /(?:rel="canonical"|hreflang="\w+") href="[^"]*\/news([^"]*)"/g)).toEqual(
      Array(3).fill(canonical),
    );
  }
  for (const query of ["page=4", `page=3&category=${category}`])
    expect((await send(`/no/news?${query}`, { bindings })).status, query).toBe(404);
});
