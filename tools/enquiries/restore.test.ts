import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import fc from "fast-check";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { migrateLocal, openLocalD1 } from "../local/d1";
import { wrangler } from "../local/wrangler";
import { inProject } from "../paths";
import { memoryDatabase } from "../test/memory-database";
import { runEnquiries } from "../test/run-enquiries";
import { databaseOver } from "./database";
import { migrationNames } from "./migrations";
import { insertRows, readTable, readTables } from "./tables";

const folder = mkdtempSync(path.join(tmpdir(), "varde-restore-"));
const file = path.join(folder, "backup.json");
const longAgo = "2026-06-05T10:00:00.000Z";
afterAll(() => rmSync(folder, { recursive: true }));

const enquiry = (reference, columns) => ({
  ...{ reference, fingerprint: reference, first_name: "A", last_name: "B", email: "kari@example.no", message: "Hei" },
  ...{ created_at: longAgo, ...columns },
});
const subscriber = (email, created_at) => ({ email, email_key: email, language: "no", consent_text: "Ja", created_at });

async function databaseWith(tables = {}, migrations = undefined) {
  const { db, close } = await memoryDatabase(migrations);
  onTestFinished(close);
  for (const [table, rows] of Object.entries(tables)) await insertRows(db, table, rows);
  return {
    db,
    run: (...args) => runEnquiries(args, async () => ({ db, close() {} })),
    column: async (table, name) => (await readTable(db, table)).map((row) => row[name]),
  };
}

test("an empty database gets back every row exactly, and a second restore adds nothing", async () => {
  const messages = [
    ...[
      "C:\\new\nfolder",
      "BEGIN TRANSACTION; a; COMMIT;",
      "BEGIN TRANSACTION",
      "a\r\n;\nb\0c",
      "null",
      "007",
      "{}",
      "",
    ],
    ...fc.sample(fc.string({ unit: "binary", maxLength: 600, size: "max" }), { seed: 18, numRuns: 1100 }),
  ];
  const source = await databaseWith({
    outbox: [{ reference: "0", channel: "mail", sent_at: longAgo }],
    subscribers: [subscriber("Åse@blåbær.no", longAgo)],
    deleted_leads: [{ id: -(2 ** 52) + 1, month: "2026-01", kind: "enquiry", topic: "general" }],
    erasures: [{ key: "BBB-0000" }],
    mail_log: [{ kind: "weekly" }],
  });
  const rows = messages.map((message, index) =>
    enquiry(`${index}`, { id: 2 * index + 1, message, queued_at: longAgo }),
  );
  await insertRows(source.db, "contact_submissions", rows);
  await source.run("backup", "--out", file);

  const target = await databaseWith();
  expect(await target.run("restore", file)).toMatchObject({ status: 1 });
  expect(await target.column("contact_submissions", "id")).toEqual([]);
  expect((await target.run("restore", file, "--yes")).stdout).toContain("Restored 1108 enquiries and 1 subscription.");
  expect((await target.run("restore", file, "--yes")).stdout).toContain("Restored 0 enquiries and 0 subscriptions.");
  expect(await target.column("contact_submissions", "message")).toEqual(messages);
  expect(await readTables(target.db)).toEqual(await readTables(source.db));
});

test("newer rows stay as they are, also one that has taken an old row's id", async () => {
  const source = await databaseWith({
    contact_submissions: ["BBB-0001", "BBB-0002", "BBB-0003"].map((one) => enquiry(one)),
  });
  await source.run("backup", "--out", file);
  const newer = [enquiry("CCC-0001", { status: "new" }), enquiry("BBB-0002", { status: "closed" })];
  const target = await databaseWith({ contact_submissions: newer });
  await target.run("restore", file, "--yes");
  expect(await readTable(target.db, "contact_submissions")).toMatchObject([
    ...newer,
    { id: 3, reference: "BBB-0003" },
    { reference: "BBB-0001" },
  ]);

  const clashing = await databaseWith({ contact_submissions: [enquiry("BBB-0001", { fingerprint: "another" })] });
  expect(await clashing.run("restore", file, "--yes")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("BBB-0001"),
  });
});

