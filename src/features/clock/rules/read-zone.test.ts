import fc from "fast-check";
import { expect, test } from "vitest";
import { readZone } from "./read-zone";
import { hourMs, instantsAt, wallTime } from "./zone";

const july = Date.UTC(2026, 6, 1);

test.each([
  ["", "Europe/Oslo", 2],
  ["BST", "Europe/London", 1],
  ["EST", "America/New_York", -4],
  ["pst", "America/Los_Angeles", -7],
  ["CEST", "Europe/Oslo", 2],
  ["EET", "Europe/Helsinki", 3],
  ["Oslo", "Europe/Oslo", 2],
  ["Tromsø", "Europe/Oslo", 2],
  ["NEW YORK", "America/New_York", -4],
  ["america / new york", "America/New_York", -4],
  ["São Paulo", "America/Sao_Paulo", -3],
  ["København", "Europe/Copenhagen", 2],
  ["Kyiv", "Europe/Kyiv", 3],
  ["kolkata", "Asia/Kolkata", 5.5],
  ["Port au Prince", "America/Port-au-Prince", -4],
  ["St. John’s", "America/St_Johns", -2.5],
  ["utc", "UTC", 0],
  ["UTC+1", "UTC+1", 1],
  ["UTC 1", "UTC+1", 1],
  ["GMT − 5", "UTC-5", -5],
  ["+05:30", "UTC+5:30", 5.5],
  ["UTC+10", "UTC+10", 10],
  ["Etc/GMT+1", "Etc/GMT+1", -1],
])("%j is %s, %d hours ahead in July", (typed, name, hours) => {
  const zone = readZone(typed);
  expect([zone.name, zone.offsetAt(july) / hourMs]).toEqual([name, hours]);
});

test.each([
  ["CST", "America/Chicago"],
  ["ist", "Asia/Kolkata"],
  ["MST", "America/Phoenix"],
  ["AST", "Asia/Riyadh"],
])("%s gets a question, with %s among the choices", (typed, choice) => {
  expect(readZone(typed).choices).toContain(choice);
});

test.each(["Europe/Bergen", "local", "SST", "ECT", "ACT", "UTC+15", "UTC+1:07", "1", "Oslo…"])(
  "%j is no zone",
  (typed) => {
    expect(readZone(typed)).toEqual({ choices: [] });
  },
);

test("every zone is found by its name and by its city", () => {
  const ids = Intl.supportedValuesOf("timeZone").filter((id) => id.includes("/") && !id.startsWith("Etc/"));
  expect(ids.length).toBeGreaterThan(300);
  for (const id of ids) {
    expect(readZone(id.toLowerCase()).name).toBe(id);
    expect(readZone(id.split("/").at(-1).toUpperCase()).offsetAt?.(july), id).toBe(readZone(id).offsetAt(july));
  }
});

test("an instant is among the readings of its own wall time, in any zone", () => {
  const instants = fc.integer({ min: Date.UTC(2025, 0), max: Date.UTC(2035, 0) });
  fc.assert(
    fc.property(instants, fc.constantFrom(...Intl.supportedValuesOf("timeZone")), (instant, id) => {
      const zone = readZone(id);
      expect(instantsAt(wallTime(instant, zone).getTime(), zone)).toContain(instant);
    }),
    { seed: 14 },
  );
});
