import { applyD1Migrations } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { enquire, enquiry, rowsOf, runCron, seed } from "../../test/worker/client";
import { testChat, testMailer } from "../../test/worker/faults";

/** The first release had one migration, and the second two. */
async function backToRelease(number) {
  const { results } = await env.DB.prepare(
    "SELECT type, name FROM sqlite_master WHERE type IN ('view', 'table') AND name NOT GLOB 'sqlite_*' AND name NOT GLOB '_cf_*'",
  ).all();
  await env.DB.batch(results.map(({ type, name }) => env.DB.prepare(`DROP ${type} ${name}`)));
  await applyD1Migrations(env.DB, env.MIGRATIONS.slice(0, number));
}

test("the first release's rows stay whole, and what was unsent is sent once", async () => {
  await backToRelease(1);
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
  // The older Worker, which runs until the deploy ends, may still be sending this one.
  expect(toldOf("desk@firm.example")).not.toContain("sending");
  await runCron(mailer.bindings, Date.now() + 360_000);
  expect(toldOf("desk@firm.example").sort()).toEqual(["ordinary", "sending", "tried", "untried"]);
  expect(toldOf("night@firm.example")).toEqual(["untried"]);
});

test("the second release's rows stay whole, none is deleted at once, and a new channel gets none of them", async () => {
  await backToRelease(2);
  const created_at = "2020-01-01T00:00:00.000Z";
  const rows = {
    mailed: { notified_at: created_at, note: "Won", link: "https://example.no/cv" },
    waiting: {},
    replied: { status: "replied" },
    closed: { status: "closed", topic: "past-vacancy", source_page: "/no/careers/past-vacancy" },
    spam: { status: "spam" },
  };
  for (const [reference, columns] of Object.entries(rows)) await seed({ reference, created_at, ...columns });
  await env.DB.exec(`INSERT INTO outbox (reference, channel, tries) VALUES ('waiting', 'mail', 1)
    INSERT INTO subscribers (email, email_key, language, consent_text) VALUES ('A@b.no', 'a@b.no', 'no', 'Ja')
    INSERT INTO mail_log (kind) VALUES ('enquiry'), ('summary'), ('weekly')`);
  const read = () => Promise.all(["contact_submissions", "subscribers", "outbox"].map((table) => rowsOf(table)));
  const before = await read();

  await applyD1Migrations(env.DB, env.MIGRATIONS);
  expect(await read()).toMatchObject(before);
  expect(await rowsOf("mail_log")).toMatchObject([{ kind: "weekly" }]);

  const [mailer, hook] = [testMailer(), testChat({ ALERT_WEBHOOK_URL: "" })];
  const webhook = { LEAD_WEBHOOK_URL: "https://crm.test/", LEAD_WEBHOOK_SECRET: `whsec_${btoa("k".repeat(24))}` };
  await runCron({ ...mailer.bindings, ...webhook });
  expect([mailer.subjects(/^(Enquiry|Weekly)/), hook.posted]).toEqual([[expect.stringContaining("waiting")], []]);
  expect(await rowsOf()).toHaveLength(5);
  expect((await rowsOf("monthly_report")).filter(({ section }) => section.endsWith("s"))).toMatchObject([
    { section: "applications", count: 1 },
    { section: "leads", count: 3, replied: 0 },
  ]);
});

test("what the second release's Worker stores and sends after the migration is not sent again", async () => {
  await seed({ reference: "theirs" });
  // Its upsert names this unique index.
  await env.DB.exec(
    "INSERT INTO outbox (reference, channel, sent_at) VALUES ('theirs', 'mail', '2099') ON CONFLICT (reference, channel) DO UPDATE SET tries = 0",
  );
  const mailer = testMailer({ MAIL_TO: "desk@firm.example, second@firm.example" });
  await runCron(mailer.bindings);
  expect(mailer.subjects(/^Enquiry/)).toEqual([]);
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
