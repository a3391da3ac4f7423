import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Miniflare } from "miniflare";
import { expect, onTestFinished, test, vi } from "vitest";
import { inProject } from "../paths";
import { openLocalD1, whenFree } from "./d1";

vi.mock("../paths", { spy: true });

test("opening the database prints nothing into an export, also when the project has a .dev.vars", async () => {
  const project = mkdtempSync(path.join(tmpdir(), "varde-d1-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  writeFileSync(path.join(project, "wrangler.toml"), '[[d1_databases]]\nbinding = "DB"\npreview_database_id = "DB"\n');
  writeFileSync(path.join(project, ".dev.vars"), "MAIL_TO=desk@example.no\n");
  vi.mocked(inProject).mockImplementation((...parts) => path.join(project, ...parts));
  const printed = vi.spyOn(console, "log");
  await (await openLocalD1(project)).close();
  expect(printed).not.toHaveBeenCalled();
});

test("only the command that opened the database can run statements in it", async () => {
  const ready = vi.spyOn(Miniflare.prototype, "ready", "get");
  const { db, close } = await openLocalD1();
  onTestFinished(close);
  expect(await db.values("SELECT 1")).toEqual([[1]]);
  const url = await ready.mock.results[0].value;
  const body = JSON.stringify([{ sql: "SELECT 1", params: [] }]);
  expect((await fetch(url, { method: "POST", body })).status).toBe(403);
});

const locked = "D1_ERROR: database is locked: SQLITE_BUSY";

test.each([
  [locked, 5, "done"],
  ["D1_ERROR: internal error; reference = 1", 1, "done"],
  [locked, 6, "The local database is busy. Try again in a moment."],
  ["D1_ERROR: no such table: a", 1, "The database failed: D1_ERROR: no such table: a"],
])("%j, %i times, ends in %j", async (message, failures, expected) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  let tries = 0;
  const outcome = whenFree(async () => (tries++ < failures ? Promise.reject(new Error(message)) : "done"));
  const [result] = await Promise.all([outcome.catch((error) => error.message), vi.runAllTimersAsync()]);
  expect(result).toBe(expected);
});
