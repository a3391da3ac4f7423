import { expect, test } from "vitest";
import { stringsIn } from "../../../i18n/strings";
import { readClock } from "./clock";
import { timeLeft, warningsOf } from "./clock-text";
import { standingOf } from "./deadlines";

const clock = (query) => readClock(new URLSearchParams(query));
const utc = (instant) => new Date(instant).toISOString().slice(0, 16);
const dues = (query) => Object.fromEntries(clock(query).schedule.deadlines.map(({ id, due }) => [id, utc(due)]));

test("hours are elapsed hours across the spring change, and months run from the earlier report's deadline", () => {
  expect(dues("aware=2026-03-28T22:30")).toEqual({
    "gdpr-72h": "2026-03-31T21:30",
    "dsl-24h": "2026-03-29T21:30",
    "dsl-72h": "2026-03-31T21:30",
    "dsl-final": "2026-04-29T21:30",
    "nis2-24h": "2026-03-29T21:30",
    "nis2-72h": "2026-03-31T21:30",
    "nis2-final": "2026-04-30T21:30",
    "dora-initial": "2026-03-29T21:30",
    "dora-intermediate": "2026-04-01T21:30",
    "dora-final": "2026-05-01T21:30",
    "cra-24h": "2026-03-29T21:30",
    "cra-72h": "2026-03-31T21:30",
    "cra-final": "2026-04-30T21:30",
  });
});

// A Monday, in a zone where local time reads as the results do.
const monday = "aware=2026-01-05T10:00&tz=UTC";

test("the list is in time order, and says what each deadline depends on", () => {
  const { deadlines } = clock(`${monday}&rules=gdpr,nis2,dora`).schedule;
  expect(deadlines.map(({ id, dependsOn }) => [id, ...dependsOn])).toEqual([
    ["dora-initial", "classification"],
    ["nis2-24h"],
    ["gdpr-72h"],
    ["nis2-72h"],
    ["dora-intermediate", "earlierReport"],
    ["nis2-final", "earlierReport"],
    ["dora-final", "earlierReport"],
  ]);
});

test.each([
  ["2026-01-05T10:00", "2026-01-05T14:00", "2026-01-08T14:00"],
  ["2026-01-05T12:00", "2026-01-05T16:00", "2026-01-08T16:00"],
  ["2026-01-06T09:00", "2026-01-06T10:00", "2026-01-09T10:00"],
  ["2026-01-06T10:00", "2026-01-06T10:00", "2026-01-09T10:00"],
  ["2026-01-06T10:01", "2026-01-06T14:01", "2026-01-09T14:01"],
  ["2026-01-07T09:00", "2026-01-07T13:00", "2026-01-10T13:00"],
])("classified at %s, DORA's first two reports are due %s and %s", (classified, initial, intermediate) => {
  expect(dues(`${monday}&classified=${classified}`)).toMatchObject({
    "dora-initial": initial,
    "dora-intermediate": intermediate,
  });
});

test.each([
  ["sent-nis2-72h=2026-01-06T08:00", { "nis2-72h": "2026-01-08T10:00", "nis2-final": "2026-02-06T08:00" }],
  ["sent-nis2-72h=2026-01-10T08:00", { "nis2-final": "2026-02-10T08:00" }],
  ["sent-nis2-24h=2026-01-05T11:00", { "nis2-72h": "2026-01-08T10:00", "nis2-final": "2026-02-08T10:00" }],
  ["sent-dsl-24h=2026-01-05T11:00", { "dsl-72h": "2026-01-08T10:00", "dsl-final": "2026-02-05T11:00" }],
  ["sent-dora-initial=2026-01-05T13:00", { "dora-intermediate": "2026-01-08T13:00", "dora-final": "2026-02-08T13:00" }],
  ["sent-dora-intermediate=2026-01-31T09:00", { "dora-final": "2026-02-28T09:00" }],
  ["rules=cra", { "cra-24h": "2026-01-06T10:00", "cra-72h": "2026-01-08T10:00", "cra-final": "2026-02-08T10:00" }],
  ["sent-cra-72h=2026-01-06T12:00", { "cra-final": "2026-02-06T12:00" }],
  ["sent-cra-72h=2026-01-06T12:00&fixed=2026-01-25T09:00", { "cra-final": "2026-02-08T09:00" }],
])("%s gives %j", (query, expected) => {
  expect(dues(`${monday}&${query}`)).toMatchObject(expected);
});

