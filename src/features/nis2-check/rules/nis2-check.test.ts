import fc from "fast-check";
import { expect, test } from "vitest";
import { readCheck } from "./nis2-check";
import { assess } from "./nis2-scope";
import { presences, sectors } from "./nis2-terms";

const check = (query) => readCheck(new URLSearchParams(query), 12);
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
  const read = check(query);
  expect([read.problems, read.assessment]).toEqual([problems, undefined]);
});

test("the reasoning follows the answer", () => {
  expect(check("sector=dns&eu=no").assessment).toEqual({
    verdict: "out",
    covered: "no",
    reasons: ["outside-eu", "norwegian-act"],
  });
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
  ["150 MNOK", 12.5],
  ["kr 150 mill.", 12.5],
  ["90k €", 0.09],
  ["1,2 mrd.", 1200],
])("a turnover of %j is %d million euros", (turnover, value) => {
  expect(check({ turnover }).entity.turnover).toBe(value);
});

test.each([
  ...["-5", "1e3", "12 5", "1,2,3", "tolv", "m", "0x10", "Infinity", "12…", "60 ansatte", "12 kr €"].map((typed) => [
    typed,
    "unreadable",
  ]),
  ...["150 MSEK", "$12m", "£ 3", "90 danske DKK"].map((typed) => [typed, "other-currency"]),
  ...["1,200", "9.500", "€90,000"].map((typed) => [typed, "ambiguous"]),
])("a turnover of %j is %s", (turnover, problem) => {
  expect(check({ sector: "food", staff: "5 årsverk", turnover }).problems).toEqual({ turnover: problem });
});

test.each([
  ["currency=nok&unit=one", "18 000 000,-", 1.5],
  ["currency=nok&unit=thousand", "18 000", 1.5],
  ["currency=nok&unit=million", "18", 1.5],
  ["currency=eur&unit=thousand", "9 500", 9.5],
  ["currency=nok&unit=thousand", "18 mill", 1.5],
  ["currency=&unit=", "18 MNOK", 1.5],
])("with %s, a clinic of 12 with sums of %j has %d million euros, and is out", (choices, sum, millions) => {
  expect(check(`sector=health&eu=yes&staff=12&turnover=${sum}&balance=${sum}&${choices}`)).toMatchObject({
    entity: { turnover: millions, balance: millions },
    assessment: { verdict: "out" },
  });
});

test.each([
  ["120 000 000", "out"],
  ["120 000 100", "important"],
])("kroner are held against the limit at the rate: %s is %s", (sum, verdict) => {
  const query = `sector=health&eu=yes&staff=12&turnover=${sum}&balance=${sum}&currency=nok&unit=one`;
  expect(check(query).assessment.verdict).toBe(verdict);
});

test.each([
  "sector=energy&staff=8&turnover=9 500",
  "sector=energy&staff=3&turnover=900 €",
  "sector=health&staff=12&turnover=60",
  "sector=health&staff=12&turnover=18 000&currency=nok&unit=million",
  "sector=health&staff=12&turnover=9 500 m",
  "sector=health&staff=40&turnover=600&currency=nok&unit=one",
  "sector=health&turnover=9 500",
])("%s is asked about, and answered once it is confirmed", (query) => {
  const { problems, assessment } = check(`${query}&eu=yes`);
  expect([problems, assessment]).toEqual([{ turnover: "implausible" }, undefined]);
  expect(check(`${query}&eu=yes&confirmed=yes`).assessment).toBeDefined();
});

test.each([
  ["turnover=60&currency=&unit=", { currency: "choose", unit: "choose" }],
  ["balance=60&currency=sek&unit=million", { currency: "choose" }],
  ["currency=&unit=", {}],
  ["turnover=0&balance=0", {}],
])("a food firm of 60 with %s has the problems %j", (query, problems) => {
  expect(check(`sector=food&eu=yes&staff=60&${query}`).problems).toEqual(problems);
});

test("with no rate in the content, kroner are refused", () => {
  expect(readCheck(new URLSearchParams("eu=no&turnover=5 MNOK"), undefined).problems).toEqual({
    turnover: "other-currency",
  });
});

test("what cannot be read one way gets a question, and no verdict", () => {
  const { problems, assessment } = check("sector=moon&staff=1,200&balance=x&eu=yes");
  expect([problems, assessment]).toEqual([{ sector: "choose", staff: "ambiguous", balance: "unreadable" }, undefined]);
});
