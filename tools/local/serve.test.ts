import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type RunningSite, runSite } from "../../test/tools/running-site";
import { storedRows } from "../../test/tools/stored-rows";
import { inProject, inSite } from "../paths";

// One folder, the built command and the real wrangler, in the order in which an operator would meet them.
const folder = mkdtempSync(path.join(tmpdir(), "varde-serve-"));
const devVars = path.join(folder, ".dev.vars");
const soon = { timeout: 15_000 };
const secret = `whsec_${btoa("a key of twenty-four bytes")}`;
const fields = {
  firstName: "Åse",
  lastName: "Ø",
  email: "a@b.no",
  company: "null",
  message: 'Hei "på" deg\n🔒 C:\\new',
};
const posts = [];
const postsTo = (url) => posts.filter((post) => post.url === url);
// The chat service, and a CRM that redirects at first.
const hooks = createServer(async (request, response) => {
  const { url, headers } = request;
  posts.push({ url, headers, body: await text(request) });
  const status = url === "/leads" && postsTo(url).length === 1 ? 307 : 200;
  response.writeHead(status, { Location: "/elsewhere" }).end("ok");
});
let site: RunningSite;
let reference = "";

const varde = (args, options) =>
  spawnSync(process.execPath, [inSite("dist/cli/varde.js"), ...args], { cwd: folder, encoding: "utf8", ...options });

async function enquire() {
  const body = new URLSearchParams(fields);
  const { headers } = await fetch(`${site.url}/api/contact`, { method: "POST", body, redirect: "manual" });
  return headers.get("Location").match(/[A-Z]{3}-\d{4}/)[0];
}

async function printedMail(subject) {
  const file = () => site.output().match(new RegExp(`${subject}.*?(/\\S+\\.txt)`, "s"))?.[1];
  await expect.poll(file, soon).toBeTruthy();
  return readFileSync(file(), "utf8");
}

beforeAll(async () => {
  await once(hooks.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${hooks.address().port}`;
  appendFileSync(devVars, `MAIL_TO=desk@example.no\nLINK_SECRET=secret\nALERT_WEBHOOK_URL=${origin}/chat\n`);
  appendFileSync(devVars, `LEAD_WEBHOOK_URL=${origin}/leads\nLEAD_WEBHOOK_SECRET=${secret}\n`);
  site = await runSite(folder);
  reference = await enquire();
});

afterAll(async () => {
  await site?.stop();
  hooks.close();
  rmSync(folder, { recursive: true });
});

test("the server prints each mail, posts to the chat hook, and runs the cron", async () => {
  expect(await printedMail(`Enquiry ${reference}`)).toContain(fields.message);
  const body = JSON.stringify({ text: `Enquiry ${reference} (general, en)` });
  await expect
    .poll(() => postsTo("/chat"), soon)
    .toMatchObject([{ headers: { "content-type": "application/json" }, body }]);
  await expect.poll(() => storedRows(folder, "mail_log"), soon).toMatchObject([{ kind: "morning" }]);
});

test("a lead reaches a receiver that redirects at first: once, signed, whole and under the same id", async () => {
  await expect.poll(site.output, soon).toContain("HTTP_307");
  for (const minutes of [5, 10])
    await fetch(`${site.url}/cdn-cgi/handler/scheduled?time=${Date.now() + minutes * 60_000}`);

  const tries = postsTo("/leads");
  expect(tries.map(({ headers }) => headers["webhook-id"])).toEqual(Array(2).fill(`msg_${reference}`));
  expect(postsTo("/elsewhere")).toEqual([]);
  const empty = { phone: null, link: null, attachment: null, sourcePage: null, campaign: null };
  expect(new Webhook(secret).verify(tries[1].body, tries[1].headers)).toEqual({
    type: "enquiry.created",
    timestamp: expect.stringMatching(/^\d{4}-.*Z$/),
    data: { reference, ...fields, ...empty, topic: "general", language: "en" },
  });
});

test("a mail's link marks the enquiry on this server, and the command line sees it", async () => {
  const [link] = (await printedMail(`Mark ${reference}`)).match(/http\S+/);
  expect(link).toContain(`${site.url}/desk/`);
  await fetch(link, { method: "POST", body: new URLSearchParams({ status: "replied" }) });
  const rows = JSON.parse(varde(["enquiries", "export", "--json", "--local"]).stdout);
  expect(rows).toMatchObject([{ reference, status: "replied", company: "null", phone: null }]);
});

test("a busy port, a folder with no database and output that cannot be written each get one line", () => {
  const failure = (pattern) => ({ status: 1, stderr: expect.stringMatching(pattern) });
  const env = { ...process.env, PORT: new URL(site.url).port };
  expect(varde([], { env })).toMatchObject(failure(/^Port \d+ is already in use.*\n$/));
  const cwd = path.join(folder, ".wrangler");
  expect(varde(["enquiries", "list", "--local"], { cwd })).toMatchObject(failure(/^There is no local database.*\n$/));
  const stdio = ["ignore", openSync(devVars, "r"), "pipe"];
  expect(varde(["enquiries", "export", "--local"], { stdio })).toMatchObject(failure(/^Database: local.*\n.+\n$/));
});

test("it leaves nothing running, keeps its rows and key, and then tells chat of a lead that was added", async () => {
  const [, key] = readFileSync(devVars, "utf8").match(/BRAND_ACCESS_KEY=(\w{24})/);
  await site.stop("SIGINT");
  await expect.poll(() => fetch(site.url).catch(() => "stopped"), soon).toBe("stopped");

  const lead = varde("enquiries add --local --first-name Ola --phone 68050001 --message Hei --json".split(" "));
  site = await runSite(folder);
  expect(site.output()).toContain(key);
  expect(await enquire()).toBe(reference);

  const body = JSON.stringify({ text: `Enquiry ${JSON.parse(lead.stdout).reference} (general, no)` });
  await expect.poll(() => postsTo("/chat").slice(1), soon).toMatchObject([{ body }]);
});

test("an old Node gets one line", () => {
  const pretend = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.18.3"})';
  const result = spawnSync(process.execPath, ["--import", pretend, inProject("tools/install.mjs")], {
    encoding: "utf8",
  });
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/^This is Node 20\.18\.3\..*\n$/) });
});

test("no spelling of its path gives the public a private file", async () => {
  const file = "/en/page/about.json";
  expect(readFileSync(inSite(`dist/client/_private${file}`), "utf8")).toContain('"pages"');
  const folders = [
    "/_private",
    "//_private",
    "/%5Fprivate",
    "/_%70rivate",
    "/_PRIVATE",
    "/media/..%2F_private",
    "/no/_private",
  ];
  for (const path of [...folders.map((folder) => folder + file), `/_private${file.replaceAll("/", "%2F")}`]) {
    const response = await fetch(site.url + path);
    expect([response.status, (await response.text()).includes('"pages"')], path).toEqual([404, false]);
  }
});
