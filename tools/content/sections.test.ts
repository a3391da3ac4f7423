import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { routesOf } from "../../src/site/routes";
import { articleFile, markdownFile, scratchContent } from "../../test/tools/scratch-content";
import { inSite } from "../paths";
import { launchProblems } from "../release/launch-problems";
import { compileContent } from "./compile";
import { describeProblem } from "./problems";
import { outlineOf } from "./split";

const compile = (files) => compileContent({ root: scratchContent(files), drafts: "check" });
const pageWith = (...sections) => ({
  "pages/own.en.md": markdownFile({ translated: false, unlisted: true, sections }, ""),
});
const typesOn = ({ sections }) => sections.map(({ type }) => type);

test("the home page shows its sections in the order written", async () => {
  const home = parse(readFileSync(inSite("src/content/pages/home.yaml"), "utf8"));
  const [written, reversed] = [
    await compile(),
    await compile({ "pages/home.yaml": stringify({ ...home, sections: home.sections.toReversed() }) }),
  ];
  expect(typesOn(written.en.pages.home).length).toBeGreaterThan(8);
  expect(typesOn(reversed.en.pages.home)).toEqual(typesOn(written.en.pages.home).toReversed());
});

test("a list has all of a collection, the newest few, or those named", async () => {
  const { en } = await compile({
    "articles/newest.en.md": articleFile({ date: "2026-12-01" }),
    ...pageWith(
      { type: "list", title: "All", of: "services" },
      { type: "list", title: "Few", of: "articles", count: 1 },
      { type: "list", title: "Named", items: [{ href: "/trust" }, { href: "/faq" }] },
    ),
  });
  expect(en.pages.own.sections.slice(1).map(({ items }) => items.map(({ href }) => href.replace("#", "/")))).toEqual([
    en.services.map(({ id }) => `/services/${id}`),
    ["/news/newest"],
    ["/trust", "/faq"],
  ]);
});

test.each([
  [[{ type: "priser", title: "A" }], /own.en.md:8: sections.0.type: must be one of.*The nearest is prices$/],
  [[{ type: "text", titel: "A" }], /own.en.md:9: sections.0.titel: is no field.*The nearest is title,/],
  [[{ type: "points", style: "card", title: "A", items: [{ title: "B" }] }], /own.en.md:9: .*The nearest is cards$/],
  [[{ type: "form" }, { type: "form", id: "other" }], /own.en.md:9: sections.1: is a second form/],
  [
    [
      { type: "text", id: "a" },
      { type: "text", id: "a" },
    ],
    /own.en.md:11: sections.1.id: #a is on the page twice/,
  ],
  [[{ type: "hero", buttons: [{ href: "#nowhere" }] }], /own.en.md:10: .*#nowhere, but the page has no such heading/],
  // The team is not rendered, as it has nobody to show.
  [
    [
      { type: "team", id: "us", title: "A", people: ["gone"] },
      { type: "text", body: "[B](#us)" },
    ],
    /:14: .*links to #us/,
  ],
])("%j is named on its line", async (sections, message) => {
  await expect(compile(pageWith(...sections))).rejects.toThrow(message);
});

test("logos, prices and downloads need evidence before a launch", async () => {
  const { sources } = await compile(
    pageWith(
      { type: "logos", title: "A", items: [{ name: "B" }] },
      { type: "prices", title: "A", items: [{ title: "B", price: "NOK 1" }] },
      { type: "downloads", title: "A", items: [{ title: "B", date: "2026-01-01", href: "/faq" }] },
    ),
  );
  const problems = launchProblems(sources, {}).filter(({ file }) => file.endsWith("own.en.md"));
  expect(problems.map(({ field }) => field)).toEqual([0, 1, 2].map((place) => `sections.${place}.evidence`));
});

test("an entry whose list page is missing is told where to get one", async () => {
  const { warnings } = await compile({ "pages/careers.yaml": null });
  expect(warnings.map(describeProblem)).toContainEqual(
    expect.stringMatching(/jobs\/.*a copy of tools\/starter\/site\/pages\/careers.yaml$/),
  );
});

test("a case study's form is never taken for an application to a vacancy of the same name", async () => {
  const study = parse(readFileSync(inSite("src/content/cases/realtime-analytics.yaml"), "utf8"));
  const { en } = await compile({
    "cases/penetration-tester.yaml": stringify({ ...study, offerings: [], sections: [{ type: "form" }] }),
  });
  const topics = routesOf(en).filter(({ entry }) => entry.id === "penetration-tester");
  expect(topics.find(({ kind }) => kind === "case")).toHaveProperty("topic", undefined);
});

test("a page that is named as its service leaves that service urgent, and in the form's list", async () => {
  const page = markdownFile({ translated: false, topic: "incident-response", sections: [{ type: "form" }] });
  const { en } = await compile({ "pages/incident-response.en.md": page });
  expect(outlineOf(en).topics.filter(({ id }) => id === "incident-response")).toMatchObject([
    { kind: "service", urgent: true },
  ]);
});

test("a page whose service is gone cannot take a vacancy's topic in its place", async () => {
  const about = (topic) => ({
    "pages/penetration-tester.en.md": markdownFile({ translated: false, topic, sections: [{ type: "form" }] }),
  });
  for (const topic of ["gone", "penetration-tester"])
    await expect(compile(about(topic))).rejects.toThrow(
      /penetration-tester.en.md.*another enquiry topic has this name/,
    );
  const { en } = await compile(about("incident-response"));
  expect(routesOf(en).find(({ path }) => path === "/penetration-tester").topic).toBe("incident-response");
});

test("a page that nothing links to is a warning, unless it is unlisted", async () => {
  const { en, warnings } = await compile({
    ...pageWith({ type: "hero" }),
    "pages/lost.en.md": markdownFile({ translated: false }),
  });
  expect(routesOf(en).map(({ path }) => path)).toEqual(expect.arrayContaining(["/own", "/lost"]));
  expect([...new Set(warnings.map(describeProblem))]).toEqual([
    expect.stringMatching(/lost.en.md:1: warning: nothing links to/),
  ]);
});

test("on a site whose home page has no form, /#contact is the nearest form for a button, and dead for a list", async () => {
  const home = parse(readFileSync(inSite("src/content/pages/home.yaml"), "utf8"));
  const formless = stringify({ ...home, sections: home.sections.filter(({ type }) => type !== "form") }).replaceAll(
    "#contact",
    "/contact",
  );
  const withSection = (section) => compile({ "pages/home.yaml": formless, ...pageWith(section) });
  const href = "/#contact";
  await expect(withSection({ type: "list", title: "A", items: [{ href }] })).rejects.toThrow(
    /sections.0.items.0.href: links to \/#contact, but/,
  );
  const { en } = await withSection({ type: "hero", buttons: [{ href }] });
  expect(en.pages.own.sections[0].buttons).toMatchObject([{ href: "/contact?from=%2Fown" }]);
});
