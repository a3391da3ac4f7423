import { spawnSync } from "node:child_process";
import { mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parse } from "csv-parse/sync";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { fieldNames } from "../../src/enquiries/fields";
import { runEnquiries } from "../../test/tools/run-enquiries";
import { openLocalD1 } from "../local/d1";
import { migrate } from "../local/migrations";
import { inProject } from "../paths";
import { flagOf } from "./arguments";
import { insertRows } from "./tables";

// The commands run in this process, on real D1. tools/local/serve.test.ts runs the built command.
const { db, close } = await openLocalD1();
await migrate(db);
const folder = mkdtempSync(path.join(tmpdir(), "varde-cli-"));
const awkwardText = `O'Brien said "100%_sure"; -- \\ null\nØDEGÅRD`;
const [plain, awkward, encoded] = ["BBB-0001", "BBB-0002", "BBB-0003"];

const run = (args, answer) => runEnquiries(args, async () => ({ db, close() {} }), answer);
const json = async (...args) => JSON.parse((await run([...args, "--json"])).stdout);
const listed = async (...args) => (await json("list", ...args)).map(({ reference }) => reference);
const count = async (from) => (await db.values(`SELECT count(*) FROM ${from}`))[0][0];

async function exported(...args) {
  const file = path.join(folder, "export");
  expect(await run(["export", "--out", file, ...args])).toMatchObject({ status: 0 });
  const text = readFileSync(file, "utf8");
  return args.includes("--json") ? JSON.parse(text) : parse(text, { bom: true, delimiter: ";", columns: true });
}

const insert = (table, row) => insertRows(db, table, [row]);
const store = (reference, columns) =>
  insert("contact_submissions", {
    ...{ reference, fingerprint: reference, first_name: "A", last_name: "B", email: "kari@example.no", message: "Hei" },
    ...columns,
  });

await store(plain, { message: "100 percent sure", company: "null", created_at: "2026-06-04T22:30:00.000Z" });
await store(awkward, { email: "Åse@Blåbær.no", message: awkwardText, phone: "+47 400 00 000" });
await store(encoded, { email: "åse@xn--blbr-roah.no", message: "=1+1" });
for (const email of ["ÅSE@blåbær.no", "kari@example.no"])
  await insert("subscribers", { email, email_key: email, language: "no", consent_text: "Ja" });
await db.run("INSERT INTO outbox (reference, channel) SELECT reference, 'mail' FROM contact_submissions");

// Each call to D1 is slow from here, so a test gets those rows back from copies, in one call.
const tables = ["contact_submissions", "subscribers", "outbox", "deleted_leads"];
const forEachTable = (statement) => db.run(tables.map(statement).join(";"));
await forEachTable((table) => `CREATE TABLE first_${table} AS SELECT * FROM ${table}`);
beforeEach(() => forEachTable((table) => `DELETE FROM ${table}; INSERT INTO ${table} SELECT * FROM first_${table}`));

afterAll(async () => {
  await close();
  rmSync(folder, { recursive: true });
});

test("list shows the newest first, in Oslo time, one line each, and a day starts in Oslo", async () => {
  const lines = (await run(["list"])).stdout.trim().split("\n");
  expect(lines.slice(1).map((line) => line.slice(0, 8))).toEqual([encoded, awkward, plain]);
  expect(lines[3]).toContain("2026-06-05 00:30");
  expect(await listed("--since", "05.06.2026")).toContain(plain);
  expect(await listed("--since", "2026-06-05 00:31")).toEqual([encoded, awkward]);
});

