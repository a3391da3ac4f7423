import { applyD1Migrations } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { rowsOf, runCron, seed } from "../../test/worker/client";
import { isMorningMail, testChat, testMailer } from "../../test/worker/faults";

/** Each release so far has had one migration. */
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
  expect([mailer.subjects(/^Enquiry/), hook.posted]).toEqual([[expect.stringContaining("waiting")], []]);
  expect(await rowsOf()).toHaveLength(5);
  expect((await rowsOf("monthly_report")).filter(({ section }) => section.endsWith("s"))).toMatchObject([
    { section: "applications", count: 1 },
    { section: "leads", count: 3, replied: 0 },
  ]);
});

test("the third release's rows stay whole, and each address that had not had an alert gets it once", async () => {
  await backToRelease(3);
  const now = new Date().toISOString();
  // A capital stands for a place in the list that has had the alert.
  const alerts = {
    done: "MAIL MAIL:2",
    first: "mail MAIL:2",
    second: "MAIL mail:2",
    both: "mail mail:2",
    urgent: "MAIL MAIL:2 on-call:2 ON-CALL:3",
    job: "JOBS jobs:2",
  };
  for (const [reference, places] of Object.entries(alerts)) {
    const [kind, topic] = [
      reference === "job" ? "application" : "enquiry",
      reference === "urgent" ? "incident-response" : "general",
    ];
    await seed({ reference, kind, topic, queued_at: now, campaign: "LinkedIn / Q1", notify_tried_at: now });
    for (const place of places.split(" "))
      await env.DB.prepare("INSERT INTO outbox (reference, channel, sent_at, queued_at) VALUES (?, ?, ?, ?)")
        .bind(reference, place.toLowerCase(), /[A-Z]/.test(place) ? now : null, now)
        .run();
  }
  const before = await rowsOf();
  await applyD1Migrations(env.DB, env.MIGRATIONS);
  expect(await rowsOf()).toEqual(before);

  const mailer = testMailer({
    MAIL_TO: "a@f.no b@f.no",
    MAIL_ON_CALL: "a@f.no c@f.no d@f.no",
    MAIL_JOBS: "e@f.no f@f.no",
  });
  for (const minutes of [5, 10]) await runCron(mailer.bindings, Date.now() + minutes * 60_000);
  const told = mailer.sent
    .filter((mail) => !isMorningMail(mail))
    .map(({ to, subject }) => `${to[0]} ${/ (\w+):/.exec(subject)[1]}`);
  expect(told.sort()).toEqual(["a both", "a first", "b both", "b second", "c urgent", "f job"]);
  expect((await rowsOf("outbox")).filter(({ sent_at }) => !sent_at)).toEqual([]);
});

test("the third release's counts of deleted leads lose their addresses, and nothing else", async () => {
  await backToRelease(3);
  const counts = [
    ["/kari-nordmann", "mail / kari@example.no"],
    ["//a.example/login", "sign in at https://a.example"],
    ["/services/audit", "LinkedIn / Q1"],
  ];
  for (const values of counts)
    await env.DB.prepare("INSERT INTO deleted_leads VALUES (NULL, '2026-06', 'enquiry', 'audit', ?, ?, 30)")
      .bind(...values)
      .run();
  await applyD1Migrations(env.DB, env.MIGRATIONS);
  const kept = { month: "2026-06", topic: "audit", reply_minutes: 30, page: null, campaign: null };
  expect(await rowsOf("deleted_leads")).toMatchObject([
    kept,
    kept,
    { page: "/services/audit", campaign: "LinkedIn / Q1" },
  ]);
});
