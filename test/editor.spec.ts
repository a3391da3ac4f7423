import { rmSync } from "node:fs";
import path from "node:path";
import { expect } from "playwright/test";
import sharp from "sharp";
import { compileContent } from "../tools/content/compile";
import { fixtureSite } from "../tools/paths";
import { inOneLanguage } from "../tools/starter/one-language";
import {
  add,
  company,
  contentOf,
  fieldAt,
  newEntry,
  openEntry,
  openLocally,
  otherLanguages,
  save,
  savedContent,
  serveEditor,
  test,
  type,
  write,
  writeFiles,
} from "./support/editor";
import { mockGitHub } from "./support/github";
import { runProject } from "./tools/running-site";

test("makes a landing page with a photograph and reorders the home page, and the built site shows just that", async ({
  page,
  request,
  copyOf,
}) => {
  test.slow();
  const project = copyOf(fixtureSite, { "src/content/company.yaml": `${company}repository: firm/site\n` });
  const original = contentOf(project.path());
  const photo = await sharp({ create: { width: 1600, height: 900, channels: 3, background: "teal" } })
    .jpeg()
    .toBuffer();
  // The editor draws only the fields that are in view.
  await page.setViewportSize({ width: 1100, height: 2400 });
  await openLocally(page, project.path());

  const sections = fieldAt(page, "sections");
  const close = (at) => sections.locator(".item").nth(at).getByRole("button", { name: "Collapse" }).first().click();

  await newEntry(page, "pages");
  await write(page, "title", "Restore day", "Øvingsdag");
  await write(page, "summary", "One day: back up again.", "Én dag: i drift igjen.");
  await expect(fieldAt(page, "draft").getByRole("switch")).toBeChecked();
  await fieldAt(page, "draft").getByRole("switch").click();
  await add(page, "sections", "Top of the page");
  await write(page, "sections.0.title", "Back by Monday", "I drift på mandag");
  await close(0);
  await add(page, "sections", "Text");
  await write(page, "sections.1.body", "We restore **everything**.", "Vi gjenoppretter **alt**.");
  await add(page, "sections.1.image", "Photograph");
  const upload = { name: "Vårt Kontor.jpg", mimeType: "image/jpeg", buffer: photo };
  await fieldAt(page, "sections.1.image.photo").locator("input[type=file]").first().setInputFiles(upload);
  await write(page, "sections.1.image.alt", "Our office", "Kontoret vårt");
  await close(1);
  await add(page, "sections", "Enquiry form");
  await write(page, "sections.2.title", "Save a seat", "Sikre deg plass");
  await save(page);

  await openEntry(page, "main", "home");
  await expect(sections.locator(".item").nth(2)).toContainText(/Text.*A small senior team/s);
  const handle = sections.getByRole("button", { name: "Reorder Item" }).nth(2);
  await handle.click();
  await handle.press("ArrowUp");
  await expect(sections.locator(".item").nth(1)).toContainText("A small senior team");
  await sections.locator(".item", { hasText: "The Oslo office" }).getByRole("button", { name: "Remove" }).click();
  await save(page);

  const saved = await savedContent(page);
  expect(
    Object.keys(saved)
      .filter((file) => !original[file]?.equals(saved[file]))
      .sort(),
  ).toEqual([
    "src/content/pages/home.yaml",
    "src/content/pages/restore-day.yaml",
    "src/content/photos/vart-kontor.jpg",
  ]);
  const sectionsIn = (files) => String(files["src/content/pages/home.yaml"]).split(/\n+ {2}- (?=type:)/);
  const [head, hero, services, about, ...rest] = sectionsIn(original);
  const kept = rest.filter((section) => !section.includes("The Oslo office"));
  expect(sectionsIn(saved)).toEqual([head, hero, about, services, ...kept]);

  writeFiles(project.path(), saved);
  const built = project.run("tools/cli.ts", {}, ["build"]);
  expect(built.status, built.output).toBe(0);
  const site = await runProject(project.path());
  try {
    await page.setViewportSize({ width: 1100, height: 900 });
    for (const [prefix, title, bold, alt, form] of [
      ["", "Back by Monday", "everything", "Our office", "Save a seat"],
      ["/no", "I drift på mandag", "alt", "Kontoret vårt", "Sikre deg plass"],
    ]) {
      await page.goto(`${site.url}${prefix}/restore-day`);
      await expect(page.locator("main").locator("h1, h2, p > strong")).toHaveText([title, bold, form]);
      await expect(page.getByAltText(alt)).not.toHaveJSProperty("naturalWidth", 0);
    }
    const home = await request.get(site.url);
    expect(await home.text()).toMatch(/id="about".*id="services"/s);
    expect(await home.text()).not.toMatch(/The Oslo office|\/admin/);
    expect(home.headers()["content-security-policy"]).not.toMatch(/unsafe|github/);

    const headers = (await page.goto(`${site.url}/admin/`)).headers();
    await expect(page.getByRole("button", { name: /Token/ })).toBeVisible();
    expect(headers["x-robots-tag"]).toBe("noindex");
    expect(headers["content-security-policy"].match(/script-src[^;]*/g)).toEqual(["script-src 'self'"]);
  } finally {
    // Or it would report the fonts that it is still loading.
    await page.close();
    await site.stop();
  }
});