const deadline = (query, id) => clock(query).schedule.deadlines.find((one) => one.id === id);

test.each([
  ["nis2-24h", "", "2026-01-06T10:00", "upcoming"],
  ["nis2-24h", "", "2026-01-06T10:01", "overdue"],
  ["nis2-24h", "sent-nis2-24h=2026-01-07T10:00", "2026-01-08T10:00", "sent"],
  ["nis2-final", "", "2026-06-01T10:00", "waiting"],
  ["nis2-final", "sent-nis2-72h=2026-01-06T10:00", "2026-02-06T10:01", "overdue"],
  ["dsl-final", "", "2026-06-01T10:00", "waiting"],
  ["dora-initial", "", "2026-01-07T10:00", "open"],
  ["dora-initial", "classified=2026-01-07T09:00", "2026-01-07T10:00", "upcoming"],
  ["dora-initial", "classified=2026-01-07T09:00", "2026-01-07T13:01", "overdue"],
  ["dora-intermediate", "", "2026-02-01T10:00", "waiting"],
  ["dora-intermediate", "sent-dora-initial=2026-01-07T10:00", "2026-01-11T10:00", "overdue"],
  ["dora-final", "sent-dora-intermediate=2026-01-07T10:00", "2026-02-09T12:00", "open"],
  ["dora-final", "sent-dora-intermediate=2026-01-07T10:00", "2026-02-09T12:01", "overdue"],
  ["cra-final", "sent-cra-72h=2026-01-06T10:00", "2026-06-01T10:00", "open"],
  ["cra-final", "fixed=2026-01-06T10:00", "2026-01-20T10:01", "overdue"],
])("%s with %j is, at %s, %s", (id, query, now, standing) => {
  expect(standingOf(deadline(`${monday}&${query}`, id), Date.parse(`${now}Z`))).toBe(standing);
});

test.each([
  ["a Friday", "2026-01-06", undefined],
  ["a Saturday", "2026-01-07", "2026-02-09T11:00"],
  ["the Saturday before summer time", "2026-02-28", "2026-03-30T10:00"],
  ["Maundy Thursday", "2026-03-02", "2026-04-07T10:00"],
  ["Good Friday of another year", "2027-02-26", "2027-03-30T10:00"],
  ["Ascension Day", "2026-04-14", "2026-05-15T10:00"],
  ["Whit Monday", "2026-04-25", "2026-05-26T10:00"],
  ["Constitution Day", "2028-04-17", "2028-05-18T10:00"],
  ["Christmas Day", "2026-11-25", "2026-12-28T11:00"],
  ["New Year's Day", "2026-12-01", "2027-01-04T11:00"],
])("DORA's final report, due on %s, is extended to the right noon", (_, sent, noon) => {
  const { extendedTo } = deadline(`aware=2026-01-05T10:00&sent-dora-intermediate=${sent}T00:30`, "dora-final");
  expect(extendedTo && utc(extendedTo)).toBe(noon);
});

test("no other rule gets an extension for a weekend", () => {
  const { deadlines } = clock("aware=2026-01-09T10:00").schedule;
  expect(deadlines.filter(({ extendedTo }) => extendedTo).map(({ id }) => id)).toEqual(["dora-initial"]);
});

