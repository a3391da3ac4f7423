import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readSources } from "../../tools/content/read";
import { inSite } from "../../tools/paths";
import { jobFile, scratchContent } from "../tools/scratch-content";
import { checkClaims } from "./claims";

const company = readFileSync(inSite("src/content/company.yaml"), "utf8");

test("empty evidence passes in a sample, and fails as soon as the site has a real address", async () => {
  const job = { "jobs/unproven.en.md": jobFile({ evidence: "" }) };
  expect(checkClaims(await readSources(scratchContent(job)))).toContain("this is a sample");

  const real = company.replace(/^origin: .*/m, "origin: https://firm.test");
  const sources = await readSources(scratchContent({ ...job, "company.yaml": real }));
  expect(() => checkClaims(sources)).toThrow(/jobs\/unproven.en.md:\d+: evidence/);
});

test("content with evidence passes, though no mail is set up", async () => {
  const sources = await readSources(scratchContent({ "jobs/proven.en.md": jobFile({ evidence: "The board" }) }));
  const proven = sources.filter(({ id }) => id === "proven");
  expect(proven).toHaveLength(1);
  expect(checkClaims(proven)).toContain("no claim without evidence");
});
