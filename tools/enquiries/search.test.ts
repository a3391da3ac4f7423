import { expect, test } from "vitest";
import { searchFrom } from "./arguments";
import { searchFor } from "./search";

const finds = (columns, text) => searchFor(searchFrom(text))({ reference: "BBB-0002", message: "Hei", ...columns });

test.each([
  [{}, "bbb0002"],
  [{ message: "100% sure" }, "%"],
  [{ note: "ØDEGÅRD" }, "ødegård"],
  [{ phone: "+47 400 00 000" }, "40000000"],
  [{ phone: "+47 68 05 00 00" }, "6805 0000"],
  [{ phone: "68050000" }, "+47 68 05 00 00"],
  [{ phone: "(+47) 680-50-000" }, "0047 68.05.00.00"],
  [{ phone: "68\u00a005\u202f00\u00a000" }, "\u202a680\u201150 000\u202c"],
  [{ phone: "+46 8 123 456 78" }, "0046812345678"],
  [{ message: "Ring meg på 68 05 00 00." }, "68050000"],
  [{ lastName: "Ha\u030akonsen" }, "HÅKONSEN"],
  [{ lastName: "HÅKONSEN" }, "ha\u030akonsen"],
  [{ company: "Nord\u00a0Kraft\nAS" }, "nord kraft as"],
  [{ company: "Nord Kraft" }, " nord\u00a0 kraft "],
  [{ company: "ΑΘΉΝΑ" }, "αθήνα"],
])("%j is found by %j", (columns, text) => {
  expect(finds(columns, text)).toBe(true);
});

test.each([
  [{}, "%"],
  [{ lastName: "Ha\u030akonsen" }, "ha"],
  [{ phone: "6805", company: "0000" }, "68050000"],
  [{ phone: "68 05 10 00 0" }, "6805 0000"],
])("%j is not found by %j", (columns, text) => {
  expect(finds(columns, text)).toBe(false);
});
