import { applyD1Migrations } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { enquire, enquiry, rowsOf, runCron, seed } from "../../test/worker/client";
import { testMailer } from "../../test/worker/faults";

async function backToFirstRelease() {
  const { results } = await env.DB.prepare(
    "SELECT type, name FROM sqlite_master WHERE type IN ('view', 'table') AND name NOT GLOB 'sqlite_*' AND name NOT GLOB '_cf_*'",
  ).all();
  await env.DB.batch(results.map(({ type, name }) => env.DB.prepare(`DROP ${type} ${name}`)));
  await applyD1Migrations(env.DB, env.MIGRATIONS.slice(0, 1));
}

test("the first release's rows stay whole, and what was unsent is sent once", async () => {
  await backToFirstRelease();
  const [now, topic] = [new Date().toISOString(), "incident-response"];
  const rows = {
    mailed: { topic, notified_at: now, notify_tried_at: now },
    untried: { topic },
    ordinary: {},
    tried: { topic, notify_tried_at: "2026-01-01T00:00:00.000Z" },
    sending: { notify_tried_at: now },
    replied: { topic, status: "replied" },
    spam: { status: "spam" },
  };
  for (const [reference, columns] of Object.entries(rows)) await seed({ reference, ...columns });
  const before = await rowsOf();

  await applyD1Migrations(env.DB, env.MIGRATIONS);
  expect(await rowsOf()).toMatchObject(before);
  expect(await rowsOf("inbox")).toHaveLength(6);
  expect(await rowsOf("outbox")).toHaveLength(5);

  const mailer = testMailer({ MAIL_ON_CALL: "night@firm.example" });
  const toldOf = (address) => mailer.to(address).map(({ subject }) => subject.match(/Enquiry (\w+)/)[1]);
  await runCron(mailer.bindings, Date.now() + 60_000);
  // The older Worker, which runs until the deploy ends, finishes its send.
  await env.DB.exec(`UPDATE contact_submissions SET notified_at = '${now}' WHERE reference = 'sending'`);
  await runCron(mailer.bindings, Date.now() + 360_000);
  expect(toldOf("desk@firm.example").sort()).toEqual(["ordinary", "tried", "untried"]);
  expect(toldOf("night@firm.example")).toEqual(["untried"]);
});

test("an enquiry that the first release stored is still known when it is sent again", async () => {
  const { firstName, lastName, email, message } = enquiry();
  const content = [
    new Date().toISOString().slice(0, 10),
    firstName,
    lastName,
    email,
    "",
    "",
    message,
    "general",
    false,
  ];
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(JSON.stringify(content)));
  const fingerprint = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  await seed({ reference: "KTR-4829", fingerprint });
  expect((await enquire()).json()).toEqual({ reference: "KTR-4829" });
});
