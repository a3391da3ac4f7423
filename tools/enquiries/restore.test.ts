import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import { deleteExpired } from "../../src/enquiries/erase";
import { stampStatuses } from "../../src/enquiries/status";
import { runEnquiries } from "../../test/tools/run-enquiries";
import { openLocalD1 } from "../local/d1";
import { migrate, migrationNames } from "../local/migrations";
import { wrangler } from "../local/wrangler";
import { inProject } from "../paths";
import { insertRows, readTable, readTables } from "./tables";

vi.mock("../local/d1", { spy: true });

const folder = mkdtempSync(path.join(tmpdir(), "varde-restore-"));
const file = path.join(folder, "backup.json");
const longAgo = "2026-06-05T10:00:00.000Z";

// Starting workerd is what takes time, so two databases are emptied and used again: the firm's, and the one that reads a file.
const [{ db, close }, temporary] = await Promise.all([openLocalD1(folder), openLocalD1()]);

async function emptied(database) {
  const all = await database.values(
    "SELECT type, name FROM sqlite_master WHERE type IN ('view', 'table') AND name NOT GLOB 'sqlite_*' AND name NOT GLOB '_cf_*'",
  );
  if (all.length > 0) await database.run(all.map(([type, name]) => `DROP ${type} ${name}`).join(";"));
  return database;
}

vi.mocked(openLocalD1).mockImplementation(async () => ({ db: await emptied(temporary.db), async close() {} }));

afterAll(async () => {
  await Promise.all([close(), temporary.close()]);
  rmSync(folder, { recursive: true });
});

const enquiry = (reference, columns) => ({
  ...{ reference, fingerprint: reference, first_name: "A", last_name: "B", email: "kari@example.no", message: "Hei" },
  ...{ created_at: longAgo, ...columns },
});
const subscriber = (email, created_at) => ({ email, email_key: email, language: "no", consent_text: "Ja", created_at });

async function startWith(tables = {}, migrations = undefined) {
  await migrate(await emptied(db), migrations);
  for (const [table, rows] of Object.entries(tables)) await insertRows(db, table, rows);
}

const run = (...args) => runEnquiries(args, async () => ({ db, close() {} }));
const column = async (table, name) => (await db.values(`SELECT ${name} FROM ${table} ORDER BY id`)).flat();

async function everyRow() {
  const { d1_migrations: _, ...tables } = await readTables(db);
  return tables;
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
    ...fc.sample(fc.string({ unit: "binary", maxLength: 100, size: "max" }), { seed: 18, numRuns: 1100 }),
  ];
  await startWith({
    outbox: [{ reference: "0", channel: "mail", sent_at: longAgo }],
    subscribers: [subscriber("Åse@blåbær.no", longAgo)],
    deleted_leads: [{ id: -(2 ** 52) + 1, month: "2026-01", kind: "enquiry", topic: "general" }],
    erasures: [{ key: "BBB-0000" }],
    mail_log: [{ kind: "weekly" }],
  });
  const rows = messages.map((message, index) =>
    enquiry(`${index}`, { id: 2 * index + 1, message, queued_at: longAgo }),
  );
  await insertRows(db, "contact_submissions", rows);
  await run("backup", "--out", file);
  const before = await everyRow();

  await startWith();
  expect(await run("restore", file)).toMatchObject({ status: 1 });
  expect(await column("contact_submissions", "id")).toEqual([]);
  expect((await run("restore", file, "--yes")).stdout).toContain("Restored 1108 enquiries and 1 subscription.");
  expect((await run("restore", file, "--yes")).stdout).toContain("Restored 0 enquiries and 0 subscriptions.");
  expect(await column("contact_submissions", "message")).toEqual(messages);
  expect(await everyRow()).toEqual(before);
});

