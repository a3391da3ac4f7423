// These tests are one story, in order: each try fails a step later than the one before.
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { launchingFirm } from "../../test/launch/launching-firm";

const { project, account, passes, fails, read } = await launchingFirm();
const attach = "deploy --attach-domain";
const sameBuild = { REUSE_BUILD: "yes" };

const query = async (sql) => (await account.query(account.databases[0].uuid, sql)).results;
const onDomain = async () => (await account.visit("https://blaklokke.test/")).text;

async function expectOldSite() {
  expect(await onDomain()).toBe("The old site");
  expect(read("wrangler.toml")).not.toContain("blaklokke.test/*");
}

test("a deploy asks for setup first", async () => {
  await fails(attach, "Run npm run setup first");
  await passes("setup --mail-to post@blaklokke.test", "What remains for you");
});

test("a database outside the EU is refused", async () => {
  account.databases[0].jurisdiction = null;
  await fails(attach, "varde is not bound to the EU");
  account.databases[0].jurisdiction = "eu";
  expect(account.writes).toEqual([]);
});

test("a table that has no migration is refused", async () => {
  const schema = read("src/db/schema.ts");
  project.edit("src/db/schema.ts", () => `${schema}export const extra = sqliteTable("extra", { note: text() });`);
  await fails(attach, "Out of date: migrations/").finally(() => project.edit("src/db/schema.ts", () => schema));
  expect(account.writes).toEqual([]);
});

test("after a failed migration, nothing is uploaded", async () => {
  account.refuses = /query .*0001_/s;
  await fails(attach, "Refused POST", sameBuild);
  expect(await query("select name from d1_migrations")).toHaveLength(1);
  expect(account.writes.join()).not.toContain("/workers/");
});

test("a failed upload leaves the old site", async () => {
  account.refuses = /^POST \/workers\/scripts\/varde\/versions /;
  await fails(attach, "Refused POST /workers", sameBuild);
  const migrations = readdirSync(project.path("migrations")).filter((name) => name.endsWith(".sql"));
  expect((await query("select name from d1_migrations")).map(({ name }) => name)).toEqual(migrations);
  await expectOldSite();
});

test("a Worker that cannot store an enquiry does not get the domain", async () => {
  await query("create trigger refuse before insert on contact_submissions begin select raise(abort, 'full'); end");
  await fails(attach, /workers\.dev\/api\/health answered 503.*unwritable.*wrangler rollback/s, sameBuild);
  await query("drop trigger refuse");
  await expectOldSite();
});

test("a refused route leaves the old site", async () => {
  account.refuses = /^PUT .*\/routes/;
  await fails(attach, /workers\.dev is live and healthy.*Refused PUT/s, sameBuild);
  await expectOldSite();
});

test("once the domain is attached, what its settings add is named", async () => {
  account.addedHtml = '<script src="/cdn-cgi/scripts/email-decode.min.js"></script>';
  await fails(attach, /email-decode.min.js. Turn off Email Address Obfuscation.*back to the old site/s, sameBuild);
  expect(read("wrangler.toml")).toContain('routes = ["blaklokke.test/*"]');
});

test("a second setup and deploy pass, and the site is on its domain alone", async () => {
  const config = read("wrangler.toml");
  await passes("setup", "What remains for you");
  expect(account.writes).toEqual([]);
  await passes(attach, "https://blaklokke.test is live and healthy");
  expect(await onDomain()).toContain("Blåklokke");
  expect([read("wrangler.toml"), account.workers.varde.workersDev.enabled]).toEqual([config, false]);
});

test("the night goes on only if the build has changed", async () => {
  const night = { ...sameBuild, GITHUB_OUTPUT: project.path(".git/output") };
  await passes("github compare", "deployed before", night);
  await passes("deploy --if-changed", "deployed before", night);
  project.edit("dist/worker/index.js", (code) => `${code}\n`);
  await passes("github compare", "has changed", night);
  expect([read(".git/output"), account.writes]).toEqual(["changed=false\nchanged=true\n", []]);
});