test("an erased person does not come back, whether the database or the backup knows of it", async () => {
  const tables = {
    contact_submissions: [
      enquiry("BBB-0001", { email: "kari@example.no" }),
      enquiry("BBB-0002", { email: "ola@example.no" }),
    ],
    subscribers: [subscriber("kari@example.no", longAgo), subscriber("ola@example.no", "2026-06-06T10:00:00.000Z")],
  };
  const live = await databaseWith(tables);
  const expectOnlyOla = async ({ db, column }) => {
    expect(JSON.stringify(await readTables(db))).not.toContain("kari");
    expect(await column("contact_submissions", "email")).toEqual(["ola@example.no"]);
    expect(await column("subscribers", "email")).toEqual(["ola@example.no"]);
    expect(await db.values("SELECT count FROM monthly_report WHERE section = 'leads'")).toEqual([[2]]);
  };
  await live.run("backup", "--out", file);
  await live.run("erase", "--email", "kari@example.no", "--yes");
  await live.db.run("DELETE FROM contact_submissions");
  expect((await live.run("restore", file, "--yes")).stdout).toContain("Left out 2 rows");
  await expectOnlyOla(live);

  await live.run("backup", "--out", file);
  const afterTimeTravel = await databaseWith(tables);
  await afterTimeTravel.run("restore", file, "--yes");
  await expectOnlyOla(afterTimeTravel);
});

test.each([1, 2])("a backup after %i migrations restores, and leaves no alert to send", async (count) => {
  const rows = [enquiry("BBB-0001"), enquiry("BBB-0002")];
  // The first was waiting, and the cron had not yet seen the second.
  const waiting = count > 1 && { outbox: [{ reference: "BBB-0001", channel: "mail" }] };
  const source = await databaseWith({ contact_submissions: rows, ...waiting }, migrationNames().slice(0, count));
  await source.run("backup", "--out", file);
  const target = await databaseWith();
  await target.run("restore", file, "--yes");
  expect(await readTable(target.db, "contact_submissions")).toMatchObject(
    rows.map((row) => ({ ...row, queued_at: longAgo })),
  );
  expect(await readTable(target.db, "outbox")).toEqual([]);
});

test("a dump from wrangler d1 export restores, with the words that wrangler's own import loses", async () => {
  const messages = ["BEGIN TRANSACTION; O'Brien;\nCOMMIT;", "BEGIN TRANSACTION", "C:\\new"];
  await migrateLocal(folder);
  const { execute, close } = await openLocalD1(folder);
  const rows = messages.map((message, index) => enquiry(`BBB-000${index}`, { message }));
  await insertRows(databaseOver(execute), "contact_submissions", rows).finally(close);
  const [config, dump] = ["wrangler.toml", "dump.sql"].map((name) => path.join(folder, name));
  writeFileSync(config, readFileSync(inProject("wrangler.toml")));
  await wrangler(["d1", "export", "DB", "--local", "--config", config, "--output", dump]);

  const target = await databaseWith();
  expect(await target.run("restore", dump, "--yes")).toMatchObject({ status: 0 });
  expect(await target.column("contact_submissions", "message")).toEqual(messages);
});

test("a file that is cut off, something else or from a newer version gets one line, and changes nothing", async () => {
  const source = await databaseWith({ contact_submissions: [enquiry("BBB-0001")] });
  await source.run("backup", "--out", file);
  const whole = readFileSync(file, "utf8");
  const target = await databaseWith();
  for (const [text, reason] of [
    [whole.slice(0, -20), "not a whole backup"],
    [JSON.stringify([enquiry("BBB-0001")]), "not a whole backup"],
    [whole.replace("0001_outbox", "0099_later"), "newer version"],
    [whole.replace('"status":"new"', '"status":"kari"'), "CHECK constraint"],
  ]) {
    writeFileSync(file, text);
    const { status, stderr } = await target.run("restore", file, "--yes");
    expect([status, stderr]).toEqual([1, expect.stringMatching(new RegExp(`^(?!.*kari).*${reason}.*\\n$`))]);
  }
  expect(await target.column("contact_submissions", "id")).toEqual([]);
});