test("newer rows stay as they are, also one that has taken an old row's id", async () => {
  await startWith({
    contact_submissions: ["BBB-0001", "BBB-0002", "BBB-0003"].map((one) => enquiry(one)),
  });
  await run("backup", "--out", file);
  const newer = [enquiry("CCC-0001", { status: "new" }), enquiry("BBB-0002", { status: "closed" })];
  await startWith({ contact_submissions: newer });
  await run("restore", file, "--yes");
  expect(await readTable(db, "contact_submissions")).toMatchObject([
    ...newer,
    { id: 3, reference: "BBB-0003" },
    { reference: "BBB-0001" },
  ]);

  await startWith({ contact_submissions: [enquiry("BBB-0001", { fingerprint: "another" })] });
  expect(await run("restore", file, "--yes")).toMatchObject({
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
    outbox: [
      { reference: "BBB-0001", channel: "receipt", recipient_hash: "made from kari's address", sent_at: longAgo },
    ],
  };
  await startWith(tables);
  const expectOnlyOla = async () => {
    expect(JSON.stringify(await readTables(db))).not.toContain("kari");
    expect(await column("contact_submissions", "email")).toEqual(["ola@example.no"]);
    expect(await column("subscribers", "email")).toEqual(["ola@example.no"]);
    expect(await db.values("SELECT count FROM monthly_report WHERE section = 'leads'")).toEqual([[2]]);
  };
  await run("backup", "--out", file);
  await run("erase", "--email", "kari@example.no", "--yes");
  await db.run("DELETE FROM contact_submissions");
  expect((await run("restore", file, "--yes")).stdout).toContain("Left out 2 rows");
  await expectOnlyOla();

  await run("backup", "--out", file);
  // As after Time Travel.
  await startWith(tables);
  await run("restore", file, "--yes");
  await expectOnlyOla();
});

const imported = Array.from({ length: 100 }, (_, index) => subscriber(`${index}@example.no`, longAgo));
const allBut = (email) =>
  imported
    .map((row) => row.email)
    .filter((other) => other !== email)
    .sort();
const emails = async () => (await column("subscribers", "email")).sort();

test("of 100 subscribers from one import, the 99 who have not left come back, also once they have other ids", async () => {
  await startWith({ subscribers: imported });
  await run("backup", "--out", file);
  await run("unsubscribe", "7@example.no", "--yes");
  await db.run("DELETE FROM subscribers");
  await run("restore", file, "--yes");
  expect(await emails()).toEqual(allBut("7@example.no"));

  await startWith({ subscribers: [subscriber("new@example.no", "2026-07-01T00:00:00.000Z")] });
  await run("restore", file, "--yes");
  await run("unsubscribe", "0@example.no", "--yes");
  await run("restore", file, "--yes");
  expect(await emails()).toEqual([...allBut("0@example.no"), "new@example.no"]);
});

test("those whom the third release erased stay out, and the rest of their import comes back", async () => {
  const alone = subscriber("alone@example.no", "2026-07-01T00:00:00.000Z");
  await startWith({ subscribers: [alone, ...imported] }, migrationNames().slice(0, 3));
  await run("backup", "--out", file);
  await db.run(`INSERT INTO erasures VALUES ('${longAgo}'), ('${alone.created_at}');
    DELETE FROM subscribers WHERE email IN ('99@example.no', '${alone.email}')`);
  await migrate(db);
  await db.run("DELETE FROM subscribers");
  await run("restore", file, "--yes");
  expect(await emails()).toEqual(allBut("99@example.no"));
});

test("after Time Travel, a restore gives the counts, statuses and notes of the backup", async () => {
  const stamped = (status) => ({ status, stamped_status: status, status_at: "2020-01-01T00:00:00.000Z" });
  const queued = { queued_at: longAgo };
  const past = {
    contact_submissions: [
      enquiry("BBB-0001", { ...stamped("closed"), ...queued, note: null, created_at: "2020-01-01T00:00:00.000Z" }),
      enquiry("BBB-0002", { ...stamped("new"), ...queued, note: "Rang" }),
      enquiry("BBB-0003", { status: "new", ...queued }),
      enquiry("BBB-0004", { ...stamped("new"), ...queued }),
    ],
    subscribers: [subscriber("kari@example.no", longAgo)],
  };
  const cron = async () => {
    await stampStatuses(db, new Date());
    await deleteExpired(db, new Date());
  };
  await startWith(past);
  await cron();
  await run("mark", "BBB-0002", "replied", "--note", "Offer sent");
  await run("mark", "BBB-0003", "spam");
  await db.run(`UPDATE contact_submissions SET status = 'closed' WHERE reference = 'BBB-0004';
    UPDATE subscribers SET renewed_at = '2026-08-01T00:00:00.000Z', renewed_consent_text = 'Ja takk'`);
  await run("backup", "--out", file);
  const before = await everyRow();
  expect(before.deleted_leads).toHaveLength(1);

  // The cron runs before the restore, and deletes the expired lead again.
  await startWith(past);
  await cron();
  await run("restore", file, "--yes", "--missing-only");
  expect(await column("contact_submissions", "status")).toEqual(["new", "new", "new"]);
  expect((await run("restore", file, "--yes")).stdout).toContain("Brought 4 rows up to date");
  expect(await everyRow()).toEqual(before);

  await run("mark", "BBB-0002", "closed", "--note", "Won");
  const later = await everyRow();
  await run("restore", file, "--yes");
  expect(await everyRow()).toEqual(later);
});

test("no comment in a migration has an apostrophe, which remote D1 may take for the start of a text", () => {
  const comments = migrationNames().flatMap(
    (name) => readFileSync(inProject("migrations", name), "utf8").match(/-- .*/g) ?? [],
  );
  expect(comments).not.toEqual([]);
  expect(comments.filter((comment) => comment.includes("'"))).toEqual([]);
});

test.each([1, 2, 3])("a backup after %i migrations restores, and leaves no alert to send", async (count) => {
  const rows = [enquiry("BBB-0001"), enquiry("BBB-0002")];
  // The first was waiting, and the cron had not yet seen the second.
  const waiting = count > 1 && { outbox: [{ reference: "BBB-0001", channel: "mail" }] };
  await startWith({ contact_submissions: rows, ...waiting }, migrationNames().slice(0, count));
  await run("backup", "--out", file);
  await startWith();
  await run("restore", file, "--yes");
  expect(await readTable(db, "contact_submissions")).toMatchObject(rows.map((row) => ({ ...row, queued_at: longAgo })));
  expect(await readTable(db, "outbox")).toEqual([]);
});

test("a dump from wrangler d1 export restores, with the words that wrangler's own import loses", async () => {
  const messages = ["BEGIN TRANSACTION; O'Brien;\nCOMMIT;", "BEGIN TRANSACTION", "C:\\new"];
  await startWith({ contact_submissions: messages.map((message, index) => enquiry(`BBB-000${index}`, { message })) });
  const [config, dump] = ["wrangler.toml", "dump.sql"].map((name) => path.join(folder, name));
  writeFileSync(config, readFileSync(inProject("wrangler.toml")));
  await wrangler(["d1", "export", "DB", "--local", "--config", config, "--output", dump]);

  await startWith();
  expect(await run("restore", dump, "--yes")).toMatchObject({ status: 0 });
  expect(await column("contact_submissions", "message")).toEqual(messages);
});

test("wrangler finds nothing left to migrate in a database that we have migrated", async () => {
  await startWith();
  const place = [
    "--local",
    "--persist-to",
    path.join(folder, ".wrangler/state"),
    "--config",
    inProject("wrangler.toml"),
  ];
  expect(await wrangler(["d1", "migrations", "list", "DB", ...place])).toContain("No migrations to apply");
});

test("a file that is missing, cut off, something else or from a newer version gets one line, and changes nothing", async () => {
  await startWith({ contact_submissions: [enquiry("BBB-0001")] });
  await run("backup", "--out", file);
  const whole = readFileSync(file, "utf8");
  await startWith();
  for (const [text, reason] of [
    [whole.slice(0, -20), "not a whole backup"],
    [JSON.stringify([enquiry("BBB-0001")]), "not a whole backup"],
    [whole.replace("0001_outbox", "0099_later"), "newer version"],
    [whole.replace('"status":"new"', '"status":"kari"'), "CHECK constraint"],
    [undefined, "no such file"],
  ]) {
    if (text) writeFileSync(file, text);
    else rmSync(file);
    const { status, stderr } = await run("restore", file, "--yes");
    expect([status, stderr]).toEqual([1, expect.stringMatching(new RegExp(`^(?!.*kari).*${reason}.*\\n$`))]);
  }
  expect(await column("contact_submissions", "id")).toEqual([]);
});
