import { expect, test } from "vitest";
import { scratchContent } from "../../test/tools/scratch-content";
import { compileContent } from "./compile";
import { listProblems } from "./problems";

const compile = (lines) =>
  compileContent({ root: scratchContent({ "redirects.yaml": lines.join("\n") }), drafts: "ignore" });

test("a rule that could never arrive is named on its line", async () => {
  const rules = [
    ["/a/*: /gone", "no page"],
    ["/b/:slug: /news/:name", "Choose from :slug"],
    ["/c/*: /news/:splat", "Choose from *"],
    ["/d/:slug: /nyheter/:slug", "no page or file starts with /nyheter/"],
    ["/*: /news/*", "without end"],
    ["/e/*/f/*: /news", "* once"],
    ["/g/*?id=1: /news", "both a query"],
    ["/h/*: https://*.example/", "only in its path"],
    ["/about?id=1: /about?id=1&more", "leads to itself"],
    ["/i: /no/gone", "no page"],
  ];
  const { problems } = await compile(rules.map(([rule]) => rule)).catch((error) => error);
  expect(rules.map((_, index) => problems.find(({ line }) => line === index + 1)?.message)).toEqual(
    rules.map(([, message]) => expect.stringContaining(message)),
  );
});

test("another server's pattern is named on its line, and a path that only has such signs is not", async () => {
  const patterns = ["/:year(\\d+)/:slug", "/a/(.*)", "/b/.+", "/c/:path+", "/d/[slug]", "/e/{slug}", "/f$", "/g\\.php"];
  const paths = ["/wiki/tor_(nett)", "/c++/*", "/index.*", "/h.nsf/$file/a", "/index.php?news[id]=7"];
  const { warnings } = await compile([...patterns, ...paths].map((from) => `${from}: /news`));
  expect(listProblems(warnings).match(/^\S*redirects\.yaml:.*/gm)).toEqual(
    patterns.map((_, index) => expect.stringMatching(`:${index + 1}: warning: .*read as plain text`)),
  );
});

test("an old page in two languages is one rule, which hands the language on", async () => {
  const { en } = await compile(["/no/kontakt: /no/contact", "/kontakt: /contact", "/Blog/*/: /NB/News/"]);
  expect(en.redirects).toMatchObject({ "/kontakt": "/contact", "/blog/*": "/nb/news" });
});
