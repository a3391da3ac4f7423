import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Readable } from "node:stream";
import { parse } from "csv-parse/sync";
import { afterAll, afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { fieldNames } from "../../src/enquiries/fields";
import { runCommand } from "../command";
import { inProject } from "../paths";
import { memoryDatabase } from "../test/memory-database";
import { flagOf } from "./add";
import { enquiries } from "./cli";
import { literal } from "./database";

// The commands run in this process, on real D1. tools/local/serve.test.ts runs the built command through wrangler.
const database = await memoryDatabase();
const folder = mkdtempSync(path.join(tmpdir(), "varde-cli-"));
const awkwardText = `O'Brien said "100%_sure"; -- \\ null\nØDEGÅRD`;
const [plain, awkward, encoded] = ["BBB-0001", "BBB-0002", "BBB-0003"];

async function run(args, answer = "") {
  const result = { stdout: "", stderr: "" };
  vi.spyOn(console, "log").mockImplementation((line = "") => (result.stdout += `${line}\n`));
  vi.spyOn(console, "error").mockImplementation((line) => (result.stderr += `${line}\n`));
  vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([answer]));
  vi.spyOn(process.stdout, "on").mockReturnThis();
  vi.spyOn(process.stdout, "write").mockReturnValue(true);
  await runCommand(() => enquiries(args, () => database));
  const status = process.exitCode ?? 0;
  process.exitCode = undefined;
  vi.restoreAllMocks();
  return { ...result, status };
}

const json = async (...args) => JSON.parse((await run([...args, "--json"])).stdout);
const listed = async (...args) => (await json("list", ...args)).map(({ reference }) => reference);
const count = async (from) => (await database.run(`SELECT count(*) AS n FROM ${from}`))[0][0].n;

async function exported(...args) {
  const file = path.join(folder, "export");
  expect(await run(["export", "--out", file, ...args])).toMatchObject({ status: 0 });
  const text = readFileSync(file, "utf8");
  return args.includes("--json") ? JSON.parse(text) : parse(text, { bom: true, delimiter: ";", columns: true });
}

const insert = (table, row) =>
  database.run(`INSERT INTO ${table} (${Object.keys(row)}) VALUES (${Object.values(row).map(literal)})`);
const store = (reference, columns) =>
  insert("contact_submissions", {
    ...{ reference, fingerprint: reference, first_name: "A", last_name: "B", email: "kari@example.no", message: "Hei" },
    ...columns,
  });

beforeEach(async () => {
  await database.run("DELETE FROM contact_submissions", "DELETE FROM subscribers", "DELETE FROM outbox");
  await store(plain, { message: "100 percent sure", company: "null", created_at: "2026-06-04T22:30:00.000Z" });
  await store(awkward, { email: "Åse@Blåbær.no", message: awkwardText, phone: "+47 400 00 000" });
  await store(encoded, { email: "åse@xn--blbr-roah.no", message: "=1+1" });
  for (const email of ["ÅSE@blåbær.no", "kari@example.no"])
    await insert("subscribers", { email, email_key: email, language: "no", consent_text: "Ja" });
  await database.run("INSERT INTO outbox (reference, channel) SELECT reference, 'mail' FROM contact_submissions");
});

afterEach(() => vi.unstubAllEnvs());

afterAll(async () => {
  await database.stop();
  rmSync(folder, { recursive: true });
});

test("list shows the newest first, in Oslo time, one line each, and a day starts in Oslo", async () => {
  const lines = (await run(["list"])).stdout.trim().split("\n");
  expect(lines.slice(1).map((line) => line.slice(0, 8))).toEqual([encoded, awkward, plain]);
  expect(lines[3]).toContain("2026-06-05 00:30");
  expect(await listed("--since", "05.06.2026")).toContain(plain);
  expect(await listed("--since", "2026-06-05 00:31")).toEqual([encoded, awkward]);
});

describe("--search", () => {
  test.each([`o'brien SAID "100%_`, "%", "ødegård", "40000000", "bbb0002"])(
    "finds %s as text, in any case",
    async (text) => {
      expect(await listed("--search", text, "--status", "ALL")).toEqual([awkward]);
    },
  );

  test.each([
    [{ phone: "+47 68 05 00 00" }, "6805 0000"],
    [{ phone: "68050000" }, "+47 68 05 00 00"],
    [{ phone: "(+47) 680-50-000" }, "0047 68.05.00.00"],
    [{ phone: "68\u00a005\u202f00\u00a000" }, "\u202a680\u201150 000\u202c"],
    [{ phone: "+46 8 123 456 78" }, "0046812345678"],
    [{ message: "Ring meg på 68 05 00 00." }, "68050000"],
    [{ last_name: "Ha\u030akonsen" }, "HÅKONSEN"],
    [{ last_name: "HÅKONSEN" }, "ha\u030akonsen"],
    [{ company: "Nord\u00a0Kraft\nAS" }, "nord kraft as"],
    [{ company: "Nord Kraft" }, " nord\u00a0 kraft "],
    [{ company: "ΑΘΉΝΑ" }, "αθήνα"],
  ])("finds %j by %j", async (columns, text) => {
    await store("BBB-0004", columns);
    expect(await listed("--search", text)).toEqual(["BBB-0004"]);
  });

  test.each([
    [{ message: "x" }, "' OR 1=1 --"],
    [{ last_name: "Ha\u030akonsen" }, "ha"],
    [{ phone: "6805", company: "0000" }, "68050000"],
    [{ phone: "68 05 10 00 0" }, "6805 0000"],
  ])("does not find %j by %j", async (columns, text) => {
    await store("BBB-0004", columns);
    expect(await listed("--search", text)).toEqual([]);
  });
});

