import { expect, onTestFinished, test } from "vitest";
import { send } from "../../../test/worker/client";
import { wholeSiteIn } from "../../../test/worker/site";
import { stringsIn } from "../../i18n/strings";
import { phoneHref } from "../../site/paths";
import { siteIn } from "../../site/site";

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

/** The page as it is on screen, its panel of what to act on, and its printout. */
async function partsOf(query) {
  const [screen, paper] = (await shown(`/incident?${query}`)).split('id="offline"');
  return { screen, paper, panel: /data-next-deadline.*?\.ics\?/s.exec(screen)?.[0] };
}

const idOn = async (query) => /name="incident" value="(\w+)"/.exec(await shown(`/incident?${query}`))[1];

test("the calendar file has the clock's deadlines, in lines that a calendar can read", async () => {
  const { text, headers } = await send("/no/incident.ics?aware=2026-03-28T22:30&rules=nis2");
  expect(headers.get("Content-Type")).toContain("text/calendar");
  expect(text.match(/(?<=DTSTART:)\w+/g)).toEqual(["20260329T213000Z", "20260331T213000Z", "20260430T213000Z"]);
  for (const line of text.split("\r\n")) expect(new TextEncoder().encode(line).length).toBeLessThanOrEqual(75);
  expect(text).not.toMatch(/[^\r]\n|\ufffd/);
  expect((await send("/incident.ics?aware=never")).headers.get("Location")).toBe("/incident?aware=never#clock");
});

test("when every deadline is withheld, there is no calendar file and no link to one", async () => {
  const query = "aware=2026-01-05T10:00&rules=dora&classified=soon";
  expect((await send(`/incident.ics?${query}`)).status).toBe(303);
  expect(await shown(`/incident?${query}`)).not.toContain("/incident.ics");
});

test("a missed weekend deadline leads the page with its time, and the extension stands beside it", async () => {
  const { panel } = await partsOf("aware=2026-01-03T09:00&rules=dora&classified=2026-01-03T10:00");
  expect(panel).toContain(t.due({ time: "Saturday 3 January 2026 at 14:00 UTC+1" }));
  expect(panel).toContain(t.dependsOn.dayOffForSome({ time: "Monday 5 January 2026 at 12:00 UTC+1" }));
});

test("an unticked rule has no events, and the page says that its old ones stay", async () => {
  const query = "aware=2026-01-05T10:00&rules=gdpr";
  expect(await eventsOf(query)).toHaveLength(1);
  expect((await partsOf(query)).screen).toMatch(/untick a rule, delete its events/);
});

test("two incidents share no event, and a corrected time moves the events of its own", async () => {
  const [first] = await eventsOf("aware=2026-01-05T10:00&rules=gdpr");
  const [second] = await eventsOf("aware=2026-01-04T09:00&rules=gdpr");
  expect(second.UID).not.toBe(first.UID);
  const id = await idOn("aware=2026-01-05T10:00&rules=gdpr&edit=yes");
  const corrected = await eventsOf(`aware=2026-01-04T09:00&rules=gdpr&incident=${id}`);
  expect(corrected).toMatchObject([{ UID: first.UID, DTSTART: "20260107T080000Z", DTEND: "20260107T081500Z" }]);
  expect(Math.abs(corrected[0].SEQUENCE - (Date.now() - Date.UTC(2025, 0)) / 1000)).toBeLessThan(600);
});

test("a number from an earlier link still names its events, and no id can add a line to the file", async () => {
  expect((await eventsOf("aware=2026-01-05T10:00&rules=gdpr&incident=2"))[0].UID).toMatch(/^gdpr-72h-2@/);
  expect((await eventsOf("aware=2026-01-05T10:00&rules=gdpr&incident=a%0D%0AX:b"))[0].X).toBeUndefined();
});

