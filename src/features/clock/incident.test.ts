import { expect, test } from "vitest";
import { send } from "../../../test/worker/client";
import { stringsIn } from "../../i18n/strings";

const t = stringsIn("en").incident;

async function eventsOf(query) {
  const { text } = await send(`/incident.ics?${query}`);
  return text
    .replaceAll("\r\n ", "")
    .replace(/\\([,;])/g, "$1")
    .split("BEGIN:VEVENT")
    .slice(1)
    .map((event) => ({
      ...Object.fromEntries(
        [...event.split("BEGIN:VALARM")[0].matchAll(/^([A-Z-]+):(.*)$/gm)].map(([, ...pair]) => pair),
      ),
      reminds: event.includes("VALARM"),
    }));
}

/** The page without the island's props, which hold every word whether it shows or not. */
const shown = async (url) => (await send(url)).text.replace(/data-props="[^"]*"/, "");

test("a corrected time moves the same events, each of which has an end", async () => {
  const before = await eventsOf("aware=2026-01-05T10:00&rules=gdpr");
  const after = await eventsOf("aware=2026-01-04T09:00&rules=gdpr");
  expect(after).toMatchObject([{ UID: before[0].UID, DTSTART: "20260107T080000Z", DTEND: "20260107T081500Z" }]);
  expect(Math.abs(after[0].SEQUENCE - (Date.now() - Date.UTC(2025, 0)) / 1000)).toBeLessThan(600);
  expect((await eventsOf("aware=2026-01-04T09:00&rules=gdpr&incident=2"))[0].UID).not.toBe(before[0].UID);
});

test("a report that is sent keeps its event, marked and without a reminder", async () => {
  const [sent, next] = await eventsOf("aware=2026-01-05T10:00&rules=nis2&sent-nis2-24h=2026-01-05T12:00");
  expect([sent.SUMMARY.startsWith(t.sent()), sent.reminds, next.reminds]).toEqual([true, false, true]);
});

test("DORA's four hours lead on screen, on paper and in the calendar, until the incident is classified", async () => {
  const query = "aware=2026-01-05T10:00&rules=dora";
  const [screen, paper] = (await shown(`/incident?${query}`)).split('id="offline"');
  expect(screen.slice(0, screen.indexOf('data-deadline="dora-initial"'))).toContain(t.fourHours());
  expect(paper).toContain(`<strong>${t.fourHours()}`);
  expect((await eventsOf(query))[0].SUMMARY.startsWith(t.fourHours())).toBe(true);

  const classified = `${query}&classified=2026-01-05T12:00`;
  expect(await shown(`/incident?${classified}`)).not.toContain(t.fourHours());
  expect((await eventsOf(classified))[0].SUMMARY).not.toContain(t.fourHours());
});

test.each([
  ["aware=2162-03-28T22:30&rules=gdpr", t.future()],
  ["aware=2026-03-28T22:30&rules=gdpr&sent-gdpr-72h=2162-03-28T22:30", t.future()],
  ["aware=2026-03-28T22:30&rules=gdpr&rules=nis3", t.unknownRules({ words: "nis3" })],
  ["aware=2026-07-01T10:00&rules=gdpr&tz=UTC%2B1", t.fixedOffset({ zone: "UTC+1" })],
])("%s is flagged on screen, on paper and in the calendar", async (query, warning) => {
  const [screen, paper] = (await shown(`/incident?${query}`)).split('id="offline"');
  for (const text of [screen, paper, (await eventsOf(query))[0].DESCRIPTION]) expect(text).toContain(warning);
});

test("a link copied out of an HTML mail keeps its zone", async () => {
  const query = "aware=2026-01-05T10:00&amp;tz=America/New_York&amp;rules=gdpr";
  expect(await shown(`/incident?${query}`)).toMatch(/data-deadline="gdpr-72h" datetime="2026-01-08T15:00:00Z"/i);
  expect(await eventsOf(query)).toMatchObject([{ DTSTART: "20260108T150000Z" }]);
});

test("the check says that a firm is covered when only its class is open, and repeats the answers", async () => {
  const { nis2, compliance } = stringsIn("en");
  const answer = /data-nis2="unclear" data-nis2-covered="yes".*?<\/dl>/s.exec(
    await shown("/compliance/check?sector=energy&staff=60&balance=44&eu=yes"),
  )?.[0];
  for (const text of [nis2.atLeastImportant.title(), ">60<", compliance.inMillions({ sum: "44" })])
    expect(answer).toContain(text);
});
