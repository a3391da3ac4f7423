import { execFile } from "node:child_process";
import { expect, test, vi } from "vitest";
import { wrangler } from "./wrangler";

vi.mock("node:child_process", () => ({ execFile: vi.fn() }));

test.each([
  ["--local", "internal error", 2],
  ["--local", "SQLITE_BUSY", 2],
  ["--local", "no such table", 1],
  ["--remote", "internal error", 1],
])("with %s, a command that fails once with %j runs %i times in all", async (place, message, runs) => {
  execFile
    .mockReset()
    .mockImplementationOnce((...args) => args.at(-1)(new Error("Failed"), "", message))
    .mockImplementation((...args) => args.at(-1)(null, "[]", ""));
  const { ok } = await wrangler(["d1", "execute", "DB", place]);
  expect([execFile.mock.calls.length, ok]).toEqual([runs, runs > 1]);
});
