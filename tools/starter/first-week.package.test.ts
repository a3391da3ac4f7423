// A new owner's first week, by the manual's own commands and examples.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { crawl } from "../../test/tools/crawl";
import { runProject } from "../../test/tools/running-site";
import { scratchProject } from "../../test/tools/scratch-project";
import { inProject } from "../paths";

const manual = ["content", "your-firm"].map((name) => readFileSync(inProject(`docs/${name}.md`), "utf8")).join("\n");

/** Each example that follows the name of its file. */
const examples = [...manual.matchAll(/`(src\/content\/[\w/.-]+)`:\n\n```\w+\n(.*?)```/gs)];

const drafts = {
  page: "Metode",
  service: "Testing",
  article: "Først",
  job: "Tester",
  case: "Sykehus",
  person: "Ane Prøve",
};

describe.each([
  { languages: "en,no", lang: "en", prefixes: ["", "/no"] },
  { languages: "no", lang: "nb", prefixes: [""] },
])("a site in $languages", ({ languages, lang, prefixes }) => {
  let [project, site, pages, unfinished, finished] = [];
  const git = (...args) => execFileSync("git", args, { cwd: project.path(), stdio: "pipe" });
  const get = (address, headers) =>
    fetch(site.url + address, { redirect: "manual", headers: { Connection: "close", ...headers } });

  function run(...args) {
    const { status, output } = project.run("tools/cli.ts", {}, args);
    expect(status, output).toBe(0);
    return output;
  }

  beforeAll(async () => {
    project = scratchProject();
    git("init");
    writeFileSync(project.path(".git/info/exclude"), "node_modules");
    git("add", "-A");
    git("-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--no-gpg-sign", "-mA");
    const details = {
      name: "Fløy",
      city: "Bergen",
      email: "post@floy.no",
      phone: "+47 55 00 11 22",
      domain: "floy.no",
      languages,
    };
    run("new", "site", ...Object.entries(details).map(([name, value]) => `--${name}=${value}`), "--yes");

    const written = Object.entries(drafts).flatMap((draft) => run("new", ...draft).match(/src\/content\/\S+/g));
    for (const file of written) project.edit(file, (text) => text.replace(/^draft: true\n/m, ""));
    unfinished = run("check:content");
    for (const file of [...written, "src/content/company.yaml"])
      project.edit(file, (text) => text.replaceAll("TODO ", ""));
    project.edit("src/content/navigation.yaml", (text) => text.replace("header:\n", "$&  - href: /metode\n"));

    for (const [, file, text] of examples) {
      mkdirSync(path.dirname(project.path(file)), { recursive: true });
      writeFileSync(project.path(file), text);
    }
    const photo = sharp({ create: { width: 400, height: 400, channels: 3, background: "teal" } });
    await photo.jpeg().toFile(project.path("src/content/photos/kari.jpg"));
    finished = run("check:content");
    run("build");
    site = await runProject(project.path());
    pages = await crawl(site.url, ["/"]);
  });

  afterAll(async () => {
    await site?.stop();
    project.remove();
  });

  test("the check warns of each TODO and of a page that nothing links to, until they are mended", () => {
    expect(unfinished).toMatch(/jobs\/tester.no.md:\d+: warning: summary.no: still starts with TODO/);
    expect(unfinished).toMatch(/pages\/metode.yaml:1: warning: nothing links to this page/);
    expect(examples.length).toBeGreaterThan(3);
    expect(finished).toMatch(/^No mistakes in \d+ entries.\n$/);
  });

  test("every link from the home page works, and leads to each first entry, its list and the feed", () => {
    expect([...pages].filter(([, { status }]) => status !== 200).map(([address]) => address)).toEqual([]);
    const entries = ["/services/testing", "/news/forst", "/news/test-your-restore", "/case-studies/sykehus"];
    const lists = ["/news", "/careers", "/cases", "/metode"];
    for (const prefix of prefixes) {
      const { text } = pages.get(prefix || "/");
      const [header, main] = text.split("<main");
      for (const list of [...lists, "/feed.xml"]) expect(header).toContain(`href="${prefix}${list}"`);
      for (const entry of [...entries, "/careers"]) expect(main).toContain(`href="${prefix}${entry}"`);
      expect(main).toMatch(/kari-[\w-]+\.webp.*Kari Nordmann/s);
      expect(main).toContain("Ane Prøve");
      expect(pages.get(`${prefix}/careers/tester`).text).toContain("<form");
      expect(pages.get(`${prefix}/privacy-policy`).text).toContain('id="applications"');
    }
  });

  test("the landing page, the old site's URLs, the search and the 404 page are there", async () => {
    expect(await (await get("/webinar")).text()).toContain('name="topic" value="webinar"');
    expect((await get("/blog/a-post")).headers.get("Location")).toBe("/news");
    expect(await (await get("/search?q=sykehus")).text()).toContain('href="/case-studies/sykehus"');
    const missing = await get("/nothing");
    expect([missing.status, /r[ou]+ter/.test(await missing.text())]).toEqual([404, false]);
    expect(pages.get("/").text).toContain(`<html lang="${lang}">`);
  });

  if (languages !== "no") return;

  test("it has one copy of each text, file and page, whatever a visitor asks for", async () => {
    expect(readFileSync(project.path("src/content/pages/home.yaml"), "utf8")).not.toMatch(/\b(en|no): /);
    expect(readdirSync(project.path("src/content/jobs"))).toEqual(["tester.no.md"]);
    const sitemap = await (await get("/sitemap.xml")).text();
    for (const text of [sitemap, ...[...pages.values()].map((page) => page.text)])
      expect(text).not.toMatch(/hreflang|data-language-menu|(href="|action="|floy\.no)\/no\b/i);
    const asked = await get("/services?lang=en", { "Accept-Language": "en", Cookie: "language=en" });
    expect([asked.headers.get("Content-Language"), asked.headers.get("Set-Cookie")]).toEqual(["nb", null]);
    for (const prefix of ["/no", "/nb", "/en"]) {
      const { status, headers } = await get(`${prefix}/news?page=1`, { "Accept-Language": "en" });
      expect([status, headers.get("Location")]).toEqual([301, "/news?page=1"]);
    }
    expect((await get("/incident.ics?aware=2026-01-05T10:00&rules=gdpr")).status).toBe(200);
    expect((await get("/api/health")).headers.get("Content-Type")).toContain("json");
  });

  test("an enquiry is answered in that language, and the check lists what a second one needs", async () => {
    const body = JSON.stringify({ firstName: "Kari", language: "en" });
    const refusal = await fetch(`${site.url}/api/contact`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
    });
    expect(await refusal.text()).toContain("etternavn");

    project.edit("src/content/company.yaml", (text) => text.replace(/^languages: .*/m, "languages: [no, en]"));
    const { status, output } = project.run("tools/cli.ts", {}, ["check:content"]);
    expect(status).toBe(1);
    expect(output).toMatch(/pages\/home.yaml:\d+: sections.0.title: needs an en: and a no: line/);
    expect(output).toContain("jobs/tester.no.md:1: has no translation. Add tester.en.md");
  });
});
