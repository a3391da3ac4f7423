import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { readTable } from "../enquiries/tables";
import { openLocalD1 } from "../local/d1";
import { migrate } from "../local/migrations";
import { inProject } from "../paths";
import { generateMigration } from "./migration";

// Inside the project, so that the copied schema finds node_modules.
const scratch = ".generated/migration-test";

test("a generated migration that rebuilds contact_submissions applies as it is, and loses nothing", async () => {
  onTestFinished(() => rmSync(inProject(scratch), { recursive: true }));
  for (const folder of ["src/db", "migrations"])
    cpSync(inProject(folder), inProject(scratch, folder), { recursive: true });
  const schema = `${scratch}/src/db/schema.ts`;
  // SQLite cannot change a default in place.
  const changed = readFileSync(inProject(schema), "utf8").replace(
    '.default("en"),',
    '.default("no"), added: text("added"),',
  );
  writeFileSync(inProject(schema), changed);
  const folder = inProject(scratch, "migrations");
  generateMigration(
    ["--dialect=sqlite", `--schema=${schema}`, `--out=${scratch}/migrations`, "--name=rebuild"],
    folder,
  );
  const file = `${folder}/${readdirSync(folder).find((name) => name.endsWith("_rebuild.sql"))}`;
  expect(readFileSync(file, "utf8")).toContain("DROP TABLE `contact_submissions`");

  const { db, close } = await openLocalD1();
  onTestFinished(close);
  await migrate(db);
  await db.run(
    "INSERT INTO contact_submissions (reference, fingerprint, first_name, last_name, email, message) VALUES (1, 2, 3, 4, 5, 6)",
  );
  await db.run("INSERT INTO outbox (reference, channel) VALUES (1, 'mail')");
  const everything = async () => [
    await db.values("SELECT * FROM inbox"),
    await readTable(db, "contact_submissions"),
    await readTable(db, "outbox"),
  ];
  const before = await everything();
  await db.run(readFileSync(file, "utf8"));
  expect(before.flat()).toHaveLength(3);
  const [[inInbox], [enquiry], outbox] = before;
  expect(await everything()).toEqual([[expect.arrayContaining(inInbox)], [{ ...enquiry, added: null }], outbox]);
});
