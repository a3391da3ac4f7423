import { expect, test } from "vitest";
import { wholeSiteIn } from "../../../../test/worker/site";
import { estimateOf, formatRange } from "./estimate";
import { readScope, scopeQuery, sizes, targets } from "./scope";

const read = (query) => readScope(new URLSearchParams(query));

const sized = (...ranges) => ({
  sizes: Object.fromEntries(
    sizes.map((size, index) => [size, { days: { from: ranges[index][0], to: ranges[index][1] } }]),
  ),
});
const effort = {
  targets: { web: sized([2, 5], [6, 8], [8, 10]), api: sized([1, 2], [3, 5], [7, 9]) },
  daysPerWeek: 5,
  reportWeeks: 1,
};

test("days add up, weeks round up, and kroner follow the day rate", () => {
  expect(estimateOf(read("api=large&web=small"), effort, 1000)).toEqual({
    lines: [
      { target: "web", size: "small", days: { from: 2, to: 5 } },
      { target: "api", size: "large", days: { from: 7, to: 9 } },
    ],
    days: { from: 9, to: 14 },
    weeks: { from: 3, to: 4 },
    kroner: { from: 9000, to: 14_000 },
  });
});

test("five days are one week, and without a day rate there is no price", () => {
  const { weeks, kroner } = estimateOf(read("web=small"), effort);
  expect([formatRange(weeks), kroner]).toEqual(["2", undefined]);
});

test("in every scope, enlarging any one thing never gives fewer days or weeks", () => {
  const figures = wholeSiteIn("en").pages.estimate;
  const steps = ["", ...sizes];
  const scopes = targets.reduce(
    (shorter, target) => shorter.flatMap((scope) => steps.map((size) => ({ ...scope, [target]: size }))),
    [{}],
  );
  const ends = (scope) => {
    const { days, weeks } = estimateOf(scope, figures);
    return [days.from, days.to, weeks.from, weeks.to];
  };
  const shrinking = scopes.slice(1).flatMap((scope) =>
    targets
      .filter((target) => scope[target] !== "large")
      .map((target) => ({ ...scope, [target]: steps[steps.indexOf(scope[target]) + 1] }))
      .filter((larger) => ends(larger).some((end, index) => end < ends(scope)[index])),
  );
  expect(scopes).toHaveLength(4 ** 5);
  expect(shrinking).toEqual([]);
});

test.each(["web=Small", "web=+small%C2%A0", "web=small.", "web=small)", "web=small&web=SMALL", "web=&web=small&api="])(
  "%s reads as web=small",
  (query) => expect(String(scopeQuery(read(query)))).toBe("web=small"),
);

test.each(["web=huge", "web=smal", "web=3", "web=small,large", "web=small&web=large", "web=constructor"])(
  "%s is unclear, and stops the whole estimate",
  (query) => {
    const scope = read(`${query}&api=small`);
    expect(scope).toMatchObject({ web: "unclear", api: "small" });
    expect(read(scopeQuery(scope))).toEqual(scope);
    expect(estimateOf(scope, effort)).toBeUndefined();
  },
);