test.each([
  ["is clamped to February's end", "aware=2026-01-30T12:00", "2026-02-28T11:00"],
  ["knows a leap year", "aware=2028-01-30T12:00", "2028-02-29T11:00"],
  ["keeps the time of day across the autumn change", "aware=2026-10-09T12:00", "2026-11-10T11:00"],
  ["is counted on the zone's calendar, not UTC's", "aware=2026-02-28T00:30", "2026-03-31T22:30"],
  ["takes the earlier of a time that occurs twice", "aware=2026-09-24T02:30", "2026-10-25T00:30"],
  ["crosses the year", "aware=2026-12-30T12:00&tz=Asia/Kolkata", "2027-01-31T06:30"],
])("a month %s", (_, query, expected) => {
  expect(dues(query)["dsl-final"]).toBe(expected);
});

test.each([
  ["aware=2026-10-25T02:30", "2026-10-25T00:30", true],
  ["aware=2026-10-25T03:00", "2026-10-25T02:00", false],
  ["aware=2026-11-01T01:30&tz=america/new_york", "2026-11-01T05:30", true],
  ["aware=2026-03-29T01:59", "2026-03-29T00:59", false],
  ["aware=2026-03-29T03:00", "2026-03-29T01:00", false],
  ["aware=28.03.2026 kl. 22.30&tz=", "2026-03-28T21:30", false],
  ["aware= 2026-03-28 22:30:00 &tz=UTC", "2026-03-28T22:30", false],
  ["aware=2026-03-28T22:30Z", "2026-03-28T22:30", false],
  ["aware=2026-10-25T02:30+01:00", "2026-10-25T01:30", false],
  ["aware=2026-03-28T22:30-05:00", "2026-03-29T03:30", false],
  ["aware=2026-03-28 22:30:00-05:00", "2026-03-29T03:30", false],
  ["aware=2026-03-28 22:30%2B02:00", "2026-03-28T20:30", false],
  ["aware=2026-03-28 22:30 UTC", "2026-03-28T22:30", false],
  ["aware=2026-07-01T10:00&tz=Europe/London).", "2026-07-01T09:00", false],
])("%s is %s UTC", (query, expected, repeated) => {
  const { timeline, timeWarnings } = clock(query).schedule;
  expect([utc(timeline.aware), timeWarnings.includes("repeatedTime")]).toEqual([expected, repeated]);
});

test.each([
  ["aware=2026-03-29T02:00", { aware: "skipped" }],
  ["aware=2026-03-29T02:59", { aware: "skipped" }],
  ["aware=2026-10-04T02:15&tz=Australia/Lord_Howe", { aware: "skipped" }],
  ["aware=2026-02-29T10:00", { aware: "impossible" }],
  ["aware=2026-03-28T24:00", { aware: "impossible" }],
  ["aware=2026-03-28", { aware: "impossible" }],
  ["aware=03/04/2026 10:00", { aware: "impossible" }],
  ["aware=", { aware: "missing" }],
  ["aware=2026-03-28 22:30-23:00", { aware: "range" }],
  ["aware=2026-03-28T22:30-23:00", { aware: "range" }],
  ["aware=2026-03-28 09:00-10:00", { aware: "range" }],
  ["aware=28.03.2026 kl. 09.00 – 10.00", { aware: "range" }],
  ["aware=2026-03-28 10:30 PM", { aware: "impossible" }],
  ["aware=2026-03-28T10:00&aware=2026-03-28T11:00", { aware: "impossible" }],
  ["aware=2026-03-28T10:00&rules=none", { rules: "rules" }],
  ["aware=2026-03-28T10:00&rules=", { rules: "rules" }],
  ["aware=soon&tz=local", { aware: "impossible", tz: "zone" }],
  ["", {}],
])("%j gives no deadlines, and the problems %j", (query, problems) => {
  const read = clock(query);
  expect([read.schedule, read.problems]).toEqual([undefined, problems]);
});

