import fc from "fast-check";
import { expect, test } from "vitest";
import { readCheck, surprisingSums } from "./nis2-check";
import { assess } from "./nis2-scope";
import { presences, sectors } from "./nis2-terms";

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
  expect(assess({ sector, staff, turnover, balance, eu: "yes" }).verdict).toBe(verdict);
});

test("a verdict, and whether the entity is covered, are unclear exactly when a missing answer could change them", () => {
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
    eu: maybe(presences),
    designated: fc.boolean(),
  });
  fc.assert(
    fc.property(entities, (entity) => {
      const fillings = Object.entries({ staff: staffs, turnover: sums, balance: sums, eu: presences }).reduce(
        (filled, [name, values]) =>
          entity[name] === undefined
            ? filled.flatMap((one) => values.map((value) => ({ ...one, [name]: value })))
            : filled,
        [entity],
      );
      const verdicts = [...new Set(fillings.map((one) => assess(one).verdict))];
      expect(assess(entity).verdict).toBe(verdicts.length === 1 ? verdicts[0] : "unclear");
      const covered = verdicts.every((verdict) => ["essential", "important"].includes(verdict));
      expect(assess(entity).covered).toBe(covered ? "yes" : verdicts.join() === "out" ? "no" : "unclear");
    }),
    { numRuns: 500, seed: 14 },
  );
});

test.each([
  ["sector=energy&staff=60&eu=yes", "unclear", "yes"],
  ["sector=energy&staff=10&eu=yes", "unclear", "unclear"],
  ["sector=energy&staff=900", "unclear", "unclear"],
  ["sector=energy&staff=900&eu=serves", "out", "no"],
  ["sector=qualified-trust&eu=serves", "out", "no"],
  ["sector=internet-exchange&staff=900&eu=serves", "out", "no"],
  ["sector=saas&staff=60&turnover=8&eu=serves", "important", "yes"],
  ["sector=saas&staff=10&turnover=1&eu=serves", "out", "no"],
  ["sector=saas&staff=10&turnover=1&eu=serves&designated=yes", "important", "yes"],
  ["sector=digital-provider&staff=900&eu=serves", "important", "yes"],
  ["sector=dns&eu=serves", "essential", "yes"],
  ["sector=telecom&eu=serves", "unclear", "yes"],
  ["sector=dns&eu=Ja.", "essential", "yes"],
])("%s is %s, and covered: %s", (query, verdict, covered) => {
  expect(check(query).assessment).toMatchObject({ verdict, covered });
});

test.each([
  ["sector=energy&eu=no&designated=yes", { designated: "designated-outside" }],
  ["sector=energy&eu=serves&designated=yes", { designated: "designated-outside" }],
  ["sector=other&eu=yes&designated=yes", { designated: "designated-unlisted" }],
  ["sector=central-government&eu=no", { eu: "state-body-outside" }],
  ["sector=critical&eu=serves", { eu: "state-body-outside" }],
  ["sector=dns&eu=yes&eu=no", { eu: "unknown" }],
  ["sector=food&eu=yes&designated=maybe", { designated: "unknown" }],
])("%s gets the question %j, and no verdict", (query, problems) => {
  expect(check(query)).toEqual({ entity: expect.any(Object), problems });
});

test("the reasoning follows the answer", () => {
  expect(check("sector=dns&eu=no").assessment).toEqual({ verdict: "out", covered: "no", reasons: ["outside-eu"] });
  expect(check("sector=food&staff=5&turnover=1&eu=yes").assessment.reasons).toEqual([
    "in-eu",
    "sector-annex-2",
    "size-small",
    "two-years",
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
  ["1.200.000 m", 1_200_000],
  ["0,500", 0.5],
  ["1234,567", 1234.567],
  ["€ 12m", 12],
  ["12,5 mill. euro", 12.5],
  ["EUR 12", 12],
  ["12 MEUR", 12],
  ["90k €", 0.09],
  ["1,2 mrd.", 1200],
])("a turnover of %j is %d million euros", (turnover, value) => {
  expect(check({ turnover }).entity.turnover).toBe(value);
});

test.each([
  ...["-5", "1e3", "12 5", "1,2,3", "tolv", "m", "0x10", "Infinity", "12…", "60 ansatte"].map((typed) => [
    typed,
    { kind: "unreadable" },
  ]),
  ...["150 MNOK", "kr 2 500 000", "150 mill. kroner", "$12m", "90 000,-"].map((typed) => [typed, { kind: "currency" }]),
  ["90 000 €", { kind: "euros", readings: [0.09, 90_000] }],
  ["EUR 5000", { kind: "euros", readings: [0.005, 5000] }],
  ["90000", { kind: "euros", readings: [0.09, 90_000] }],
  ["€90,000", { kind: "ambiguous", readings: [0.09, 90, 90_000] }],
])("a turnover of %j with five staff gets %j", (turnover, problem) => {
  expect(check({ sector: "food", staff: "5 årsverk", turnover }).problems).toEqual({ turnover: problem });
});

test("a huge sum is taken once it is said to be millions", () => {
  expect(check("sector=banking&turnover=99999&balance=300000 m&eu=yes").assessment.verdict).toBe("essential");
});

test("what cannot be read one way gets a question or a message, and no verdict", () => {
  expect(check("sector=moon&staff=1,200&turnover=800 000&balance=x&eu=yes")).toEqual({
    entity: expect.any(Object),
    problems: {
      sector: "unknown",
      staff: { kind: "ambiguous", readings: [1.2, 1200] },
      turnover: { kind: "euros", readings: [0.8, 800_000] },
      balance: { kind: "unreadable" },
    },
  });
});

test.each([
  ["staff=8&turnover=9 500", undefined],
  ["staff=8&turnover=9 500 €", "euros"],
  ["staff=60&turnover=90 000", "euros"],
  ["staff=60&turnover=9 500", undefined],
  ["staff=20000&turnover=90 000", undefined],
])("with %s, the doubt about the sum's unit is %s", (answers, doubt) => {
  expect(readCheck(new URLSearchParams(`sector=energy&eu=yes&${answers}`)).problems.turnover?.kind).toBe(doubt);
});

test.each([
  ["staff=8&turnover=9 500&balance=999", ["turnover"]],
  ["turnover=90 000&balance=1000", ["turnover", "balance"]],
  ["staff=8&turnover=9 500 m", []],
  ["staff=1200&turnover=9 500", []],
])("%s gets a verdict, with a warning about %j", (answers, names) => {
  const query = new URLSearchParams(`sector=energy&eu=yes&${answers}`);
  const { entity, assessment } = readCheck(query);
  expect(assessment).toBeDefined();
  expect(surprisingSums(entity, query)).toEqual(names);
});
