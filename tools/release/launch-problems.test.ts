import { expect, test } from "vitest";
import { z } from "zod";
import { evidence as proof } from "../../src/schema/blocks";
import { launchProblems } from "./launch-problems";

const schema = z.object({ figures: z.array(z.object({ proof, evidence: z.string() })) });

test("the launch check names each placeholder, claim and missing address, and nothing else", () => {
  const problems = (company, evidence, vars) => {
    const sources = [
      { file: "company.ts", group: "company", value: company },
      {
        file: "job.ts",
        group: "jobs",
        value: {
          figures: [{ proof: "Report", evidence: "" }, { proof: evidence }],
          title: evidence.trim() || "TODO a title",
        },
      },
    ].map((source) => ({ ...source, schema, locate: () => ({ file: source.file }) }));
    return launchProblems(sources, vars).map(({ file, field }) => `${file} ${field}`);
  };
  expect(
    problems({ name: "Varde", email: "a@b.example", social: { x: "https://x.com/" } }, " ", { MAIL_FROM: "a@b.no" }),
  ).toEqual([
    "company.ts name",
    "company.ts email",
    "company.ts social.x",
    "job.ts figures.1.proof",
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

const mail = { MAIL_FROM: "a@b.no", MAIL_TO: "c@b.no, d@b.no" };

test.each([
  [undefined, []],
  [{ title: "News" }, []],
  [{ provider: "Mailer" }, ["newsletter.provider"]],
  [{ provider: "Mailer", delivery: "export" }, []],
])("the newsletter %j is asked about in %j", (newsletter, expected) => {
  const news = { group: "pages", schema, value: { newsletter }, locate: () => ({ file: "news.yaml" }) };
  expect(launchProblems([news], mail).map(({ field }) => field)).toEqual(expected);
});

test("a slip in a list of recipients is named", () => {
  expect(launchProblems([], { ...mail, MAIL_JOBS: "jobs@b.no, hr.b.no" })).toMatchObject([
    { field: "vars.MAIL_JOBS", message: '"hr.b.no" is no address' },
  ]);
});
