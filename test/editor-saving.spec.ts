import { readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "playwright/test";
import { compileContent } from "../tools/content/compile";
import { fixtureSite } from "../tools/paths";
import {
  company,
  contentOf,
  drawEveryField,
  openEntry,
  openLocally,
  otherLanguages,
  save,
  savedContent,
  test,
  type,
  writeFiles,
} from "./support/editor";

const mark = "zqzq";

/** Where the editor lists a file: the collection, and the entry's name in it. */
function placeOf(root, { id, file, onlyIn }) {
  const { collections } = JSON.parse(readFileSync(path.join(root, "public/admin/settings.json"), "utf8"));
  for (const { name, files = [] } of collections) {
    const own = files.find((other) => other.file.replace("{{locale}}", onlyIn ?? "en") === file);
    if (own) return [name, own.name];
  }
  const { dir, ext } = path.parse(file);
  return [collections.find(({ folder, extension }) => folder === dir && `.${extension}` === ext).name, id];
}

/**
 * Adds a word to the first text of each entry and saves it. But for that word, the build must make what it made before.
 * With `only`, every field of those entries is also drawn, which is slow, but is when a field could change its value.
 */
async function expectSavedWhole(page, root, only) {
  const valuesOf = ({ sources, en, no }) => ({ en, no, read: sources.map(({ file, value }) => [file, value]) });
  const commentsIn = (files) => Object.values(files).flatMap((data) => String(data).match(/(?<=^| )# .*/gm) ?? []);
  const [before, original] = [await compileContent({ root, drafts: "show" }), contentOf(root)];
  const sources = before.sources.filter(({ id }) => !only || only.test(id));
  expect(sources.length).toBeGreaterThan(0);
  await page.setViewportSize({ width: 1100, height: only ? 2000 : 500 });
  await openLocally(page, root);

  for (const source of sources)
    await test.step(source.file, async () => {
      const form = await openEntry(page, ...placeOf(root, source));
      const box = form.getByRole("textbox").and(form.locator(":not([type=date])")).first();
      const closed = form.getByRole("button", { name: "Expand", exact: true, disabled: false });
      await expect(box.or(closed).first()).toBeVisible();
      if (!(await box.isVisible())) await closed.first().click();
      await type(box, (await box.inputValue()).trim() + mark);
      if (only) await drawEveryField(page);
      await save(page);
    });

  const saved = await savedContent(page);
  expect(sources.filter(({ file }) => !saved[file].includes(mark)).map(({ file }) => file)).toEqual([]);
  expect(Object.keys(saved).sort()).toEqual(Object.keys(original).sort());
  for (const { file } of sources) saved[file] = String(saved[file]).replace(mark, "");
  writeFiles(root, saved);
  const after = await compileContent({ root, drafts: "show" });
  expect(valuesOf(after)).toEqual(valuesOf(before));
  expect(commentsIn(contentOf(root))).toEqual(commentsIn(original));
}

test("saves every file of the sample with nothing changed but the edit", async ({ page, copyOf, expectedErrors }) => {
  test.skip(!readFileSync("src/content/company.yaml", "utf8").includes("varde.example"), "The sample is gone.");
  expectedErrors.push(otherLanguages);
  test.slow();
  await expectSavedWhole(page, copyOf(".").path());
});

test("keeps what YAML or the editor would read otherwise", async ({ page, copyOf, expectedErrors }) => {
  expectedErrors.push(otherLanguages);
  const article = (fields) => `---\ntitle: Title\nsummary: 1.50\n${fields}\n---\n\n\`a\\_b\` 3~5 \\\\server\\share\n`;
  const project = copyOf(fixtureSite, {
    "src/content/company.yaml": company.replace(/postalCode: .*/, "postalCode: 0160"),
    "src/content/redirects.yaml": "/old.html: /about\n/2019/1.50: /contact\n",
    "src/content/articles/odd-pair.en.md": article("keywords: [one, two]\ndate: 05.06.2020"),
    "src/content/articles/odd-pair.no.md": article(
      "keywords:\n  - en\n  - to\ntype: news\nfeatured: true\nauthor: kari",
    ),
    "src/content/articles/odd-lone.no.md": article(
      "keywords: en\ndate: 2020-06-05 09:00\nauthor: Kari Nordmann\ntranslated: false",
    ),
    "src/content/articles/odd-english.en.md": article("keywords: one\ndate: 2020-06-05\ntranslated: false"),
    "src/content/pages/odd-page.en.md": article(
      "image: { photo: brand-kit/square.png, alt: A square }\nsections:\n  - { type: form, title: Write, tone: dark }",
    ),
    "src/content/pages/odd-page.no.md": article(
      "image: { alt: En firkant }\nsections:\n  - { type: form, title: Skriv }",
    ),
  });
  await expectSavedWhole(page, project.path(), /^(odd-|company|redirects|navigation|webinar)/);
});
