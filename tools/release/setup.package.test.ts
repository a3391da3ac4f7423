// These tests are one story, in order: each try fails a step later than the one before.
import { cpSync } from "node:fs";
import { parse } from "@decimalturn/toml-patch";
import { expect, test } from "vitest";
import { launchingFirm } from "../../test/launch/launching-firm";

const { project, account, passes, fails, read } = await launchingFirm();
const shipped = read("wrangler.toml");
const setup = "setup --mail-to post@blaklokke.test;Salg@blaklokke.test";

test("a dry run needs no account, and lists what it would do and at most 20 steps for a person", async () => {
  account.refuses = /./;
  const output = await passes("setup --dry-run", /varde-preview in the EU.*LINK_SECRET/s, { CLOUDFLARE_API_TOKEN: "" });
  expect(output).toMatch(/notify\.blaklokke\.test.*npm run deploy`.*--attach-domain.*www\.blaklokke\.test/s);
  expect(output.match(/^ ?\d+\. /gm).length).toBeLessThanOrEqual(20);
  expect(read("wrangler.toml")).toBe(shipped);
});

test("an account that is not ready, or a mistyped address, changes nothing", async () => {
  account.subdomain = undefined;
  await fails(setup, "Open Workers & Pages");
  account.subdomain = "firm";
  await fails("setup --mail-to post@blaklokke.test --mail-jobs jobb", '--mail-jobs has "jobb"');
  expect([read("wrangler.toml"), account.writes]).toEqual([shipped, []]);
});

test("a database that was made, but whose answer was lost, is found by the next try", async () => {
  account.losesAnswer = /POST \/d1/;
  await fails(setup, "Lost the answer");
  expect(account.databases).toHaveLength(1);
});

test("a refused secret keeps the databases", async () => {
  account.refuses = /secrets .*BRAND_ACCESS_KEY/;
  await fails(setup, "Refused PUT");
  const { d1_databases: production, env } = parse(read("wrangler.toml"));
  expect(account.databases).toEqual([
    { name: "varde", jurisdiction: "eu", uuid: production[0].database_id },
    { name: "varde-preview", jurisdiction: "eu", uuid: env.preview.d1_databases[0].database_id },
  ]);
});

test("a refused address keeps the secrets, and only the brand key is shown", async () => {
  const { LINK_SECRET } = account.workers.varde.secrets;
  account.refuses = /addresses .*Salg/;
  const output = await fails(setup, "Refused POST");
  const { secrets } = account.workers.varde;
  expect(secrets).toEqual({ LINK_SECRET, BRAND_ACCESS_KEY: expect.stringMatching(/^[\da-f]{48}$/) });
  expect([output.includes(secrets.BRAND_ACCESS_KEY), output.includes(LINK_SECRET)]).toEqual([true, false]);
});

test("a clean try does only what is left, and the next does nothing", async () => {
  await passes(setup, "What remains for you");
  expect(account.writes).toEqual(["POST /email/routing/addresses"]);
  const config = read("wrangler.toml");
  expect(config.split("\n").filter((line) => !shipped.split("\n").includes(line))).toEqual([
    `database_id = "${account.databases[0].uuid}"`,
    'MAIL_FROM = "site@notify.blaklokke.test"',
    'MAIL_TO = "post@blaklokke.test, Salg@blaklokke.test"',
    `database_id = "${account.databases[1].uuid}"`,
  ]);
  await passes("setup --mail-to other@blaklokke.test", "To change it, edit wrangler.toml");
  expect([read("wrangler.toml"), account.writes.length]).toEqual([config, 1]);
});

test("a preview, and a pull request's version of it, have their own database and cannot mail", async () => {
  await passes("deploy --preview", "https://varde-preview.firm.workers.dev is live and healthy");
  cpSync(project.path("dist"), project.path(".git/theirs"), { recursive: true });
  project.edit(".git/theirs/worker/wrangler.json", (text) =>
    text.replace('"send_email":[]', '"send_email":[{"name":"MAIL"}]'),
  );
  expect(read(".git/theirs/worker/wrangler.json")).toContain('{"name":"MAIL"}');
  account.writes = [];
  await passes("github preview 7 .git/theirs", "", { GITHUB_OUTPUT: project.path(".git/output"), REUSE_BUILD: "yes" });
  expect(read(".git/output")).toBe("url=https://pr-7-varde-preview.firm.workers.dev\n");
  expect(account.writes.join()).not.toContain("/d1/");

  const { versions, live } = account.workers["varde-preview"];
  expect(versions).toEqual([expect.objectContaining({ annotations: { "workers/alias": "pr-7" } }), live]);
  for (const { settings } of versions) {
    expect(settings.bindings.filter(({ type }) => ["send_email", "d1", "json"].includes(type))).toEqual([
      { name: "IS_PREVIEW", type: "json", json: true },
      { name: "DB", type: "d1", id: account.databases[1].uuid },
    ]);
  }
});

test("a build for the preview is never deployed as production", async () => {
  await fails("deploy", "The build is for varde-preview", { REUSE_BUILD: "yes" });
  expect(account.writes).toEqual([]);
});