test("a site in one language shows one, and saves plain words", async ({ page, copyOf }) => {
  const root = copyOf(fixtureSite).path();
  const texts = Object.entries(contentOf(root)).filter(([file]) => /(?<!synonyms)\.(md|yaml)$/.test(file));
  for (const [file] of texts) if (file.endsWith(".en.md")) rmSync(path.join(root, file));
  writeFiles(root, Object.fromEntries(inOneLanguage(new Map(texts.map(([file, data]) => [file, String(data)])), "no")));
  writeFiles(root, {
    "src/content/company.yaml": `${company}languages: [no]\n`,
    "src/content/pages/kurs.yaml": "title: { no: Kurs }\nsummary: { no: Én dag. }\n",
  });
  await page.setViewportSize({ width: 1100, height: 1400 });
  await openLocally(page, root);

  await openEntry(page, "pages", "kurs");
  await expect(fieldAt(page, "title").getByRole("textbox")).toHaveValue("Kurs");
  await expect(page.locator("[data-key-path=title]")).toHaveCount(1);
  await write(page, "title", "Nytt kurs");
  await save(page);
  await newEntry(page, "articles");
  await write(page, "title", "Nyhet");
  await write(page, "summary", "Kort.");
  await write(page, "_body", "Ord.");
  await fieldAt(page, "date").locator("input").fill("2020-06-05");
  await save(page);

  const saved = await savedContent(page);
  expect(String(saved["src/content/pages/kurs.yaml"])).toBe("title: Nytt kurs\nsummary: { no: Én dag. }\n");
  expect(Object.keys(saved).filter((file) => file.includes("nyhet"))).toEqual(["src/content/articles/nyhet.no.md"]);
  writeFiles(root, saved);
  const { no } = await compileContent({ root, drafts: "show" });
  expect(no.articles.map(({ title }) => title)).toContain("[Utkast] Nyhet");
});