test.each([
  ["classified=2026-01-05T09:59", { classified: "beforeAware" }, ["dora-initial", "dora-intermediate", "dora-final"]],
  ["sent-gdpr-72h=2026-01-04T10:00", { "sent-gdpr-72h": "beforeAware" }, []],
  ["sent-dsl-24h=yes", { "sent-dsl-24h": "impossible" }, ["dsl-final"]],
  ["fixed=2026-02-30T10:00", { fixed: "impossible" }, ["cra-final"]],
  [
    "sent-nis2-24h=2026-01-06T09:01&sent-nis2-72h=2026-01-06T09:00",
    { "sent-nis2-24h": "outOfOrder", "sent-nis2-72h": "outOfOrder" },
    ["nis2-final"],
  ],
  [
    "classified=2026-01-05T12:00&sent-dora-intermediate=2026-01-05T11:00",
    { classified: "outOfOrder", "sent-dora-intermediate": "outOfOrder" },
    ["dora-initial", "dora-intermediate", "dora-final"],
  ],
])("%s has the problems %j, and gives every deadline but %j", (query, problems, withheld) => {
  const read = clock(`${monday}&${query}`);
  expect([read.problems, read.schedule.withheld]).toEqual([problems, withheld]);
  const others = Object.entries(dues(monday)).filter(([id]) => !withheld.includes(id));
  expect(dues(`${monday}&${query}`)).toEqual(Object.fromEntries(others));
});

test.each([
  [monday, ["gdpr", "dsl", "nis2", "dora", "cra"], []],
  [`${monday}&rules=&rules=dora`, ["dora"], []],
  [`${monday}&rules=nis2&rules=GDPR&rules=gdpr`, ["gdpr", "nis2"], []],
  [`${monday}&rules=gdpr&rules=nis2.`, ["gdpr", "nis2"], []],
  [`${monday}&rules=NIS 2; cra)`, ["nis2", "cra"], []],
  [`${monday}&rules=gdpr&rules=nis3`, ["gdpr"], ["nis3"]],
  [`${monday}&rules=other`, ["gdpr", "dsl", "nis2", "dora", "cra"], ["other"]],
])("%j chooses the rules %j, and does not know %j", (query, rules, unknown) => {
  expect(clock(query)).toMatchObject({ rules, schedule: { hasUnknownRule: unknown.length > 0 } });
});

test("a report sent in the second of two repeated hours is not taken to precede awareness", () => {
  const { timeline } = clock("aware=2026-10-25T02:45&sent-nis2-24h=2026-10-25T02:15").schedule;
  expect([utc(timeline.aware), utc(timeline["sent-nis2-24h"])]).toEqual(["2026-10-25T00:45", "2026-10-25T01:15"]);
});

const t = stringsIn("en").incident;
test.each([
  ["aware=2026-10-05T09:00-10:00", [t.warnings.foreignOffset()]],
  ["aware=2026-10-05 09:00:00-10:00", [t.warnings.foreignOffset()]],
  ["aware=2026-10-05T09:00%2B02:00", []],
  ["aware=2026-10-05T09:00Z", []],
  ["aware=2026-10-05T10:00&fixed=2026-09-01T10:00", [t.warnings.olderFix()]],
  ["aware=2026-10-05T10:00&fixed=2026-10-06T10:00", []],
])("%j gives deadlines with the warnings %j", (query, warnings) => {
  expect(warningsOf(clock(query).schedule, Date.UTC(2027, 0), { t })).toEqual(warnings);
});

test("the final report, which is extended for all, is overdue from the end of it", () => {
  const final = deadline(`${monday}&sent-dora-intermediate=2026-01-07T10:00`, "dora-final");
  expect(timeLeft(final, Date.parse("2026-02-09T12:05Z"), { t })).toBe(t.overdue({ time: "5 min" }));
});

test.each([
  ["Sunday", "2027-01-03T09:00+01:00", "19 h 0 min"],
  ["Monday", "2027-01-04T19:54+01:00", "2 d 5 h 54 min"],
])("a bank gets no extension, so on the %s Saturday's report is overdue from its own time", (_, now, time) => {
  const initial = deadline("aware=2027-01-02T09:00&rules=dora&classified=2027-01-02T10:00", "dora-initial");
  expect(timeLeft(initial, Date.parse(now), { t })).toBe(t.overdue({ time }));
});
