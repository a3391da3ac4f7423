import fc from "fast-check";
import { expect, test } from "vitest";
import { readAmount } from "./amount";
import { readCheck } from "./nis2-check";
import { assess } from "./nis2-scope";
import { sectors } from "./nis2-terms";

const check = (query) => readCheck(new URLSearchParams(query));
const _ = undefined;

test.each([
  ["energy", 49, 10, 10, "out"],
  ["energy", 50, 0, 0, "important"],
  ["energy", 49, 10.01, 10.01, "important"],
  ["energy", 49, 500, 10, "out"],
  ["energy", 49, 10, 500, "out"],
  ["energy", 249, 50, 500, "important"],
  ["energy", 249, 500, 43, "important"],
  ["energy", 1, 50.01, 43.01, "essential"],
  ["health", 250, 0, 0, "essential"],
  ["food", 49, 1, 1, "out"],
  ["food", 50, 1, 1, "important"],
  ["manufacturing", 5000, 900, 900, "important"],
  ["dns", 1, 0, 0, "essential"],
  ["tld", _, _, _, "essential"],
  ["qualified-trust", _, _, _, "essential"],
  ["central-government", _, _, _, "essential"],
  ["critical", _, _, _, "essential"],
  ["telecom", 49, 1, 1, "important"],
  ["telecom", 50, 1, 1, "essential"],
  ["trust", 249, 1, 1, "important"],
  ["trust", 250, 1, 1, "essential"],
  ["registrar", _, _, _, "important"],
  ["regional-government", 900, 1, 1, "unclear"],
  ["other", 5000, 900, 900, "out"],
  ["other", _, _, _, "out"],
  ["energy", 250, _, _, "essential"],
  ["energy", 60, _, _, "unclear"],
  ["energy", 60, 50, _, "important"],
  ["energy", 60, 51, _, "unclear"],
  ["energy", 10, _, 10, "out"],
  ["energy", _, 51, 44, "essential"],
  ["energy", _, 1, 1, "unclear"],
  ["food", 60, _, _, "important"],
  ["telecom", 10, _, _, "unclear"],
])("%s with %s staff, turnover %s and balance %s is %s", (sector, staff, turnover, balance, verdict) => {
  expect(assess({ sector, staff, turnover, balance, eu: true }).verdict).toBe(verdict);
});

test("a verdict is unclear exactly when some value of a missing figure would change it", () => {
  const [staffs, sums] = [
    [0, 49, 50, 249, 250],
    [0, 10, 11, 43, 44, 50, 51],
  ];
  const maybe = (values) => fc.constantFrom(undefined, ...values);
  const entities = fc.record({
    sector: fc.constantFrom(...sectors),
    staff: maybe(staffs),
    turnover: maybe(sums),
    balance: maybe(sums),
    eu: maybe([true, false]),
    designated: fc.boolean(),
  });
  fc.assert(
    fc.property(entities, (entity) => {
      const fillings = Object.entries({ staff: staffs, turnover: sums, balance: sums, eu: [true, false] }).reduce(
        (filled, [name, values]) =>
          entity[name] === undefined
            ? filled.flatMap((one) => values.map((value) => ({ ...one, [name]: value })))
            : filled,
        [entity],
      );
      const verdicts = [...new Set(fillings.map((one) => assess(one).verdict))];
      expect(assess(entity).verdict).toBe(verdicts.length === 1 ? verdicts[0] : "unclear");
    }),
    { numRuns: 500 },
  );
});

test("the reasoning follows the answer", () => {
  expect(check("sector=dns&eu=no").assessment).toEqual({ verdict: "out", reasons: ["outside-eu"] });
  expect(check("sector=food&staff=5&turnover=1&eu=yes").assessment.reasons).toEqual([
    "in-eu",
    "sector-annex-2",
    "size-small",
    "figure-not-needed",
    "unless-designated",
  ]);
  expect(check("sector=food&staff=5&turnover=1&eu=yes&designated=yes").assessment.verdict).toBe("important");
  expect(check("sector=banking&staff=900&eu=yes").assessment.reasons).toContain("sector-dora");
});

test.each([
  ["12,5", 12.5],
  ["12.5", 12.5],
  [" 60 ", 60],
  ["1 200", 1200],
  ["1\u00a0200,5", 1200.5],
  ["1\u202f200", 1200],
  ["1,200.5", 1200.5],
  ["1.200,5", 1200.5],
  ["1.200.000", 1_200_000],
  ["0,500", 0.5],
  ["1234,567", 1234.567],
  ["€ 12m", 12],
  ["12,5 mill. euro", 12.5],
])("%j is %d", (typed, value) => {
  expect(readAmount(typed)).toEqual({ kind: "number", value });
});

test.each(["-5", "1e3", "12 5", "1,2,3", "tolv", "m", "12 MNOK", "0x10", "Infinity"])("%j is not a number", (typed) => {
  expect(readAmount(typed)).toEqual({ kind: "unreadable" });
});

test("a huge sum is taken once it is said to be millions", () => {
  expect(check("sector=banking&turnover=99999&balance=300000 m&eu=yes").assessment.verdict).toBe("essential");
});

test("what cannot be read one way gets a question or a message, and no verdict", () => {
  expect(check("sector=moon&staff=1,200&turnover=800 000&balance=x&eu=yes")).toEqual({
    entity: expect.any(Object),
    problems: {
      sector: { kind: "sector" },
      staff: { kind: "ambiguous", readings: [1.2, 1200] },
      turnover: { kind: "euros", readings: [0.8, 800_000] },
      balance: { kind: "unreadable" },
    },
  });
});