test("changes the settings: a switch, the notice, a redirect and the spelling", async ({
  page,
  copyOf,
  expectedErrors,
}) => {
  expectedErrors.push(otherLanguages);
  const root = copyOf(fixtureSite, {
    "src/content/spelling/no.txt": "# Ours\nvarde\n",
    "src/content/navigation.yaml": "legal:\n  - href: /trust\n",
  }).path();
  await page.setViewportSize({ width: 1100, height: 1400 });
  await openLocally(page, root);

  await openEntry(page, "settings", "company");
  await fieldAt(page, "vatRegistered").getByRole("switch").click();
  await save(page);
  const form = await openEntry(page, "settings", "spelling-no");
  await type(form.getByRole("textbox"), `${(await form.getByRole("textbox").inputValue()).trim()}\nvete`);
  await save(page);
  await openEntry(page, "settings", "navigation");
  await fieldAt(page, "notice").getByRole("checkbox").click();
  await write(page, "notice.text", "Closed on Friday", "Stengt på fredag");
  await save(page);
  await openEntry(page, "settings", "redirects");
  await form.getByRole("button", { name: /^Add/ }).click();
  await type(form.getByRole("textbox", { name: "Old address" }), "/2019/old.html");
  await type(form.getByRole("textbox", { name: "Leads to" }), "/about");
  await save(page);

  const saved = await savedContent(page);
  expect(String(saved["src/content/spelling/no.txt"])).toBe("# Ours\nvarde\nvete\n");
  writeFiles(root, saved);
  const { no } = await compileContent({ root, drafts: "show" });
  expect(no.company.vatRegistered).toBe(false);
  expect(no.navigation.notice.text).toBe("Stengt på fredag");
  expect(String(saved["src/content/redirects.yaml"])).toMatch(/\n\/2019\/old\.html: \/about\n$/);
});

test("a site that names no repository has no editor", async ({ request }) => {
  for (const address of ["/admin/", "/admin/settings.json"])
    expect((await request.get(process.env.SITE_URL + address)).status()).toBe(404);
});

test("a colleague signs in with a token, and a new article becomes a draft in a pull request", async ({
  page,
  context,
  copyOf,
}) => {
  const root = copyOf(fixtureSite, { "src/content/company.yaml": `${company}repository: firm/site\n` }).path();
  const sent = await mockGitHub(context, contentOf(root));
  await page.setViewportSize({ width: 1440, height: 2400 });
  await page.goto(await serveEditor(context, root));
  await page.getByRole("button", { name: /Token/ }).click();
  await page.getByRole("textbox").fill("a-token");
  await page.getByRole("button", { name: "Sign In", exact: true }).click();
  await expect(page.getByRole("treeitem", { name: "Articles" })).toBeVisible();
  await newEntry(page, "articles");

  await write(page, "title", "Blåbær: a test", "Blåbær: en prøve");
  await write(page, "summary", "Short.", "Kort.");
  await write(page, "_body", "Words.", "Ord.");
  await fieldAt(page, "date").locator("input").fill("2020-06-05");
  await fieldAt(page, "author").getByRole("radio", { name: /Kari/ }).click();
  await expect(fieldAt(page, "author", 1).getByRole("radio", { name: /Kari/ })).toBeChecked();
  const upload = { name: "log.csv", mimeType: "text/csv", buffer: Buffer.from("a,b") };
  await fieldAt(page, "_files").locator("input[type=file]").first().setInputFiles(upload);
  await expect(fieldAt(page, "_files")).toContainText("log.csv");
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect.poll(() => sent.pullRequests).toHaveLength(1);

  const [{ branch, fileChanges }, ...others] = sent.commits;
  expect(others).toEqual([]);
  expect(branch.branchName).not.toBe("main");
  expect(sent.pullRequests).toMatchObject([
    { pathname: "/repos/firm/site/pulls", head: branch.branchName, base: "main" },
  ]);
  expect([...sent.tokens]).toEqual(["token a-token"]);
  const files = fileChanges.additions.map(({ path, contents }) => [path, String(Buffer.from(contents, "base64"))]);
  expect(Object.fromEntries(files)).toEqual({
    "src/content/articles/blabaer-a-test.en.md":
      "---\ntitle: 'Blåbær: a test'\nsummary: Short.\ndraft: true\ndate: 2020-06-05\nauthor: kari\n---\n\nWords.\n",
    "src/content/articles/blabaer-a-test.no.md": "---\ntitle: 'Blåbær: en prøve'\nsummary: Kort.\n---\n\nOrd.\n",
    "src/content/files/log.csv": "a,b",
  });
});
