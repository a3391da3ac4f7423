import { expect, test } from "vitest";
import { stringsIn } from "../../../i18n/strings";
import { readClock } from "./clock";
import { warningsOf } from "./clock-text";
import { outlookAt } from "./deadlines";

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
  });
});

// A Monday, in a zone where local time reads as the results do.
const monday = "aware=2026-01-05T10:00&tz=UTC";

test("the list is in time order, and says what could bring a deadline forward", () => {
  const { deadlines } = clock(`${monday}&rules=gdpr,nis2,dora`).schedule;
  expect(deadlines.map(({ id, awaits }) => [id, awaits])).toEqual([
    ["dora-initial", "classification"],
    ["nis2-24h", undefined],
    ["gdpr-72h", undefined],
    ["nis2-72h", undefined],
    ["dora-intermediate", "earlier-report"],
    ["nis2-final", "earlier-report"],
    ["dora-final", "earlier-report"],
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

test("what is next leaves out reports that are sent or overdue", () => {
  const { deadlines } = clock(
    `${monday}&rules=gdpr,dsl,nis2&sent-dsl-24h=2026-01-05T12:00&sent-dsl-72h=2026-01-06T12:00`,
  ).schedule;
  const { next, overdue } = outlookAt(Date.parse("2026-01-07T00:00Z"), deadlines);
  expect([next, overdue].map((list) => list.map(({ id }) => id))).toEqual([["gdpr-72h", "nis2-72h"], ["nis2-24h"]]);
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
  const { timeline, repeated: twice } = clock(query).schedule;
  expect([utc(timeline.aware), twice]).toEqual([expected, repeated]);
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
  ["aware=2026-03-28T10:00&classified=2026-03-28T09:59", { classified: "before-aware" }],
  ["aware=2026-03-28T10:00&sent-gdpr-72h=2026-03-27T10:00", { "sent-gdpr-72h": "before-aware" }],
  ["aware=2026-03-28T10:00&sent-gdpr-72h=yes", { "sent-gdpr-72h": "impossible" }],
  [
    "aware=2026-03-28T10:00&classified=2026-03-28T12:00&sent-dora-initial=2026-03-28T11:00",
    { "sent-dora-initial": "before-earlier-step" },
  ],
  [
    "aware=2026-03-28T10:00&sent-nis2-72h=2026-03-30T12:00&sent-nis2-final=2026-03-28T11:00",
    { "sent-nis2-final": "before-earlier-step" },
  ],
  [
    "aware=2026-10-05T10:00&sent-nis2-24h=2026-10-07T10:00&sent-nis2-72h=2026-10-06T10:00",
    { "sent-nis2-72h": "before-earlier-step" },
  ],
  [
    "aware=2026-10-05T10:00&classified=2026-10-05T12:00&sent-dora-intermediate=2026-10-05T11:00",
    { "sent-dora-intermediate": "before-earlier-step" },
  ],
  ...["North", "south", "Central"].map((word) => [`aware=2026-03-28T10:00&tz=${word}`, { tz: { choices: [] } }]),
  ["aware=2026-03-28T10:00&rules=none", { rules: "none" }],
  ["aware=2026-03-28T10:00&incident=a@b", { incident: "number" }],
  ["aware=2026-03-28T10:00&tz=Europe/Bergen", { tz: { choices: [] } }],
  ["aware=soon&tz=local", { aware: "impossible", tz: { choices: [] } }],
  ["", {}],
])("%j gives no deadlines, and the problems %j", (query, problems) => {
  const read = clock(query);
  expect([read.schedule, read.problems]).toEqual([undefined, problems]);
});

test.each([
  ["", ["gdpr", "dsl", "nis2", "dora", "cra"], []],
  [monday, ["gdpr", "dsl", "nis2", "dora"], []],
  [`${monday}&rules=nis2&rules=GDPR&rules=gdpr`, ["gdpr", "nis2"], []],
  [`${monday}&rules=gdpr&rules=nis2.`, ["gdpr", "nis2"], []],
  [`${monday}&rules=NIS 2; cra)`, ["nis2", "cra"], []],
  [`${monday}&rules=gdpr&rules=nis3`, ["gdpr"], ["nis3"]],
  [`${monday}&rules=other`, ["gdpr", "dsl", "nis2", "dora"], ["other"]],
])("%j chooses the rules %j, and does not know %j", (query, rules, unknownRules) => {
  expect(clock(query)).toMatchObject({ rules, unknownRules });
});

test("a report sent in the second of two repeated hours is not taken to precede awareness", () => {
  const { timeline } = clock("aware=2026-10-25T02:45&sent-nis2-24h=2026-10-25T02:15").schedule;
  expect([utc(timeline.aware), utc(timeline["sent-nis2-24h"])]).toEqual(["2026-10-25T00:45", "2026-10-25T01:15"]);
});

const t = stringsIn("en").incident;
test.each([
  ["aware=2026-10-05T09:00-10:00", [t.foreignOffset({ zone: "Europe/Oslo" })]],
  ["aware=2026-10-05 09:00:00-10:00", [t.foreignOffset({ zone: "Europe/Oslo" })]],
  ["aware=2026-10-05T09:00%2B02:00", []],
  ["aware=2026-10-05T09:00Z", []],
  ...["GMT", "GMT+0", "Etc/GMT", "Greenwich"].map((tz) => [
    `aware=2026-07-01T09:00&tz=${tz}`,
    [t.fixedOffset({ zone: "UTC" })],
  ]),
  ["aware=2026-10-05T10:00&fixed=2026-09-01T10:00", [t.olderFix()]],
  ["aware=2026-10-05T10:00&fixed=2026-10-06T10:00", []],
])("%j gives deadlines with the warnings %j", (query, warnings) => {
  expect(warningsOf(clock(query).schedule, Date.UTC(2027, 0), { t })).toEqual(warnings);
});
