import fc from "fast-check";
import { expect, test } from "vitest";
import { cleanField, fieldNames, fieldRules, honeypotName, problemWith } from "./fields";
import { enquirySchema } from "./schema";

test("the browser checks every typed field of the schema", () => {
  expect(Object.keys(enquirySchema.shape).sort()).toEqual([...fieldNames, "topic", "sourcePage", honeypotName].sort());
});

test.each(fieldNames)("the browser and the schema find the same problem with any %s", (name) => {
  const { limit } = fieldRules[name];
  const nearLimit = fc
    .tuple(fc.constantFrom("a", "😀"), fc.constantFrom("", "@example.no"), fc.integer({ min: -1, max: 1 }))
    .map(([letter, end, over]) => letter.repeat(limit + over - end.length) + end);
  const texts = fc.oneof(nearLimit, fc.emailAddress(), fc.webUrl(), fc.string({ unit: "binary" }));
  fc.assert(
    fc.property(texts, (text) => {
      const { data, error } = enquirySchema.shape[name].safeParse(text);
      const cleaned = cleanField(name, text);
      expect(error?.issues[0].message).toBe(problemWith(name, cleaned));
      if (!error) expect(data).toBe(cleaned);
    }),
    { examples: [[""], [" \u202e "], ["a".repeat(limit)], ["a".repeat(limit + 1)]] },
  );
});
