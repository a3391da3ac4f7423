import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseDocument } from "yaml";
import { securityTxt } from "../../src/site/security-txt";
import { articleFile, scratchContent } from "../../test/tools/scratch-content";
import { inSite } from "../paths";
import { launchProblems } from "../release/launch-problems";
import { compileContent } from "./compile";

/** A content file with these fields set. */
function edited(file, fields) {
  const document = parseDocument(readFileSync(inSite("src/content", file), "utf8"));
  for (const [field, value] of Object.entries(fields)) document.setIn(field.split("."), value);
  return { [file]: String(document) };
}

const company = (fields) => edited("company.yaml", fields);
const compile = (files) => compileContent({ root: scratchContent(files), drafts: "ignore" });
const withKey = (key) => company({ supplierFacts: { encryptionKey: { ...key, evidence: "" } } });

test("a promise reaches any text, in that text's language", async () => {
  const { en, no } = await compile({
    ...company({ "promises.replyTime": { en: "a fortnight", no: "fjorten dager" } }),
    "articles/promise.en.md": articleFile({ translated: undefined }, "Within {replyTime}."),
    "articles/promise.no.md": "---\ntitle: Løfte\nsummary: Ord\nkeywords: ord\n---\nInnen {replyTime}.",
  });
  expect([en, no].map(({ articles }) => articles.find(({ id }) => id === "promise").body.html)).toEqual([
    "<p>Within a fortnight.</p>",
    "<p>Innen fjorten dager.</p>",
  ]);
});

test("a key in public becomes security.txt's Encryption line, and the launch check wants evidence", async () => {
  const { en, sources } = await compile({
    ...company({
      origin: "https://firm.test",
      dayRate: { kroner: 12_000, evidence: "" },
      supplierFacts: { encryptionKey: { href: "/key.asc", fingerprint: "ab12  ".repeat(10), evidence: "" } },
    }),
    "../../public/key.asc": "key",
  });
  expect(securityTxt(en).split("\n")).toContain("Encryption: https://firm.test/key.asc");
  expect(securityTxt({ ...en, company: { ...en.company, supplierFacts: undefined } })).not.toContain("Encryption");
  expect(en.company.supplierFacts.encryptionKey.fingerprint).toBe("AB12 ".repeat(10).trim());
  expect(launchProblems(sources, {}).map(({ field }) => field)).toEqual(
    expect.arrayContaining(["dayRate.evidence", "supplierFacts.encryptionKey.evidence"]),
  );
});

test.each([
  ["a key that is not in public", withKey({ href: "/no-such-key.asc" }), "no-such-key.asc"],
  ["a pasted key", withKey({ href: "-----BEGIN PGP PUBLIC KEY BLOCK-----" }), "encryptionKey.href: must be a file"],
  ["a short key id", withKey({ href: "https://firm.test/key", fingerprint: "AB12CD34" }), "fingerprint: must be"],
  ["a day rate typed 16.000", company({ dayRate: { kroner: 16.0, evidence: "" } }), "dayRate.kroner: must be whole"],
  [
    "fewer days for a larger size",
    edited("pages/estimate.yaml", { "targets.web.sizes.medium.days": { from: 99, to: 100 } }),
    "targets.web.sizes.large.days.from: must not be fewer than for medium",
  ],
])("%s fails the build", async (_, files, message) => {
  await expect(compile(files)).rejects.toThrow(message);
});