test("the empty form gives each incident an id of its own, even for the same minute", async () => {
  const start = async () => (await send("/api/incident/no?aware=2026-01-05T10:00&incident=")).headers.get("Location");
  const [one, other] = [await start(), await start()];
  expect(one).toMatch(/^\/no\/incident\?aware=2026-01-05T10%3A00&incident=\w+#deadlines$/);
  expect(other).not.toBe(one);
});

test("a report that is sent keeps its event, marked and without a reminder", async () => {
  const [sent, next] = await eventsOf("aware=2026-01-05T10:00&rules=nis2&sent-nis2-24h=2026-01-05T12:00");
  expect([sent.SUMMARY.startsWith(t.sent()), sent.reminds, next.reminds]).toEqual([true, false, true]);
});

test("an overdue report comes first, by name, and has the large countdown", async () => {
  const aware = new Date(Date.now() - 30 * 3_600_000).toISOString();
  const { panel } = await partsOf(`aware=${aware}&rules=gdpr,nis2`);
  expect(panel).toMatch(/"overdue".*NIS2: Early warning.*text-heading">6 h 0 min overdue.*"upcoming".*GDPR: Breach/s);
});

test.each([
  ["rules=dora", t.dependsOn.classification()],
  ["rules=cra&sent-cra-24h=2026-01-05T11:00&sent-cra-72h=2026-01-05T12:00", t.dependsOn.measure()],
])("long after, %s is not called overdue, and says what it depends on everywhere", async (times, condition) => {
  const query = `aware=2026-01-05T10:00&${times}`;
  const { screen, paper, panel } = await partsOf(query);
  expect(screen).not.toMatch(/overdue/i);
  const descriptions = (await eventsOf(query)).map(({ DESCRIPTION }) => DESCRIPTION).join();
  for (const text of [panel, paper, descriptions]) expect(text).toContain(condition);
});

test("DORA's four hours lead its event until it is classified, and the printout then has that time", async () => {
  const query = "aware=2026-01-05T10:00&rules=dora";
  expect((await eventsOf(query))[0].SUMMARY.startsWith(t.fourHours())).toBe(true);
  const classified = `${query}&classified=2026-01-05T12:07`;
  expect((await eventsOf(classified))[0].SUMMARY).not.toContain(t.fourHours());
  expect((await partsOf(classified)).paper).toContain(`${t.times.classified()}: Monday 5 January 2026 at 12:07`);
});

test("a weekend extends DORA's final report for all, and the earlier ones only for some", async () => {
  const sent = "sent-dora-initial=2026-01-07T09:00&sent-dora-intermediate=";
  const { screen } = await partsOf(`aware=2026-01-05T10:00&rules=dora&${sent}`);
  expect(screen).toContain(t.dependsOn.dayOffForSome({ time: "Monday 12 January 2026 at 12:00 UTC+1" }));
  const { paper } = await partsOf(`aware=2026-01-05T10:00&rules=dora&${sent}2026-01-07T10:00`);
  expect(paper).toContain(t.dependsOn.dayOff({ time: "Monday 9 February 2026 at 12:00 UTC+1" }));
});

test.each([
  ["nis2", /use your service.*art\. 23\(1\)/],
  ["dora", /clients.*art\. 19\(3\).*miss a deadline.*art\. 5\(3\)/],
  ["cra", /single reporting platform.*affected users.*art\. 14\(8\)/s],
])("%s says who else must be told, on screen, on paper and in the calendar", async (rule, duty) => {
  const query = `aware=2026-01-05T10:00&rules=${rule}`;
  const { screen, paper } = await partsOf(query);
  for (const text of [screen, paper, (await eventsOf(query))[0].DESCRIPTION]) expect(text).toMatch(duty);
});

test("the exceptions are stated as the law has them", async () => {
  const { screen } = await partsOf("aware=2026-01-05T10:00&rules=cra");
  expect(screen).toContain("30 minutes of a significant loss of availability");
  expect(screen).toContain("14 days from when a corrective or mitigating measure");
});

test("the prefilled reports have what Regulation 2025/301 arts. 1 to 4 ask for", async () => {
  const { screen } = await partsOf("aware=2026-01-05T10:00&rules=dora");
  expect(screen.match(/(?<=<pre[^>]*>)[^<]+/g)).toEqual([
    expect.stringMatching(/LEI code and type of financial entity.*reclassification/s),
    expect.stringMatching(/LEI code.*How the criteria.*functional areas/s),
    expect.stringMatching(/LEI code.*resolution authorities/s),
  ]);
});

test.each([
  ["aware=2162-03-28T22:30&rules=gdpr", t.warnings.future()],
  ["aware=2026-03-28T22:30&rules=gdpr&sent-gdpr-72h=2162-03-28T22:30", t.warnings.future()],
  ["aware=2026-03-28T22:30&rules=gdpr&rules=nis3", t.warnings.unknownRule()],
  ["aware=2026-07-01T10:00&rules=gdpr&tz=UTC%2B1", t.warnings.fixedOffset({ zone: "UTC+1" })],
  [
    "aware=2026-01-05T10:00&rules=dsl&sent-dsl-24h=x",
    t.warnings.withheld({ reports: "Digitalsikkerhetsloven: Incident report" }),
  ],
])("%s is flagged on screen, on paper and in the calendar", async (query, warning) => {
  const { screen, paper } = await partsOf(query);
  for (const text of [screen, paper, (await eventsOf(query))[0].DESCRIPTION]) expect(text).toContain(warning);
});

test("a link copied out of an HTML mail keeps its zone", async () => {
  const query = "aware=2026-01-05T10:00&amp;tz=America/New_York&amp;rules=gdpr";
  expect(await shown(`/incident?${query}`)).toMatch(/data-deadline="gdpr-72h" datetime="2026-01-08T15:00:00Z"/i);
  expect(await eventsOf(query)).toMatchObject([{ DTSTART: "20260108T150000Z" }]);
});

test("for a firm with no incident line, the national line leads, the office and the form follow, and no hours are promised", async () => {
  const { company } = siteIn("en");
  const line = company.incidentLine;
  onTestFinished(() => Object.assign(company, { incidentLine: line }));
  company.incidentLine = undefined;
  // A query keeps the page out of the cache.
  for (const query of ["rules=gdpr", "aware=2026-01-05T10:00"]) {
    const [main] = /<main.*<\/main>/s.exec(await shown(`/incident?${query}`));
    expect(/href="tel:([^"]+)/.exec(main)[1]).toBe(wholeSiteIn("en").page("incident").nationalLine.phone);
    expect(main).toContain(`href="${phoneHref(company.phone)}"`);
    expect(main).toContain('href="/contact?topic=incident-response&amp;from=');
    expect((await partsOf(query)).screen.split("print-sheet")[1]).toContain(company.phone);
    for (const promise of [line.hours, t.ourLine()]) expect(main).not.toContain(promise);
  }
});
