import fc from "fast-check";
import { expect, test } from "vitest";
import { incident } from "../../../i18n/en/incident";
import { readZone, zoneIds } from "./read-zone";
import { hourMs, instantsAt, wallTime } from "./zone";

const july = Date.UTC(2026, 6, 1);

test.each([
  ["", "Europe/Oslo", 2],
  ["Oslo", "Europe/Oslo", 2],
  ["NEW YORK", "America/New_York", -4],
  ["São Paulo", "America/Sao_Paulo", -3],
  ["europe/kyiv", "Europe/Kyiv", 3],
  ["Asia/Kolkata", "Asia/Kolkata", 5.5],
  ["utc", "UTC", 0],
  ["GMT", "UTC", 0],
  ["CET", "Europe/Oslo", 2],
  ["BST", "Europe/London", 1],
  ["est", "America/New_York", -4],
  ["UTC+1", "UTC+1", 1],
  ["UTC 1", "UTC+1", 1],
  ["GMT-5", "UTC-5", -5],
  ["+05:30", "UTC+5:30", 5.5],
  ["UTC+10", "UTC+10", 10],
  ["Etc/GMT+1", "Etc/GMT+1", -1],
])("%j is %s, %d hours ahead in July", (typed, name, hours) => {
  const zone = readZone(typed);
  expect([zone.name, zone.offsetAt(july) / hourMs]).toEqual([name, hours]);
});

test.each(["CST", "IST", "ECT", "Europe/Bergen", "local", "UTC+15", "UTC+1:07", "1", "Oslo…"])(
  "%j is not guessed at",
  (typed) => {
    expect(readZone(typed)).toBeUndefined();
  },
);

test("every zone that the form offers can be read", () => {
  const ids = [...zoneIds(), ...Object.keys(incident.incident.commonZones)];
  expect(ids.length).toBeGreaterThan(300);
  for (const id of ids) expect(readZone(id)?.name).toBe(id);
});

test("an instant is among the readings of its own wall time, in any zone", () => {
  const instants = fc.integer({ min: Date.UTC(2025, 0), max: Date.UTC(2035, 0) });
  fc.assert(
    fc.property(instants, fc.constantFrom(...zoneIds()), (instant, id) => {
      const zone = readZone(id);
      expect(instantsAt(wallTime(instant, zone).getTime(), zone)).toContain(instant);
    }),
    { seed: 14 },
  );
});
