import { expect, test } from "vitest";
import { negotiate } from "./negotiate";

test("only the first 12 ranges and 256 characters of a header are read", () => {
  expect(negotiate(`${"de,".repeat(11)}nb`)).toBe("no");
  expect(negotiate(`${"de,".repeat(12)}nb`)).toBe("en");
  expect(negotiate(`${"x".repeat(253)},nb`)).toBe("no");
  expect(negotiate(`${"x".repeat(256)},nb`)).toBe("en");
});
