import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { routesOf } from "../../src/site/routes";
import { inSite } from "../paths";
import { outlineOf, privateFilesOf } from "./split";

const content = JSON.parse(readFileSync(inSite(".generated/content.en.bin"), "utf8"));

function withArticles(count) {
  const articles = Array.from({ length: count }, (_, place) => ({ ...content.articles[0], id: `article-${place}` }));
  return { ...content, articles };
}

const idsOf = ({ articles }) => articles.map(({ id }) => id.replace("article-", "")).join(" ");

test("the script, the home page and an article are the same with 10 articles and with 500", () => {
  const [few, many] = [withArticles(10), withArticles(500)];
  expect(outlineOf(many)).toEqual(outlineOf(few));
  expect(JSON.stringify(outlineOf(many))).not.toContain(JSON.stringify(many.articles[0].body.html));
  const [fewFiles, manyFiles] = [privateFilesOf(few), privateFilesOf(many)];
  for (const name of ["page", "page/news/article-5"]) expect(manyFiles[name]).toEqual(fewFiles[name]);
  expect(idsOf(manyFiles["page/news/article-5"])).toBe("0 1 2 3 5 6 7");
  expect([manyFiles.feed, manyFiles["page/news"]].map(({ articles }) => articles.length)).toEqual([30, 500]);
});

test("an old article that a menu leads to stays in the outline, which gives the link its title", () => {
  const navigation = { header: [{ href: "/news/article-40#summary" }] };
  expect(idsOf(outlineOf({ ...withArticles(50), navigation }))).toBe("0 1 2 3 40");
});

test("the outline has the picture of every page that has one, for a card that leads to it", () => {
  const picturesIn = (site) => routesOf(site).flatMap(({ path, entry }) => (entry.image ? [[path, entry.image]] : []));
  const site = withArticles(2);
  expect(picturesIn(site).map(([path]) => path)).toContainEqual(expect.stringMatching(/^\/security-solutions\//));
  expect(picturesIn(outlineOf(site))).toEqual(picturesIn(site));
});
