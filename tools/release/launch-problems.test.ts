import { expect, test } from "vitest";
import { launchProblems } from "./launch-problems";

test("the launch check names each placeholder, claim and missing address, and nothing else", () => {
  const problems = (company, evidence, vars) => {
    const sources = [
      { file: "company.ts", group: "company", value: company },
      {
        file: "job.ts",
        group: "jobs",
        value: { figures: [{ evidence: "Report" }, { evidence }], title: evidence.trim() || "TODO a title" },
      },
    ].map((source) => ({ ...source, locate: () => ({ file: source.file }) }));
    return launchProblems(sources, vars).map(({ file, field }) => `${file} ${field}`);
  };
  expect(
    problems({ name: "Varde", email: "a@b.example", social: { x: "https://x.com/" } }, " ", { MAIL_FROM: "a@b.no" }),
  ).toEqual([
    "company.ts name",
    "company.ts email",
    "company.ts social.x",
    "job.ts figures.1.evidence",
    "job.ts title",
    "wrangler.toml vars.MAIL_TO",
  ]);
  expect(
    problems({ name: "Nord", email: "a@b.no", social: { x: "https://x.com/nord" } }, "Survey", {
      MAIL_FROM: "a@b.no",
      MAIL_TO: "c@b.no",
    }),
  ).toEqual([]);
});
