import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { enquire, rowsOf, runCron, send } from "../../../test/worker/client";
import { recordLogs, testMailer } from "../../../test/worker/faults";
import { honeypotName } from "../../enquiries/fields";
import { stringsIn } from "../../i18n/strings";
import { siteIn } from "../../site/site";
import { receiptsPerDay } from "./receipt";

const hour = 3_600_000;
const withReceipts = () => testMailer({ MAIL_RECEIPTS: "on" });
const receiptsOf = ({ sent }) => sent.filter(({ to }) => to !== "desk@firm.example");

test("no receipt goes until the owner turns them on, and none for spam", async () => {
  const [off, on] = [testMailer(), withReceipts()];
  await enquire({}, off);
  await enquire({ [honeypotName]: "on" }, on);
  await runCron(on.bindings, Date.now() + hour);
  expect([off.sent.length, receiptsOf(off), receiptsOf(on)]).toEqual([1, [], []]);
});

test.each(["en", "no"])("a receipt in %s holds the reference, and nothing that was typed", async (language) => {
  const mailer = withReceipts();
  const typed = { firstName: "Hemmelig", lastName: "Hemmelig", company: "Hemmelig", message: "Hemmelig" };
  const { reference } = (await enquire({ ...typed, email: "hemmelig@blåbær.no", language }, mailer)).json();
  const [{ to, subject, text }] = receiptsOf(mailer);
  expect(to).toBe("hemmelig@xn--blbr-roah.no");
  expect(text).toContain(reference);
  expect(text).toContain(stringsIn(language).receipt.notYou());
  expect(subject + text + JSON.stringify(await rowsOf("outbox"))).not.toMatch(/hemmelig/i);
});

test.each(["en", "no"])(
  "an applicant's receipt in %s names the job, and promises no time of reply",
  async (language) => {
    const [mailer, { jobs, company }] = [withReceipts(), siteIn(language)];
    const { reference } = (await enquire({ topic: jobs[0].id, language }, mailer)).json();
    const [{ subject, text }] = receiptsOf(mailer);
    expect(subject).toBe(stringsIn(language).receipt.application.subject({ name: company.name, reference }));
    expect(text).toContain(jobs[0].title);
    expect(text).not.toContain(company.promises.replyTime);
    expect(text).not.toContain(company.incidentLine.phone);
  },
);

test("an address gets one a day, however it is spelt and however fast it is sent", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const mailer = withReceipts();
  const spellings = ["kari@blåbær.no", "KARI@xn--blbr-roah.no", "kari+1@BLÅBÆR.no"];
  await Promise.all(spellings.map((email) => enquire({ email }, mailer)));
  for (const [hours, count] of [
    [23, 1],
    [2, 2],
  ]) {
    vi.setSystemTime(Date.now() + hours * hour);
    await enquire({ email: spellings[0], message: `After ${hours}` }, mailer);
    await runCron(mailer.bindings);
    expect(receiptsOf(mailer)).toHaveLength(count);
  }
});

test("past the daily cap there are no more, and the firm still hears", async () => {
  await env.DB.prepare(
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
     INSERT INTO outbox (reference, channel, sent_at) SELECT i, 'receipt', ? FROM n`,
  )
    .bind(receiptsPerDay - 2, new Date(Date.now() - 23 * hour).toISOString())
    .run();
  const mailer = withReceipts();
  await Promise.all([1, 2, 3, 4].map((number) => enquire({ email: `a${number}@example.no` }, mailer)));
  expect([receiptsOf(mailer).length, mailer.to("desk@firm.example").length]).toEqual([2, 4]);
});

test("a receipt is tried again for a day, but not at an address that is suppressed, which no log names", async () => {
  const [mailer, logs] = [withReceipts(), recordLogs()];
  mailer.refuses = ({ to }) => (to.startsWith("gone") ? "E_RECIPIENT_SUPPRESSED" : to.endsWith("example.no"));
  for (const name of ["gone", "soon", "late"]) await enquire({ email: `${name}@example.no` }, mailer);
  expect((await send("/api/health", mailer)).json()).toMatchObject({ status: "ok", receipt: "ok" });

  mailer.refuses = ({ to }) => to.startsWith("late");
  await runCron(mailer.bindings, Date.now() + hour);
  mailer.refuses = () => false;
  await runCron(mailer.bindings, Date.now() + 25 * hour);
  expect(receiptsOf(mailer).map(({ to }) => to)).toEqual(["soon@example.no"]);
  expect(logs.join()).toContain("receipt.failed");
  expect(logs.join()).not.toContain("example.no");
});