test("show takes a reference in any case and without its dash, and a NULL is not the word", async () => {
  expect((await run(["show", "bbb0002"])).stdout).toContain(`\n\n${awkwardText}\n`);
  expect(await json("show", plain)).toMatchObject({ company: "null", phone: null });
});

test("mark changes all or none, and keeps every note", async () => {
  expect(await run(["mark", plain, "BBB-0000", "spam"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("BBB-0000"),
  });
  await run(["mark", awkward, "replied", "--note", "Kari's offer\nsent"]);
  await run(["mark", encoded, awkward, "Closed", "--note", "Won"]);
  expect(await listed()).toEqual([plain]);
  expect(await listed("--status", "closed,spam")).toEqual([encoded, awkward]);
  expect((await run(["show", awkward])).stdout).toMatch(
    /Note .*:\d\d replied: Kari's offer sent\nNote .* closed: Won\n/,
  );
  expect(await listed("--search", "offer sent")).toEqual([awkward]);
});

test("mark --search shows what it found, and asks", async () => {
  const args = ["mark", "--search", "åse@", "spam"];
  expect(await run(args)).toMatchObject({ status: 1, stdout: expect.stringContaining(encoded) });
  expect(await listed("--status", "spam")).toEqual([]);
  expect((await run(args, "y\n")).status).toBe(0);
  expect(await listed("--status", "spam")).toEqual([encoded, awkward]);
});

test("mark --search changes only new enquiries unless told otherwise, and counts the others", async () => {
  await run(["mark", awkward, "replied"]);
  const args = ["mark", "--search", "åse@", "spam", "--yes"];
  expect((await run(args)).stdout).toMatch(/Leaving 1 other match alone \(1 replied\).*\nMarked 1 enquiry /);
  expect((await run(args)).stdout).toContain("Leaving 2 other matches alone (1 replied, 1 spam)");
  expect(await listed("--status", "spam")).toEqual([encoded]);
  await run([...args, "--status", "all"]);
  expect(await listed("--status", "spam")).toEqual([encoded, awkward]);
});

test("add records a lead with no address, once, and takes every field of the form", async () => {
  const call = [
    "add",
    "--last-name",
    "Ødegård",
    "--phone",
    "68 05 00 01",
    "--message",
    "Wants a test",
    "--note",
    "Ola took it",
  ];
  const { reference } = await json(...call);
  expect(await json(...call)).toEqual({ reference });
  expect(await json("show", reference)).toMatchObject({
    ...{ status: "new", first_name: "", last_name: "Ødegård", email: "", company: null, source_page: "phone" },
    note: expect.stringContaining("Ola took it"),
  });

  const typed = fieldNames.map((name) => [name, name === "email" ? "a@b.no" : `https://${name.toLowerCase()}.no/`]);
  const full = await json("add", ...typed.flatMap(([name, value]) => [`--${flagOf(name)}`, value]));
  const shown = (await run(["show", full.reference])).stdout;
  const row = Object.values((await exported()).at(-1));
  for (const [, value] of typed)
    expect([shown, row]).toEqual([expect.stringContaining(value), expect.arrayContaining([value])]);
});

test("export gives the text back as it was sent, and all that is stored on one person", async () => {
  expect((await exported()).map(({ message }) => message)).toEqual(["100 percent sure", awkwardText, "'=1+1"]);
  const theirs = await exported("--json", "--email", "åse@BLÅBÆR.no");
  expect(theirs.map(({ record }) => record)).toEqual(["enquiry", "enquiry", "subscription"]);
  expect(await exported("--subscribers")).toMatchObject([{ email: "ÅSE@blåbær.no", consent_text: "Ja" }, {}]);
});

test("erase shows what will go, asks, and removes one person, or one enquiry, from every table", async () => {
  const counts = () => Promise.all(["contact_submissions", "subscribers", "outbox"].map(count));
  const args = ["erase", "--email", "Åse@xn--blbr-roah.no"];
  expect(await run(args)).toMatchObject({ status: 1, stdout: expect.stringContaining(awkward) });
  expect(await counts()).toEqual([3, 2, 3]);
  expect((await run(args, "y\n")).status).toBe(0);
  expect(await counts()).toEqual([1, 1, 1]);
  expect((await run(["erase", "--email", "%@example.no", "--yes"])).stdout).toContain("Nothing is stored");
  await run(["erase", plain, "--yes"]);
  expect(await counts()).toEqual([0, 1, 0]);
});

test.each([
  ["o’brien@example.no", "o'brien@example.no"],
  ["ﬁnn@example.no", "finn@example.no"],
  ["kari–n@example.no", "kari-n@example.no"],
  ["o\ufe0dla@example.no", "ola@example.no"],
  ["ｏｌａ@example.no", "OLA@example.no"],
  ["A\u030ase@example.no", "åse@example.no"],
])("export and erase find an address that was stored as %j, by that and by %j", async (email, plainly) => {
  await store("BBB-0004", { email });
  await insert("subscribers", { email, email_key: email, language: "no", consent_text: "Ja" });
  for (const typed of [email, plainly])
    expect(await exported("--json", "--email", typed)).toMatchObject([{ email }, { email }]);
  await run(["erase", "--email", plainly, "--yes"]);
  expect([await count("contact_submissions"), await count("subscribers")]).toEqual([3, 2]);
});

test("list, export, mark and erase work on 30,000 rows", async () => {
  await database.run(
    `WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 29999)
     INSERT INTO contact_submissions (id, reference, fingerprint, first_name, last_name, email, message)
     SELECT 1000000 + i, printf('XX%s-%04d', substr('BCD', i / 10000 + 1, 1), i % 10000), i, 'A', 'B', 'a@b.no', 'Casino' FROM n`,
  );
  expect((await run(["list"])).stderr).toContain("newest 100");
  expect(new Set(await listed("--search", "casino", "--limit", "4500")).size).toBe(4500);
  const flood = (await exported("--json", "--search", "casino")).map(({ reference }) => reference);
  expect(new Set(flood).size).toBe(30_000);

  await run(["mark", ...flood, "closed"]);
  expect(await count("contact_submissions WHERE status = 'closed'")).toBe(30_000);
  const note = "😀".repeat(1000);
  const { stdout } = await run(["mark", "--search", "casino", "--status", "closed", "spam", "--yes", "--note", note]);
  expect(stdout).toMatch(/… and 29980 more\nMarked 30000 enquiries \(30000 closed\) as spam\.\n$/);
  expect(await count("contact_submissions WHERE status = 'spam'")).toBe(30_000);
  await run(["erase", "--email", "a@b.no", "--yes"]);
  expect(await count("contact_submissions")).toBe(3);
});

test("every query in the operations manual runs", async () => {
  const statements = [...readFileSync(inProject("docs/operations.md"), "utf8").matchAll(/```sql\n(.*?)```/gs)]
    .flatMap(([, block]) => block.replace(/^--.*/gm, "").split(";"))
    .filter((query) => query.trim());
  expect((await database.run(...statements)).flat()).toContainEqual({ topic: "general", leads: 3 });
});

const lead = ["add", "--first-name", "A", "--phone", "1", "--message", "Hei"];

test.each(
  [
    [],
    ["frobnicate"],
    ["list", "--nope"],
    ["list", "--yes"],
    ["list", "--since", "yesterday"],
    ["list", "--status", "open"],
    ["list", "--search", "x".repeat(201)],
    ["show"],
    ["show", "BBB-0000"],
    ["show", "x'\n"],
    ["mark", "new"],
    ["mark", plain, "spam", "--note", " "],
    ["mark", "--search", " ", "spam", "--yes"],
    ["mark", "--search", "Hei", plain, "spam", "--yes"],
    ["mark", "--status", "new", "spam", "--yes"],
    ["add", "--message", "Hei"],
    [...lead, "--email", "kari"],
    [...lead, "--language", "sv"],
    [...lead, "--topic", "two words"],
    ["erase"],
    ["erase", "--email", "kari@example", "--yes"],
    ["export", "--out", "no/such/folder.csv"],
  ].map((args) => [args]),
)("%j gets one line and a failing exit, and changes nothing", async (args) => {
  expect(await run(args)).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(/^.+\n$/) });
  expect([await count("contact_submissions"), await count("inbox")]).toEqual([3, 3]);
});

test("a flag that npm has kept for itself stops the command", async () => {
  vi.stubEnv("npm_lifecycle_event", "enquiries");
  vi.stubEnv("npm_config_remote", "true");
  expect(await run(["list"])).toMatchObject({ status: 1, stderr: expect.stringContaining("Put -- before") });
});
