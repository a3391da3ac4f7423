import { expect, onTestFinished, test } from "vitest";
import { enquire, rowsOf, runCron, seed, send } from "../../test/worker/client";
import { deadDatabase, isMorningMail, recordLogs, refuseWrites, testChat, testMailer } from "../../test/worker/faults";
import { urgentTopics } from "../enquiries/topics";
import { siteIn } from "../site/site";

const minutesAgo = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();

async function health(bindings) {
  const answer = await send("/api/health", { bindings });
  return { code: answer.status, ...answer.json() };
}

test("it fails when a mail to a configured recipient is over an hour late, and leaves no row of its own", async () => {
  const { bindings } = testMailer();
  await seed({ created_at: minutesAgo(59) });
  await seed({ created_at: minutesAgo(600), status: "spam" });
  await seed({ created_at: minutesAgo(600), queued_at: minutesAgo(599) });
  expect(await health(bindings)).toEqual({ code: 200, status: "ok", database: "ok", pages: "ok", mail: "ok" });

  await seed({ created_at: minutesAgo(61) });
  expect(await health(bindings)).toEqual({ code: 503, status: "failing", database: "ok", pages: "ok", mail: "late" });
  expect(await health({})).toEqual({ code: 200, status: "ok", database: "ok", pages: "ok", mail: "no recipient" });
  expect(await rowsOf()).toHaveLength(4);
});

test.each(["en", "no"])("it fails when the home page does not render in %s, though it is cached", async (language) => {
  const [site, logs] = [siteIn(language), recordLogs()];
  await send(site.to("/"));
  const { hero } = site.media;
  onTestFinished(() => Object.assign(site.media, { hero }));
  site.media.hero = undefined;
  expect((await send(site.to("/"))).text).toMatch(/<\/html>$/);
  expect(await health({})).toMatchObject({ code: 503, status: "failing", database: "ok", pages: "failing" });
  expect(logs.map((line) => JSON.parse(line))).toMatchObject([
    { event: "render.failed", message: expect.stringContaining("undefined") },
  ]);
});

test("it fails when D1 cannot be read", async () => {
  expect(await health({ DB: deadDatabase })).toEqual({
    code: 503,
    status: "failing",
    database: "unreadable",
    pages: "ok",
    mail: "unknown",
  });
});

test("it fails when D1 reads but refuses writes, and a caller over the rate gets the last verdict", async () => {
  const overTheRate = { FORM_LIMITER: { limit: async () => ({ success: false }) } };
  expect(await health({})).toMatchObject({ code: 200 });
  await refuseWrites();
  expect(await health(overTheRate)).toMatchObject({ code: 200 });
  expect(await health({})).toMatchObject({ code: 503, status: "failing", database: "unwritable" });
  expect(await health(overTheRate)).toMatchObject({ code: 503 });
});

test.each([
  ["mail", "desk@firm.example"],
  ["onCall", "night@firm.example"],
  ["receipt", "kari@example.no"],
  ["chat", undefined],
])("it fails once %s has failed three times, until it works again", async (channel, address) => {
  const [mailer, chat] = [testMailer({ MAIL_ON_CALL: "night@firm.example", MAIL_RECEIPTS: "on" }), testChat()];
  const bindings = { ...mailer.bindings, ...chat.bindings };
  const well = {
    code: 200,
    status: "ok",
    database: "ok",
    pages: "ok",
    mail: "ok",
    onCall: "ok",
    chat: "ok",
    receipt: "ok",
  };
  mailer.refuses = (mail) => mail.to === address && !isMorningMail(mail);
  chat.status = address ? 200 : 404;

  await enquire({ topic: urgentTopics()[0] }, { bindings });
  await runCron(bindings, minutesAgo(-5));
  expect(await health(bindings)).toEqual(well);
  await runCron(bindings, minutesAgo(-10));
  expect(await health(bindings)).toEqual({ ...well, code: 503, status: "failing", [channel]: "late" });

  Object.assign(mailer, { refuses: () => false });
  chat.status = 200;
  await runCron(bindings, minutesAgo(-15));
  expect(await health(bindings)).toEqual(well);
});

test("a suppressed recipient fails it at once, and is named in the log but not in the answer", async () => {
  const [mailer, logs] = [testMailer(), recordLogs()];
  mailer.refuses = () => "E_RECIPIENT_SUPPRESSED";
  await enquire({}, mailer);
  expect(await health(mailer.bindings)).toEqual({
    code: 503,
    status: "failing",
    database: "ok",
    pages: "ok",
    mail: "late",
  });
  const named = logs.map((line) => JSON.parse(line)).filter(({ recipient }) => recipient === "desk@firm.example");
  expect(named).toMatchObject([{ event: "mail.failed", code: "E_RECIPIENT_SUPPRESSED" }, { event: "health.stuck" }]);
});
