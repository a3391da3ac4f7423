// A firm in Bergen makes the site its own, by `npm run new -- site` and edits to its content and settings alone.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { afterAll, beforeAll, expect, test } from "vitest";
import { crawl } from "../../test/tools/crawl";
import { type RunningSite, runSite } from "../../test/tools/running-site";
import { articleFile } from "../../test/tools/scratch-content";
import { scratchProject } from "../../test/tools/scratch-project";
import { fixtureSite, inProject } from "../paths";

const sample = JSON.parse(readFileSync(inProject(fixtureSite, ".generated/content.en.bin"), "utf8"));
const project = scratchProject();
let pages = new Map();
let site: RunningSite;
let firstCheck: ReturnType<typeof project.run>;
let deploy: ReturnType<typeof project.run>;

const git = (...args) => execFileSync("git", args, { cwd: project.path(), stdio: "pipe" });
const expectToPass = ({ status, output }) => expect(status, output).toBe(0);
const runNew = (...args) => expectToPass(project.run("tools/cli.ts", {}, ["new", ...args]));

function write(name, data) {
  mkdirSync(path.dirname(project.path("src/content", name)), { recursive: true });
  writeFileSync(project.path("src/content", name), data);
}

/** The recipe of docs/content.md, so that the manual is held true. */
const recipe = (file) =>
  readFileSync(inProject("docs/content.md"), "utf8").match(new RegExp(`${file}\`:\n\n\`\`\`text\n(.*?)\`\`\``, "s"))[1];

function startSite() {
  git("init");
  writeFileSync(project.path(".git/info/exclude"), "node_modules");
  git("add", "-A");
  git("-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--no-gpg-sign", "-mA");
  const details = { name: "Blåklokke & Sønn", city: "Bergen", email: "post@blaklokke.no", phone: "+47 55 00 11 22" };
  const flags = Object.entries({ ...details, domain: "blaklokke.no" }).map(([name, value]) => `--${name}=${value}`);
  runNew("site", ...flags, "--yes");
}

function fillIn() {
  const withoutNotes = (text) => text.replace(/TODO |^draft: true\n/gm, "");
  project.edit("src/content/company.yaml", (text) => withoutNotes(text).replace("000 000 000", "999 999 999"));
  project.edit("src/content/services/security-review.yaml", (text) => text.replace('""', "Read by the owner"));
  for (const id of ["testing", "training", "cloud"]) {
    runNew("service", id);
    project.edit(`src/content/services/${id}.yaml`, withoutNotes);
  }
  cpSync(inProject("tools/pictures/test-logos/figma-wide.svg"), project.path("src/content/logo.svg"));
  write("brand.yaml", 'colours: { dark: "#14261f", light: "#ffffff", highlight: "#c8102e" }');
  project.edit("wrangler.toml", (text) => text.replace(/^(MAIL_FROM|MAIL_TO) = ""/gm, '$1 = "post@blaklokke.no"'));
  writeFileSync(project.path(".dev.vars"), "MAIL_RECEIPTS=on");
}

async function addArticles() {
  write("people/ane.yaml", "name: Ane Prøve\nevidence: Her contract");
  for (const language of ["en", "no"])
    write(`articles/test-your-restore.${language}.md`, recipe(`test-your-restore.${language}.md`));
  const photo = sharp({ create: { width: 2000, height: 1000, channels: 3, background: "teal" } }).withExif({
    IFD0: { Artist: "Somebody" },
  });
  write("photos/Our Office.JPG", await photo.jpeg().toBuffer());
  write("articles/under-embargo.png", await photo.png().toBuffer());
  project.edit(
    "src/content/services/cloud.yaml",
    (text) => `${text}image: { photo: Our Office.JPG, alt: { en: Our door, no: Døren vår } }`,
  );
  const category = "cybersecurity";
  const draft = { category, draft: true, title: "Under embargo" };
  write("articles/embargo.en.md", articleFile(draft, "![A](under-embargo.png)"));
  const renamed = { category, redirectFrom: ["/news/old-name"], updated: "2020-07-01", author: "Ane Prøve" };
  write("articles/bare-norsk.no.md", articleFile(renamed, "## Én {#one}\n\n[Opp](#one) ![Døren](<Our Office.JPG>)"));
}

beforeAll(async () => {
  startSite();
  firstCheck = project.run("tools/cli.ts", {}, ["check:launch"]);
  fillIn();
  await addArticles();
  deploy = project.run("tools/cli.ts", {}, ["deploy", "--dry-run"]);
  expectToPass(deploy);
  site = await runSite(project.path(), project.path("dist/cli/varde.js"));
  const unlinked = ["/sitemap.xml", "/robots.txt", "/.well-known/security.txt", "/contact/sent", "/search?q=restore"];
  pages = await crawl(site.url, ["/", "/no", ...unlinked]);
});

afterAll(async () => {
  await site?.stop();
  project.remove();
});

const addressesWith = (pattern) => [...pages].filter(([, { text }]) => pattern.test(text)).map(([address]) => address);

const filesWith = (folder, pattern) =>
  readdirSync(project.path(folder), { recursive: true, withFileTypes: true })
    .filter((found) => found.isFile())
    .filter(({ parentPath, name }) => pattern.test(name + readFileSync(`${parentPath}/${name}`, "latin1")))
    .map(({ name }) => name);

