import { expect, test } from "vitest";
import { send } from "../../../test/worker/client";
import { stringsIn } from "../../i18n/strings";

const { nis2 } = stringsIn("en");

async function answerTo(query) {
  const { text } = await send(`/compliance/check?${query}`);
  return /data-nis2=.*?<\/ol>/s.exec(text)[0].replaceAll("\u00a0", " ");
}

test("a firm is told that it is covered when only its class is open, and its answers are repeated", async () => {
  const answer = await answerTo("sector=energy&staff=60&balance=44&eu=yes");
  for (const text of ['"unclear" data-nis2-covered="yes"', nis2.atLeastImportant.title(), ">60<", "EUR 44,000,000"])
    expect(answer).toContain(text);
  expect(answer).not.toContain("kroner");
});

test("an answer in kroner shows the sum in both currencies, the rate and its date", async () => {
  const answer = await answerTo("sector=health&staff=12&turnover=23&currency=nok&unit=million&eu=yes");
  expect(answer).toMatch(/NOK 23,000,000 \(about EUR 2,000,000\).*11\.5 .*2 January 2026/s);
});

test.each([
  ["sector=energy&staff=900&eu=no", true],
  ["sector=drinking-water&eu=serves", true],
  ["sector=health&staff=5&turnover=1&eu=yes", true],
  ["eu=no", true],
  ["sector=food&eu=no", false],
])("%s is out, and its verdict names digitalsikkerhetsloven: %s", async (query, isNamed) => {
  const answer = await answerTo(query);
  expect(answer).toContain('data-nis2="out"');
  const title = /<h2.*?<\/h2>/.exec(answer)[0].replaceAll("\u00ad", "");
  expect(title.includes("digitalsikkerhetsloven")).toBe(isNamed);
});

test.each(["yes", "serves", "no"])(
  "with eu=%s, the answer is for one legal entity, apart from its parent",
  async (eu) => {
    expect(await answerTo(`sector=energy&staff=900&eu=${eu}`)).toMatch(/parent[^<]*art\. 6\(38\)/);
  },
);

test.each([
  "sector=health&staff=12,5&turnover=23&balance=2+MEUR&currency=nok&unit=million&eu=yes",
  "sector=energy&staff=2&turnover=900&confirmed=yes&designated=ja&eu=yes",
  "eu=no&sector=anything",
])("the printout of %s has today's date, and a link to the same answer", async (query) => {
  const { text } = await send(`/compliance/check?${query}`);
  const [, date, printed] = />(\d+ \w+ \d{4}) · https:[^?<]*check\?([^<]*)</.exec(text);
  expect(Math.abs(Date.now() - Date.parse(date))).toBeLessThan(2 * 86_400_000);
  const withoutLinks = (html) => html.replace(/href="[^"]*"/g, "");
  expect(withoutLinks(await answerTo(printed.replaceAll("&amp;", "&")))).toBe(withoutLinks(await answerTo(query)));
});
