import { rmSync, writeFileSync } from "node:fs";
import { expect, test } from "playwright/test";
import { examples } from "../tools/content/examples";
import { openLocalD1 } from "../tools/local/d1";
import { enquiryForm, hydrated } from "./support/fixtures";
import { sites } from "./support/site";
import { runDev } from "./tools/running-site";
import { scratchProject } from "./tools/scratch-project";

const draft = (words, category = "compliance") =>
  `---\ntitle: A draft\nsummary: Unfinished\nkeywords: draft\ndate: 2020-06-05\ncategory: ${category}\ntranslated: false\ndraft: true\n---\n\n${words}\n`;

test("npm run dev shows a draft as it is saved, names a mistake, serves the examples and the editor, and takes an enquiry", async ({
  page,
  request,
}) => {
  test.slow();
  const project = scratchProject();
  const file = project.path("src/content/articles/unfinished.en.md");
  const server = await runDev(project.path());
  try {
    const address = `${server.url}/news/unfinished`;
    const statusOfDraft = async () => (await request.get(address)).status();
    writeFileSync(file, draft("The first words"));
    await expect.poll(statusOfDraft).toBe(200);
    const connected = page.waitForEvent("console", (message) => message.text().includes("[vite] connected"));
    await page.goto(address);
    await connected;
    await expect(page.locator("main")).toContainText("The first words");

    writeFileSync(file, draft("Other words", "no-such-category"));
    await expect.poll(server.output).toMatch(/unfinished\.en\.md:6.*no-such-category/);
    writeFileSync(file, draft("Better words"));
    await expect(page.locator("main")).toContainText("Better words");

    await page.goto(/Every type of section: (\S+)/.exec(server.output())[1]);
    for (const { type } of examples()) await expect(page.locator(`#${type}-yaml`)).toContainText(`- type: ${type}`);

    await page.goto(/The editor: (\S+)/.exec(server.output())[1]);
    await expect(page.getByRole("button", { name: "Work with Local Repository" })).toBeVisible();

    await page.goto(`${server.url}/contact`);
    await hydrated(page);
    const form = enquiryForm(page, sites.en);
    const { email } = await form.fill();
    await form.button.click();
    await expect(form.receipt).toContainText(/[A-Z]{3}-\d{4}/);
    const [reference] = (await form.receipt.textContent()).match(/[A-Z]{3}-\d{4}/);
    const { db, close } = await openLocalD1(project.path());
    expect(await db.values("select reference, email from inbox").finally(close)).toEqual([[reference, email]]);

    rmSync(file);
    await expect.poll(statusOfDraft).toBe(404);
  } finally {
    await server.stop();
    project.remove();
  }
});
