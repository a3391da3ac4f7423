import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { inProject, inSite } from "../paths";
import { workerModules } from "./worker-modules";

/** The source files that run when a built module is imported, by its source map and those of its static imports. */
function sourcesOf(file) {
  const imports = [...readFileSync(file, "utf8").matchAll(/(?:from|import) ?"(\.[^"]+\.js)"/g)];
  const { sources = [] } = existsSync(`${file}.map`) ? JSON.parse(readFileSync(`${file}.map`, "utf8")) : {};
  return [...sources, ...imports.flatMap(([, name]) => sourcesOf(path.join(path.dirname(file), name)))];
}

test("a cached page loads neither React, zod nor Drizzle", () => {
  const sources = sourcesOf(inSite("dist/worker/index.js"));
  expect(sources).toContainEqual(expect.stringContaining("node_modules/hono/dist/hono-base.js"));
  expect(sources.filter((source) => /node_modules\/(react|react-dom|zod|drizzle-orm)\//.test(source))).toEqual([]);
});

test("of React's two server renderers, the Worker holds only the streaming one", () => {
  const wordsOfTheOther = 'The server used "renderToString"';
  const other = inProject("node_modules/react-dom/cjs/react-dom-server-legacy.browser.production.js");
  expect(readFileSync(other, "utf8")).toContain(wordsOfTheOther);
  const folder = inSite("dist/worker");
  const holding = (words) =>
    workerModules(folder).filter((name) => readFileSync(path.join(folder, name)).includes(words));
  expect(holding("renderToReadableStream")).not.toEqual([]);
  expect(holding(wordsOfTheOther)).toEqual([]);
});

test("a deploy uploads the source maps, so that a log can say where an error was", () => {
  expect(JSON.parse(readFileSync(inSite("dist/worker/wrangler.json"), "utf8")).upload_source_maps).toBe(true);
});