test("--search takes SQL's signs as text, and covers what is closed", async () => {
  await run(["mark", awkward, "closed"]);
  expect(await listed("--search", `o'brien SAID "100%_`)).toEqual([awkward]);
  expect(await listed("--search", " ødegård\u00a0")).toEqual([awkward]);
  expect(await listed("--search", "' OR 1=1 --", "--status", "ALL")).toEqual([]);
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
  expect((await run(args)).stdout).toMatch(/Leaving 1 enquiry \(1 replied\) alone.*\nMarked 1 enquiry /);
  expect((await run(args)).stdout).toContain("Leaving 2 enquiries (1 replied, 1 spam) alone");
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
  const full = await json("add", ...typed.flatMap(([name, value]) => [flagOf(name), value]));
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

test("export and erase find an address both as it was stored and as it is plainly spelt", async () => {
  const spellings = {
    "o’brien@example.no": "o'brien@example.no",
    "ﬁnn@example.no": "finn@example.no",
    "kari–n@example.no": "kari-n@example.no",
    "o\ufe0dda@example.no": "oda@example.no",
    "ｏｌａ@example.no": "OLA@example.no",
    "A\u030ase@example.no": "åse@example.no",
  };
  const [stored, plainly] = [Object.keys(spellings), Object.values(spellings)];
  for (const [index, email] of stored.entries()) {
    await store(`CCC-000${index}`, { email });
    await insert("subscribers", { email, email_key: email, language: "no", consent_text: "Ja" });
  }
  const person = ([first, ...others]) => ["--email", first, ...others.flatMap((email) => ["--also", email])];
  for (const typed of [stored, plainly])
    expect((await exported("--json", ...person(typed))).map(({ email }) => email)).toEqual([...stored, ...stored]);
  await run(["erase", ...person(plainly), "--yes"]);
  expect([await count("contact_submissions"), await count("subscribers")]).toEqual([3, 2]);
});

test("--topic narrows list and export", async () => {
  await store("BBB-0004", { topic: "audit" });
  await store("BBB-0005", { topic: "training" });
  expect(await listed("--topic", "Audit")).toEqual(["BBB-0004"]);
  expect(await exported("--topic", "audit, training")).toMatchObject([{ topic: "audit" }, { topic: "training" }]);
});

test("export --plain gives another program the values as they are stored", async () => {
  expect(parse((await run(["export", "--plain"])).stdout, { columns: true })).toMatchObject([
    { id: expect.stringMatching(/^\d+$/), created_at: "2026-06-04T22:30:00.000Z" },
    { phone: "+47 400 00 000", message: awkwardText },
    { message: "=1+1" },
  ]);
});

test("export --subscribers --since shows one who has signed up again, with the first consent", async () => {
  await db.run("UPDATE subscribers SET created_at = '2020-01-01T00:00:00.000Z'");
  await db.run("UPDATE subscribers SET renewed_at = '2026-06-05T10:00:00.000Z' WHERE email = 'kari@example.no'");
  expect(await exported("--subscribers", "--since", "2026-06-01")).toMatchObject([
    { email: "kari@example.no", created_at: "2020-01-01 01:00", renewed_at: "2026-06-05 12:00" },
  ]);
});

test("unsubscribe takes an address in any case, and leaves its enquiries", async () => {
  await run(["unsubscribe", "åse@BLÅBÆR.NO", "--yes"]);
  expect(await exported("--subscribers")).toMatchObject([{ email: "kari@example.no" }]);
  expect(await count("contact_submissions")).toBe(3);
});

test("export and erase list what may be the same person's, and take it only when told to", async () => {
  await store("BBB-0004", { email: "Kari+nis2@example.no", phone: "+47 68 05 00 11" });
  await store("BBB-0005", { email: "", phone: "68050011" });
  await store("BBB-0006", { email: "karin@example.no", phone: "68050012" });
  await insert("subscribers", { email: "kari+news@example.no", email_key: "+", language: "no", consent_text: "Ja" });
  const person = ["--email", "kari@example.no"];
  const near = expect.stringMatching(/kari\+news@.*\n.*BBB-0004.*\n.*BBB-0005.*\nTo include one, add --also/);
  expect(await run(["export", ...person])).toMatchObject({
    stderr: near,
    stdout: expect.not.stringContaining("BBB-0004"),
  });
  const also = ["--also", "kari+NIS2@example.no", "--also", "bbb0005"];
  expect((await exported(...person, ...also)).map((row) => row.reference)).toEqual([plain, "BBB-0004", "BBB-0005", ""]);

  expect(await run(["erase", ...person, "--yes"])).toMatchObject({ stderr: near });
  expect(await listed("--search", "680500")).toEqual(["BBB-0006", "BBB-0005", "BBB-0004"]);
  await run(["erase", ...person, ...also, "--yes"]);
  expect(await listed("--search", "680500")).toEqual(["BBB-0006"]);
});

test("report counts a month's leads, also once they are erased, and prints a campaign as text", async () => {
  const june = { created_at: "2026-06-10T08:00:00.000Z", campaign: "mail/\x1b[2Jsummer", source_page: "/a?q=x" };
  await store("BBB-0004", { ...june, replied_at: "2026-06-10T11:05:00.000Z" });
  await store("BBB-0005", { ...june, kind: "application" });
  await store("BBB-0006", { ...june, status: "spam" });
  await run(["erase", plain, "--yes"]);
  expect(await json("report")).toContainEqual({
    ...{ month: "2026-06", section: "leads", name: null },
    ...{ count: 2, replied: 1, median_reply_minutes: 185 },
  });
  const text = (await run(["report"])).stdout.replace(/ +/g, " ");
  for (const line of ["2026-06 All leads 2 1 3 h 5 min", "By page: /a 1", "mail/[2jsummer 1", "06 All applications 1"])
    expect(text).toContain(line);
});

test("a flood is one short report, and one command to clear", async () => {
  await db.run(
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 300)
     INSERT INTO contact_submissions (reference, fingerprint, first_name, last_name, email, message, topic, campaign)
     SELECT i, i, 'A', 'B', 'a@b.no', 'Casino', 'audit', iif(i > 295, 'zenith', i) FROM n`,
  );
  const lines = (await run(["report"])).stdout.replace(/ +/g, " ").split("\n");
  const campaigns = lines.filter((line) => line.includes("By campaign")).slice(0, 11);
  expect([campaigns[0], campaigns[10]]).toEqual([" By campaign: zenith 5 0", " By campaign: (287 others) 287 0"]);
  expect(lines.length).toBeLessThan(25);
  expect((await json("report")).length).toBeGreaterThan(296);

  await run(["mark", "--since", "1d", "--topic", "audit", "spam", "--yes"]);
  expect(await listed()).toEqual([encoded, awkward, plain]);
  await run(["mark", "--status", "new", "--limit", "1", "closed", "--yes"]);
  expect(await listed()).toEqual([awkward, plain]);
});

test("list, export, mark and erase work on several pages of rows", async () => {
  await db.run(
    `WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 2099)
     INSERT INTO contact_submissions (id, reference, fingerprint, first_name, last_name, email, message)
     SELECT 1000000 + i, printf('XXB-%04d', i), i, 'A', 'B', 'a@b.no', 'Casino' FROM n`,
  );
  expect((await run(["list"])).stderr).toContain("newest 100");
  expect(new Set(await listed("--search", "casino", "--limit", "1500")).size).toBe(1500);
  const flood = (await exported("--json", "--search", "casino")).map(({ reference }) => reference);
  expect(new Set(flood).size).toBe(2100);

  await run(["mark", ...flood, "closed"]);
  expect(await count("contact_submissions WHERE status = 'closed'")).toBe(2100);
  const note = "😀".repeat(1000);
  const { stdout } = await run(["mark", "--search", "casino", "--status", "closed", "spam", "--yes", "--note", note]);
  expect(stdout).toMatch(/… and 2080 more\nMarked 2100 enquiries \(2100 closed\) as spam\.\n$/);
  expect(await count("contact_submissions WHERE status = 'spam'")).toBe(2100);
  await run(["erase", "--email", "a@b.no", "--yes"]);
  expect(await count("contact_submissions")).toBe(3);
});

test("every query in the operations manual runs", async () => {
  const statements = [...readFileSync(inProject("docs/operations.md"), "utf8").matchAll(/```sql\n(.*?)```/gs)]
    .flatMap(([, block]) => block.replace(/^--.*/gm, "").split(";"))
    .filter((query) => query.trim());
  const rows = [];
  for (const statement of statements) rows.push(...(await db.values(statement)));
  expect(rows.flat()).toContain(awkward);
});

const lead = ["add", "--first-name", "A", "--phone", "1", "--message", "Hei"];

test.each(
  [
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
    ["mark", "--since", "1d", "--search", "", "spam", "--yes"],
    ["add", "--message", "Hei"],
    [...lead, "--email", "kari"],
    [...lead, "--language", "sv"],
    [...lead, "--topic", "two words"],
    ["erase"],
    ["erase", plain, "--also", awkward, "--yes"],
    ["erase", "--email", "kari@example.no", "--also", "BBB-0000", "--yes"],
    ["export", "--also", plain],
    ["export", "--plain", "--json"],
    ["export", "--email", "kari@example.no", "--since", "7d"],
    ["export", "--subscribers", "--topic", "general"],
    ["list", "--local", "--remote"],
    ["backup"],
    ["erase", "--email", "kari@example", "--yes"],
    ["export", "--out", "no/such/folder.csv"],
  ].map((args) => [args]),
)("%j gets one line and a failing exit, and changes nothing", async (args) => {
  expect(await run(args)).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(/^.+\n$/) });
  expect(await count("inbox WHERE status = 'new' AND note IS NULL")).toBe(3);
});

test("a flag that npm has kept for itself stops the command", async () => {
  vi.stubEnv("npm_lifecycle_event", "enquiries");
  vi.stubEnv("npm_config_remote", "true");
  expect(await run(["list"])).toMatchObject({ status: 1, stderr: expect.stringContaining("Put -- before") });
});

test.each(["file", "pipe"])("an export that would follow npm's banner into a %s stops, with both ways out", (into) => {
  const { npm_config_loglevel: _, ...env } = process.env;
  const stdio = ["ignore", into === "file" ? openSync(path.join(folder, "banner.csv"), "w") : "pipe", "pipe"];
  const npm = (...args) => spawnSync("npm", args, { cwd: inProject(), env, stdio, encoding: "utf8" });
  const args = ["enquiries", "--", "export", "--also", plain];
  expect(npm("run", ...args)).toMatchObject({ status: 1, stderr: expect.stringMatching(/--out.*npm run -s/) });
  // Silent, it gets as far as the check of its arguments.
  expect(npm("run", "-s", ...args).stderr).toContain("--also goes with --email");
});
