import { expect, test } from "vitest";
import { send } from "../../test/worker/client";
import { siteIn } from "../site/site";

const { articles, categories } = siteIn("no");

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
