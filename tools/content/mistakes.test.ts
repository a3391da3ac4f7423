import { writeFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { scratchProject } from "../test/scratch-project";
import { compileMarkdown } from "./markdown";

const project = scratchProject();
afterAll(project.remove);

const words = { en: "Words", no: "Ord" };
const article = {
  title: words,
  summary: words,
  keywords: words,
  date: "2026-06-05",
  category: "compliance",
  body: words,
};
const file = "src/content/articles/mistaken.ts";

function buildWith(source) {
  writeFileSync(
    project.path(file),
    typeof source === "string" ? source : `export const entry = ${JSON.stringify({ ...article, ...source })}`,
  );
  return project.run("content/build.ts");
}

test.each([
  [
    "a missing translation, a wrong date and a misspelt field",
    {
      title: { en: "Only English" },
      author: { en: "Us" },
      summary: { en: "Words", no: " " },
      date: "2026-02-30",
      catgory: "x",
    },
    [
      "title.no: is missing",
      "author.no: is missing",
      "summary.no: is empty",
      "date: must be a real date",
      "catgory: is no field",
    ],
  ],
  [
    "an unknown placeholder and a missing photograph",
    { title: { en: "{frim}", no: "Ord" }, image: { photo: "gone.jpg", alt: words } },
    ["title: {frim} is no placeholder", "image: src/content/photos/gone.jpg does not exist"],
  ],
  [
    "a dead link",
    { body: { en: "[Gone](/services/gone)", no: "Ord" } },
    ["body: links to /services/gone, which is no page"],
  ],
  ["a file that does not parse", "export const entry = {", ["TransformError"]],
])("%s fails the build, naming the file and the field", (_, source, messages) => {
  const { status, output } = buildWith(source);
  expect(status).toBe(1);
  for (const message of messages) expect(output).toContain(`${file}: ${message}`);
});

test("the build warns in security.txt's last 60 days", () => {
  const reviewed = (daysAgo) => {
    const date = new Date(Date.now() - daysAgo * 86_400_000).toISOString().slice(0, 10);
    project.edit("src/content/company.yaml", (text) => text.replace(/reviewed: .*/, `reviewed: ${date}`));
    return buildWith({});
  };
  expect(reviewed(300)).toEqual({ status: 0, output: "" });
  expect(reviewed(310)).toEqual({ status: 0, output: expect.stringContaining("security.txt expires") });
});

test("In Markdown, HTML stays text, and links are resolved", () => {
  const { html, headings } = compileMarkdown(
    "## A & B\n\n<script>x</script>\n\nIt's [here](/faq).",
    (href) => `/no${href}`,
  );
  expect(html).toBe(
    '<h2 id="part-1">A &amp; B</h2>&lt;script&gt;x&lt;/script&gt;<p>It’s <a href="/no/faq">here</a>.</p>',
  );
  expect(headings).toEqual([{ id: "part-1", title: "A & B" }]);
});