// The sample's name, city, address, phone, cairn (by the start of its flame) and colours. Oslo is also a time zone.
const traces =
  /\bvarde\b|(?<!Europe(\/|%2F))\bOslo\b(?! time)|Eksempelgata|68\W?05\W?00|\bcairn|M16\.6 0c|#ffb238|#0a1a24/i;

test("the launch check refuses until the firm has filled in what it lists, and then a deploy passes it", () => {
  expect(firstCheck).toEqual({ status: 1, output: expect.stringMatching(/company.yaml:\d+: organisationNumber/) });
  expect(deploy.output).toContain("Ready to launch");
});

test("the firm's words pass the content tests", () => {
  expectToPass(project.run("test/content/spelling-and-claims.ts"));
});

test("every link leads to a whole page, and the four services each have one", () => {
  const isBroken = ({ status, text }) => status !== 200 || (text.includes("<html") && !text.includes("</footer>"));
  expect([...pages].filter(([, page]) => isBroken(page)).map(([address]) => address)).toEqual([]);
  expect([...pages.keys()].filter((address) => address.startsWith("/services/"))).toHaveLength(4);
  expect(addressesWith(/href="(\/no)?\/(cases|case-studies|testimonials|careers|estimate)/)).toEqual([]);
});

test("no page or file holds a trace of the sample firm, or promises an answer at night", () => {
  expect(JSON.stringify(sample)).toMatch(traces);
  expect(pages.get("/no").text).toContain("Blåklokke &amp; Sønn");
  expect(addressesWith(traces)).toEqual([]);
  expect(filesWith("dist/client", traces).filter((name) => !/\.(jpg|png|webp|woff2|ico)$/.test(name))).toEqual([]);
  expect(addressesWith(/around the clock|day and night|hele døgnet|24\/7/i).sort()).toEqual([
    "/incident",
    "/no/incident",
  ]);
  const samplePictures = [...Object.values(sample.media.sharing), ...Object.values(sample.media.icons)];
  expect(samplePictures.filter((file) => existsSync(project.path("dist/client", file)))).toEqual([]);
});

test("nor does the mail to the firm, or the receipt", async () => {
  const enquiry = { firstName: "Kari", lastName: "Nordmann", email: "kari@example.no", message: "We need a test." };
  const headers = { "Content-Type": "application/json" };
  await fetch(`${site.url}/api/contact`, { method: "POST", headers, body: JSON.stringify(enquiry) });
  const mailFiles = () => site.output().match(/\/\S+\.(txt|eml)/g) ?? [];
  for (const printed of [/Subject: Enquiry.*\.txt/s, /To: kari@example\.no.*\.txt/s])
    await expect.poll(site.output, { timeout: 20_000 }).toMatch(printed);
  const heads = site.output().match(/^(From|Subject): .*/gm);
  const mail = [...heads, ...mailFiles().map((file) => readFileSync(file, "utf8"))].join("\n");
  expect(mail).toContain("Blåklokke & Sønn");
  expect(mail).not.toMatch(traces);
});

test("the firm's logo and colours reach the header, the stylesheet, the icon and the manifest", () => {
  const [, logo] = pages.get("/").text.match(/<header.*?<img src="([^"]+)"[^>]* alt="Blåklokke &amp; Sønn"/s);
  expect(readFileSync(project.path("dist/client", logo), "utf8")).toContain("#D1432F");
  expect(filesWith("dist/client/assets", /--highlight:#c8102e/)).toHaveLength(1);
  expect(filesWith("dist/client/media", /^icon-.*#14261f/s)).toHaveLength(1);
  expect(JSON.parse(pages.get("/manifest.webmanifest").text).theme_color).toBe("#14261f");
});

test("one new file gives an article its page, listing, feed item, sitemap line and search hit", () => {
  expect(addressesWith(/\/news\/test-your-restore/)).toEqual(
    expect.arrayContaining(["/no/news/test-your-restore", "/news", "/feed.xml", "/sitemap.xml", "/search?q=restore"]),
  );
});

test("a draft and its picture are in no built file", () => {
  expect(filesWith("dist", /bare-norsk/)).not.toEqual([]);
  expect(filesWith("dist", /under.embargo|news\/embargo/i)).toEqual([]);
});

test("a renamed article's old URL redirects, in both languages", async () => {
  for (const prefix of ["", "/no"]) {
    const { status, headers } = await fetch(`${site.url}${prefix}/news/old-name?ref=1`, { redirect: "manual" });
    expect([status, headers.get("Location")]).toEqual([301, `${prefix}/news/bare-norsk?ref=1`]);
  }
});

test("an article in Norwegian only says so at its English URL, and search engines get the Norwegian one", () => {
  const url = "https://blaklokke.no/no/news/bare-norsk";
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
  expect(urls).toContain("https://blaklokke.no/news/bare-norsk#one");
  expect(urls.filter((url) => !/^(https?|mailto|tel):/.test(url))).toEqual([]);
});

test("a photograph is resized and loses its metadata", async () => {
  expect(pages.get("/no").text).toMatch(/<img(?=[^>]*alt="Døren vår")[^>]*480w/);
  const made = readdirSync(project.path("dist/client/media")).filter((name) => name.startsWith("our-office-1600"));
  const { width, exif } = await sharp(project.path("dist/client/media", made[0])).metadata();
  expect([width, exif]).toEqual([1600, undefined]);
});
