import { renderToString } from "react-dom/server";
import { expect, test } from "vitest";
import { withFallbacks } from "./dictionaries";
import { formatsIn } from "./formats";
import { LanguageProvider, useLanguage } from "./language-provider";
import { stringsIn } from "./strings";

const Home = () => useLanguage().t.nav.home();

test("useLanguage needs its provider", () => {
  expect(() => renderToString(<Home />)).toThrow("useLanguage must be used within a LanguageProvider");
  expect(
    renderToString(
      <LanguageProvider language="no">
        <Home />
      </LanguageProvider>,
    ),
  ).toBe(stringsIn("no").nav.home());
});

test("a missing string falls back to English, then to its key", () => {
  const t = withFallbacks(
    { nav: { home: "Hjem" } },
    { nav: { home: "Home", news: "News", faq: "" }, hero: { cta: "Talk" } },
  );
  expect([t.nav.home, t.nav.news, t.hero.cta, t.nav.faq]).toEqual(["Hjem", "News", "Talk", "nav.faq"]);
});

test("an argument stays text", () => {
  expect(stringsIn("en").contact.notice({ firm: "{firm}" })).toMatch(/^\{firm\} /);
});

test.each([
  ["en", (t, count) => t.cases.months({ count }), /1 month,2 months/],
  ["no", (t, count) => t.cases.months({ count }), /1 måned,2 måneder/],
  ["en", (t, count) => t.search.elsewhere({ query: "x", count }), /1 result .*2 results /],
  ["no", (t, reportWeeks) => t.estimate.timeRule({ daysPerWeek: 5, reportWeeks }), /1 uke .*2 uker /],
])("in %s, plurals follow the count (%#)", (language, say, expected) => {
  expect([1, 2].map((count) => say(stringsIn(language), count)).join()).toMatch(expected);
});

test("dates and numbers are written as each language writes them", () => {
  const [en, no] = [formatsIn("en"), formatsIn("no")];
  expect([en.date("2026-06-05"), no.date("2026-06-05"), no.month("2025-09")]).toEqual([
    "5 June 2026",
    "5. juni 2026",
    "september 2025",
  ]);
  expect([en.number(10_000.5), no.number(10_000.5)]).toEqual(["10,000.5", "10\u00a0000,5"]);
});
