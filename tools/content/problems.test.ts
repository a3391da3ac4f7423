import { expect, test, vi } from "vitest";
import { articleFile, scratchContent } from "../../test/tools/scratch-content";
import { compileContent } from "./compile";
import { describeProblem, listProblems } from "./problems";

const check = (files) => compileContent({ root: scratchContent(files), drafts: "check" });

test("a warning stops nothing", async () => {
  const { warnings } = await check({ "articles/a.en.md": articleFile({ title: "**Bold**" }, "Open\n__init__.py") });
  expect([...new Set(warnings.map(describeProblem))]).toEqual([
    expect.stringMatching(/^src\/content\/articles\/a\.en\.md:2: warning: title: .* takes no Markdown$/),
    expect.stringMatching(/^src\/content\/articles\/a\.en\.md:11: warning: body: "__init__" .*`backticks`$/),
  ]);
});

test("each fault in a text is named with its file and line", async () => {
  const { problems } = await check({
    "articles/a.en.md": articleFile(
      { summary: "Fixed <!-- ask -->" },
      "Fixed %%a note%%\n\n[a](https://evil[.]example)",
    ),
    "articles/b.en.md": articleFile({}, "A\nB\ufffe"),
    "articles/c.en.md": articleFile({ advisory: { cve: ["2026-1"], cvssScore: 98 } }),
  }).catch((error) => error);
  const starts = [
    'a.en.md:10: body: "%%" would be shown',
    'a.en.md:12: body: links to "https://evil[.]example", which no browser can open',
    "a.en.md:3: summary: would show the note",
    "b.en.md:11: holds an invisible control character, U+FFFE",
    "c.en.md:11: advisory.cvssScore: must be from 0 to 10",
    "c.en.md:9: advisory.cve: must be CVE ids",
  ];
  expect([...new Set(problems.map(describeProblem))].sort()).toEqual(
    starts.map((start) => expect.stringContaining(start)),
  );
});

test("on GitHub, mistakes and warnings are annotations too", () => {
  const problems = [
    { file: "a,b.md", line: 3, field: "body", message: '"%%" is\nshown' },
    { file: "c.md", field: "", message: "Odd", isWarning: true },
  ];
  vi.stubEnv("GITHUB_ACTIONS", "");
  expect(listProblems(problems)).not.toContain("::");
  vi.stubEnv("GITHUB_ACTIONS", "true");
  expect(listProblems(problems).split("\n").slice(-2)).toEqual([
    '::error file=a%2Cb.md,line=3::body: "%25%25" is%0Ashown',
    "::warning file=c.md::Odd",
  ]);
});
