import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import sharp from "sharp";
import { afterAll, beforeAll, expect, test } from "vitest";
import { fixtureSite, inProject } from "../paths";
import { type RunningSite, runSite } from "../test/running-site";
import { articleFile } from "../test/scratch-content";
import { scratchProject } from "../test/scratch-project";

const before = JSON.parse(readFileSync(inProject(fixtureSite, ".generated/content.en.bin"), "utf8"));
const project = scratchProject();
const pages = new Map();
let site: RunningSite;

/** The recipe of docs/content.md, so that the manual is held true. */
const recipe = (file) =>
  readFileSync(inProject("docs/content.md"), "utf8").match(new RegExp(`${file}\`:\n\n\`\`\`text\n(.*?)\`\`\``, "s"))[1];

beforeAll(async () => {
  project.edit("src/content/company.yaml", (text) =>
    text
      .replace(/^(name|legalName): .*/gm, "$1: Blåklokke & Sønn")
      .replaceAll(new URL(before.company.origin).host, "blaklokke.test")
      .replace(/phone: .*/g, "phone: +47 68 05 99 99"),
  );
  for (const folder of ["cases", "testimonials", "jobs"])
    rmSync(project.path("src/content", folder), { recursive: true, force: true });
  for (const language of ["en", "no"]) {
    const file = `src/content/articles/test-your-restore.${language}.md`;
    writeFileSync(project.path(file), recipe(file));
  }
  const photo = sharp({ create: { width: 2000, height: 1000, channels: 3, background: "teal" } }).withExif({
    IFD0: { Artist: "Somebody" },
  });
  await photo.jpeg().toFile(project.path("src/content/photos/Our Office.JPG"));
  project.edit("src/content/pages/home.yaml", (text) =>
    text.replace(
      /image:\n +drawing: .*/,
      'image: { photo: "Our Office.JPG", alt: { en: "Our door", no: "Døren vår" } }',
    ),
  );
  await photo.png().toFile(project.path("src/content/articles/under-embargo.png"));
  const articles = {
    "embargo.en.md": articleFile({ draft: true, title: "Under embargo" }, "![A](under-embargo.png)"),
    "bare-norsk.no.md": articleFile(
      { redirectFrom: ["/news/old-name"], updated: "2020-07-01", author: "Ane Prøve" },
      "## Én\n\n[Opp](#part-1) ![Døren](<Our Office.JPG>)",
    ),
  };
  for (const [name, text] of Object.entries(articles)) writeFileSync(project.path("src/content/articles", name), text);
  project.edit("src/content/authors.yaml", (text) => `${text}\nane:\n  name: Ane Prøve\n`);
  expect(project.run("build.ts")).toMatchObject({ status: 0 });

  site = await runSite(project.path(), project.path("dist/cli/varde.js"));
  const waiting = new Set(["/", "/sitemap.xml", "/robots.txt", "/search?q=restore"]);
  for (const address of waiting) {
    const response = await fetch(site.url + address);
    const text = await response.text();
    pages.set(address, { status: response.status, text });
    for (const [, link] of text.matchAll(/href="(\/[^"?#]*)/g))
      if (!/^\/(assets|media)\//.test(link)) waiting.add(link);
  }
});

afterAll(async () => {
  await site?.stop();
  project.remove();
});

const addressesWith = (pattern) => [...pages].filter(([, { text }]) => pattern.test(text)).map(([address]) => address);

test("with no cases, testimonials or vacancies, every link still leads to a whole page", () => {
  expect(
    [...pages]
      .filter(([, { status, text }]) => status !== 200 || (text.includes("<html") && !text.includes("</footer>")))
      .map(([address]) => address),
  ).toEqual([]);
  expect(
    addressesWith(
      /(href="|<loc>https:\/\/[^/]+)(\/no)?\/(cases|case-studies|testimonials|careers)|<section id="(cases|testimonials|careers)"/,
    ),
  ).toEqual([]);
});

test("the company file alone renames the firm, on every page, logo and sharing image", () => {
  const { name, phone } = before.company;
  const spaced = (text) => text.replace(/[^\p{L}\d]+/gu, "\\W*");
  expect(addressesWith(new RegExp(`\\b${spaced(name)}\\b|${spaced(phone)}`, "iu"))).toEqual([]);
  expect(pages.get("/no/about-blaklokke-sonn").text).toContain("Blåklokke &amp; Sønn");
  expect(readFileSync(project.path("public/_private/en/logos.json"), "utf8").toLowerCase()).not.toContain(
    name.toLowerCase(),
  );
  expect(Object.values(before.media.sharing).filter((card) => existsSync(project.path("dist/client", card)))).toEqual(
    [],
  );
});

test("one new file gives an article its page, listing, feed item, sitemap line and search hit", () => {
  expect(addressesWith(/\/news\/test-your-restore/)).toEqual(
    expect.arrayContaining(["/no/news/test-your-restore", "/news", "/feed.xml", "/sitemap.xml", "/search?q=restore"]),
  );
});

test("a draft and its picture are in no built file", () => {
  const built = readdirSync(project.path("dist"), { recursive: true, withFileTypes: true }).filter((found) =>
    found.isFile(),
  );
  const holding = (pattern) =>
    built.filter(({ parentPath, name }) => pattern.test(name + readFileSync(`${parentPath}/${name}`, "latin1")));
  expect(holding(/bare-norsk/)).not.toEqual([]);
  expect(holding(/under.embargo|news\/embargo/i)).toEqual([]);
});

test("a renamed article's old URL redirects, in both languages", async () => {
  for (const prefix of ["", "/no"]) {
    const { status, headers } = await fetch(`${site.url}${prefix}/news/old-name?ref=1`, { redirect: "manual" });
    expect([status, headers.get("Location")]).toEqual([301, `${prefix}/news/bare-norsk?ref=1`]);
  }
});

test("an article in Norwegian only says so at its English URL, and search engines get the Norwegian one", () => {
  const url = "https://blaklokke.test/no/news/bare-norsk";
  const [english, norwegian] = ["", "/no"].map((prefix) => pages.get(`${prefix}/news/bare-norsk`).text);
  expect([english.includes("data-notice"), norwegian.includes("data-notice")]).toEqual([true, false]);
  expect(english).toMatch(/<h1 lang="nb".*<div lang="nb" class="rich-text"/s);
  expect(english).toContain(`<link rel="canonical" href="${url}">`);
  expect(english).not.toContain('<link rel="alternate" hreflang');
  expect(english).toMatch(/"dateModified":"2020-07-01".*"author":\{"@type":"Person","name":"Ane Prøve"/);
  expect(pages.get("/sitemap.xml").text.match(/<url><loc>[^<]*bare-norsk.*?<\/url>/g)).toEqual([
    `<url><loc>${url}</loc><lastmod>2020-07-01</lastmod></url>`,
  ]);
});

test("every link and picture in the feed has a whole URL", () => {
  const urls = pages.get("/feed.xml").text.match(/(?<=(href|src|srcset)=&quot;).*?(?=&quot;)/g);
  expect(urls).toContain("https://blaklokke.test/news/bare-norsk#part-1");
  expect(urls.filter((url) => !/^(https?|mailto|tel):/.test(url))).toEqual([]);
});

test("a photograph is resized and loses its metadata", async () => {
  expect(pages.get("/no").text).toMatch(/<img[^>]*alt="Døren vår"[^>]*480w/);
  const made = readdirSync(project.path("dist/client/media")).filter((name) => name.startsWith("our-office-1600"));
  const { width, exif } = await sharp(project.path("dist/client/media", made[0])).metadata();
  expect([width, exif]).toEqual([1600, undefined]);
});

test("the launch check refuses while a placeholder stands", () => {
  expect(project.run("release/check-launch.ts")).toEqual({
    status: 1,
    output: expect.stringMatching(/src\/content\/company.yaml.*: phone: "\+47 68 05 99 99" is a placeholder/),
  });
});
