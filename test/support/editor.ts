import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test as base, expect } from "playwright/test";
import { compileContent } from "../../tools/content/compile";
import { publishEditor } from "../../tools/editor/publish";
import { fixtureSite } from "../../tools/paths";
import { scratchProject } from "../tools/scratch-project";

/** Nothing listens here: the test answers every request itself. */
const origin = "http://localhost:4999";

/** The editor throws this once, and goes on, when an entry has other languages than the one before. */
export const otherLanguages = /Cannot convert undefined or null to object/;

export const company = readFileSync(path.join(fixtureSite, "src/content/company.yaml"), "utf8");

export function writeFiles(root, files) {
  for (const [name, data] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), data);
  }
}

/** By their paths from the site's root. */
export function contentOf(root) {
  const found = readdirSync(path.join(root, "src/content"), { recursive: true, withFileTypes: true });
  const files = found.filter((file) => file.isFile()).map((file) => path.join(file.parentPath, file.name));
  return Object.fromEntries(files.map((file) => [path.relative(root, file), readFileSync(file)]));
}

/** Builds a site's editor as `npm run dev` does, and serves it under its own CSP. */
export async function serveEditor(context, root) {
  const built = await compileContent({ root, drafts: "show" });
  const headers = await publishEditor(root, built.sources, built.en, true);
  const [, policy] = /Content-Security-Policy: (.*)/.exec(headers.join("\n"));
  await context.route(`${origin}/admin/**`, (route) => {
    const file = new URL(route.request().url()).pathname.replace(/\/$/, "/index.html");
    return route.fulfill({ path: path.join(root, "public", file), headers: { "Content-Security-Policy": policy } });
  });
  return `${origin}/admin/`;
}

/** Opens the site as its owner does. The folder that a dialog would ask for is one in the browser's own storage. */
export async function openLocally(page, root) {
  await page.addInitScript(() => {
    window.showDirectoryPicker = () => navigator.storage.getDirectory();
    // Without them, a test need not wait for each view to slide in.
    document.startViewTransition = undefined;
  });
  await page.goto(await serveEditor(page.context(), root));
  const files = Object.entries({ ...contentOf(root), ".git/HEAD": Buffer.from("") });
  await page.evaluate(
    async (files) => {
      for (const [file, bytes] of files) {
        const names = file.split("/");
        let folder = await navigator.storage.getDirectory();
        for (const name of names.slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create: true });
        const writer = await (await folder.getFileHandle(names.at(-1), { create: true })).createWritable();
        await writer.write(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
        await writer.close();
      }
    },
    files.map(([file, data]) => [file, data.toString("latin1")]),
  );
  await page.getByRole("button", { name: "Work with Local Repository" }).click();
  await expect(page.getByRole("treeitem", { name: "Articles" })).toBeVisible();
}

/** The content as the editor has left it. */
export async function savedContent(page) {
  const files = await page.evaluate(async () => {
    const files = [];
    async function read(folder, place) {
      for await (const [name, found] of folder) {
        if (found.kind === "directory") await read(found, `${place}/${name}`);
        else files.push([`${place}/${name}`, new Uint8Array(await (await found.getFile()).arrayBuffer())]);
      }
    }
    await read(await (await navigator.storage.getDirectory()).getDirectoryHandle("src"), "src");
    return files;
  });
  return Object.fromEntries(files.map(([file, bytes]) => [file, Buffer.from(bytes)]));
}

export const newEntry = (page, collection) =>
  page.evaluate((hash) => location.assign(hash), `#/collections/${collection}/new`);

/** Presses a field's Add button, and chooses from its menu. */
export async function add(page, keyPath, choice) {
  await fieldAt(page, keyPath).getByRole("button", { name: /^Add/ }).last().click();
  await page.getByRole("menuitem", { name: choice, exact: true }).click();
}

export async function openEntry(page, collection, id) {
  await page.evaluate((hash) => location.assign(hash), `#/collections/${collection}/entries/${id}`);
  const form = page.getByRole("group", { name: "Content Editor" });
  await expect(form.locator("[data-key-path]").first()).toBeVisible();
  return form;
}

/** By its path in the file, such as `sections.0.title`, in the first or the second language's half. */
export const fieldAt = (page, keyPath, half = 0) =>
  page
    .getByRole("group", { name: /^Edit .* Content$/ })
    .nth(half)
    .locator(`section[data-key-path="${keyPath}"]`);

export async function write(page, keyPath, ...texts) {
  for (const [half, text] of texts.entries()) await type(fieldAt(page, keyPath, half).getByRole("textbox"), text);
}

/** A form is inert as it opens. Only a click waits for that to end. */
export async function type(box, text) {
  await box.click();
  await box.fill(text);
}

/** Opens all that is closed, and scrolls by it: the editor draws only the fields that come into view. */
export async function drawEveryField(page) {
  await page
    .getByRole("group", { name: /^Edit .* Content$/ })
    .first()
    .evaluate(async (half) => {
      const next = () => half.querySelector(".placeholder, .header button[aria-label=Expand]");
      for (let found = next(); found; found = next()) {
        found.scrollIntoView();
        found.click();
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 20)));
      }
    });
}

export async function save(page) {
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page).toHaveURL(/collections\/[\w-]+$/);
  await expect(page.locator("[data-key-path]")).toHaveCount(0);
}

export const test = base.extend({
  /** Makes a copy of the project with a site, and these files added, that lasts for one test. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  copyOf: async ({}, use) => {
    const made = [];
    await use((site, files = {}) => {
      const project = scratchProject(site);
      made.push(project);
      writeFiles(project.path(), files);
      return project;
    });
    for (const project of made) project.remove();
  },

  /** No request leaves the browser but to the test's own server, and an error fails the test unless it is added here. */
  expectedErrors: [
    async ({ context }, use) => {
      const errors = [];
      // The editor's stylesheet also names its fonts on another host, which the CSP refuses. It has its own copies.
      const expected = [/cdn\.jsdelivr\.net\/fontsource/, /githubstatus\.com/];
      await context.route(
        ({ protocol, hostname }) => protocol.startsWith("http") && !["localhost", "127.0.0.1"].includes(hostname),
        (route) => route.abort(),
      );
      context.on("console", (message) => {
        if (["error", "warning"].includes(message.type())) errors.push(`${message.text()} ${message.location().url}`);
      });
      context.on("weberror", (error) => errors.push(error.error().stack));
      await use(expected);
      expect(errors.filter((error) => !expected.some((pattern) => pattern.test(error))).slice(0, 5)).toEqual([]);
    },
    { auto: true },
  ],
});
