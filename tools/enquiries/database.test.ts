import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { standInForApi } from "../../test/tools/api-stand-in";
import { runEnquiries } from "../../test/tools/run-enquiries";
import { openLocalD1 } from "../local/d1";
import { migrate } from "../local/migrations";
import { connect } from "./database";

const folder = mkdtempSync(path.join(tmpdir(), "varde-remote-"));
const backup = path.join(folder, "backup.json");
const id = "11111111-2222-3333-4444-555555555555";
const target = { databaseName: "leads", databaseId: id };
afterAll(() => rmSync(folder, { recursive: true }));

const run = (...args) => runEnquiries(args, (flags, purpose) => connect(flags, purpose, target));

/** D1's REST endpoint, over a real D1. */
async function serveEmptyD1() {
  const { execute, close } = await openLocalD1();
  onTestFinished(close);
  await standInForApi(async (url, body, { headers }) => {
    if (headers.authorization !== `Bearer ${process.env.CLOUDFLARE_API_TOKEN}`) throw new Error("No login");
    if (url.startsWith("/memberships")) return [{ account: { id: "firm" } }];
    const { batch } = JSON.parse(body);
    if (url !== `/accounts/firm/d1/database/${id}/raw`) throw new Error(`No route for ${url}`);
    return (await execute(batch)).map((results) => ({ success: true, results }));
  });
}

test("once there is a database_id, a command must be told which database", async () => {
  expect(await run("erase", "--email", "kari@example.no", "--yes")).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^Say which database: --remote .* --local .*\n$/),
  });
});

test("--remote names its database, migrates an empty one for a restore, and binds a visitor's text", async () => {
  const message = "'); DROP TABLE subscribers; -- C:\\new\nå";
  const old = await openLocalD1();
  await migrate(old.db);
  const onOld = (...args) => runEnquiries(args, async () => ({ db: old.db, close() {} }));
  await onOld("add", "--first-name", "Kari", "--email", "kari@example.no", "--message", message);
  await onOld("backup", "--out", backup).finally(old.close);

  await serveEmptyD1();
  expect(await run("list", "--remote")).toMatchObject({ status: 1, stderr: expect.stringContaining("npm run deploy") });
  expect(await run("restore", backup, "--yes", "--remote")).toMatchObject({ status: 0 });
  const { stdout, stderr } = await run("--remote", "list", "--json");
  expect(JSON.parse(stdout)).toMatchObject([{ message, phone: null }]);
  expect(stderr).toBe(`Database: remote, leads (${id})\n`);
  expect((await run("erase", "--email", "Kari@example.no", "--yes", "--remote")).stdout).toContain("Erased 1 enquiry");
});

test("Cloudflare's refusal is one line, without the query", async () => {
  await standInForApi((url) => {
    if (url === "/memberships") return [{ account: { id: "firm" } }];
    throw new Error("D1 DB is overloaded.");
  });
  const { status, stderr } = await run("list", "--remote");
  expect([status, stderr.split("\n").slice(1)]).toEqual([1, ["Cloudflare answered: D1 DB is overloaded.", ""]]);
});
