import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inSite } from "../paths";
import { outlineOf, privateFilesOf } from "./split";

const content = JSON.parse(readFileSync(inSite(".generated/content.en.bin"), "utf8"));

function withArticles(count) {
  const articles = Array.from({ length: count }, (_, place) => ({ ...content.articles[0], id: `article-${place}` }));
  return { ...content, articles };
}

test("the script and an article are the same with 10 articles and with 500", () => {
  const [few, many] = [withArticles(10), withArticles(500)];
  expect(outlineOf(many)).toEqual(outlineOf(few));
  expect(JSON.stringify(outlineOf(many))).not.toContain(JSON.stringify(many.articles[0].body.html));
  const [fewFiles, manyFiles] = [privateFilesOf(few, "en"), privateFilesOf(many, "en")];
  for (const name of ["page", "page/news/article-5"]) expect(manyFiles[name]).toEqual(fewFiles[name]);
  expect(manyFiles["page/news/article-5"].readNext.map(({ href }) => href)).toEqual([
    "/news/article-6",
    "/news/article-7",
  ]);
  expect([manyFiles.feed.articles.length, manyFiles.articles.length]).toEqual([30, 500]);
});

test("an old article that a menu leads to stays in the outline, which gives the link its title", () => {
  const navigation = { header: [{ href: "/news/article-40#summary" }] };
  const articles = outlineOf({ ...withArticles(50), navigation }).routes.filter(({ kind }) => kind === "article");
  expect(articles).toMatchObject([{ path: "/news/article-40", entry: { title: content.articles[0].title } }]);
});
