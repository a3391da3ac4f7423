import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect } from "playwright/test";
import { parse, stringify } from "yaml";
import { examples } from "../tools/content/examples";
import { test as base, expectAccessible } from "./support/fixtures";
import { invalidIn, layoutAt, visit } from "./support/layout";
import { runProject } from "./tools/running-site";
import { scratchProject } from "./tools/scratch-project";

// Pages of every section's example, in a seeded order, with one item and with twelve.

const both = (text) => ({ en: text, no: text });
const longWords = "Informasjonssikkerhetsansvarlig og sårbarhetshåndtering";

/** The example in each style of its type. */
const sections = examples().flatMap(({ schema, yaml }) => {
  const [section] = parse(yaml);
  const styled = schema.shape.style?.toJSONSchema().enum.map((style) => ({ ...section, style }));
  return styled?.filter((candidate) => schema.safeParse(candidate).success) ?? section;
});

function withItems(section, count) {
  const field = ["items", "rows"].find((name) => Array.isArray(section[name]));
  if (!field) return section;
  const items = Array.from({ length: count }, (_, place) => {
    const item = section[field][place % section[field].length];
    const name = ["title", "name", "question", "label"].find((key) => item[key]);
    return name ? { ...item, [name]: both(`${longWords} ${place}`) } : item;
  });
  return { ...section, [field]: items };
}

const shuffled = (list, seed) =>
  fc.sample(fc.shuffledSubarray(list, { minLength: list.length }), { seed, numRuns: 1 })[0];

const pages = {
  one: shuffled(sections, 1).map((section) => withItems(section, 1)),
  twelve: shuffled(sections, 2).map((section) => withItems(section, 12)),
  "no-hero": shuffled(sections, 3).filter(({ type }) => type !== "hero"),
};

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
async function serveExamples({}, use) {
  const project = scratchProject();
  for (const [name, own] of Object.entries(pages)) {
    const page = { title: both(name), summary: both(longWords), unlisted: true, sections: own };
    writeFileSync(project.path(`src/content/pages/${name}.yaml`), stringify(page, { aliasDuplicateObjects: false }));
  }
  expect(project.run("tools/cli.ts", {}, ["build"])).toMatchObject({ status: 0 });
  const site = await runProject(project.path());
  await use(site.url);
  await site.stop();
  project.remove();
}

const test = base.extend({
  examplesUrl: [serveExamples, { scope: "worker", timeout: 120_000 }],
  baseURL: ({ examplesUrl }, use) => use(examplesUrl),
});

// In one worker, so that the site is built once.
test.describe.configure({ mode: "default" });

for (const name of Object.keys(pages)) {
  test(`the page "${name}" is valid, has one h1, and fits a phone at 200 % text`, async ({ page, request }) => {
    expect(await invalidIn(await (await request.get(`/no/${name}`)).text())).toEqual([]);
    await page.emulateMedia({ colorScheme: name === "one" ? "light" : "dark" });
    await visit(page, `/no/${name}`);
    await expect(page.locator("h1")).toHaveCount(1);
    expect(await page.locator("main > section").count()).toBeGreaterThanOrEqual(pages[name].length);
    await expectAccessible(page);
    expect(await layoutAt(page, 1440)).toEqual({ scrollsSideways: false, misfits: [] });
    await page.emulateMedia({ media: "print" });
    expect(await layoutAt(page, 720)).toEqual({ scrollsSideways: false, misfits: [] });
    await page.emulateMedia({ media: "screen" });
    expect(await layoutAt(page, 360)).toEqual({ scrollsSideways: false, misfits: [] });
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    expect((await layoutAt(page, 360)).scrollsSideways).toBe(false);
  });
}

test("neighbours that name no tone differ", async ({ page }) => {
  await page.goto("/no-hero");
  const tones = await page.locator("main > .band").evaluateAll((bands) => bands.map(({ classList }) => classList[1]));
  expect(tones.length).toBeGreaterThan(examples().length);
  expect(tones.filter((tone, place) => tone !== "dark-band" && tone === tones[place - 1])).toEqual([]);
});
