import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cleanText } from "../../src/enquiries/fields";
import { excelCsv } from "./export";

test("the file is what Norwegian Excel opens: a BOM, semicolons, CRLF, Oslo time and no formula", () => {
  const columns = ["created_at", "phone", "company", "message"];
  const rows = [
    { created_at: "2026-06-05T22:30:00.000Z", phone: "+47 400 00 000", company: null, message: '=SUM(A1); "hei"\nå' },
    { created_at: "2026-01-05T22:30:00.000Z", phone: "004740000000", company: "@home", message: "-1" },
  ];
  expect(stringify(rows, { ...excelCsv, columns })).toBe(
    `\ufeffcreated_at;phone;company;message\r\n2026-06-06 00:30;'+47 400 00 000;;"'=SUM(A1); ""hei""\nå"\r\n2026-01-05 23:30;'004740000000;'@home;'-1\r\n`,
  );
});

test("any stored text comes back from the CSV as it was, but for the formula guard", () => {
  const unit = fc.oneof(
    fc.constantFrom(..."=+-@;\"\n\t,' "),
    fc.string({ unit: "binary", minLength: 1, maxLength: 1 }),
  );
  const text = fc.string({ unit }).map(cleanText);
  fc.assert(
    fc.property(fc.array(fc.record({ company: text, message: text })), (rows) => {
      const columns = ["company", "message"];
      const read = parse(stringify(rows, { ...excelCsv, columns }), { bom: true, delimiter: ";", from: 2 });
      expect(read).toEqual(rows.map((row) => columns.map((column) => row[column].replace(/^[=+\-@＝＋－＠]/, "'$&"))));
    }),
    { seed: 20_231_001, numRuns: 300 },
  );
});
