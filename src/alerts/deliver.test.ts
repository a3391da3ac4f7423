import { createExecutionContext, waitOnExecutionContext } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { enquire, enquiry, origin, rowsOf, runCron, seed } from "../../test/worker/client";
import { recordLogs, testChat, testMailer } from "../../test/worker/faults";
import { fieldNames, honeypotName } from "../enquiries/fields";
import worker from "../worker";
import { alertPolicy } from "./policy";

const [desk, night] = ["desk@firm.example", "night@firm.example"];
const urgent = { topic: alertPolicy.urgentTopic };
const inMinutes = (minutes) => Date.now() + minutes * 60_000;
const unsentCount = async () => (await rowsOf()).filter((row) => !row.notified_at).length;
const referencesIn = (messages) => messages.flatMap(({ text }) => text.match(/[A-Z]{3}-\d{4}/g));

/** A mailer with an on-call address, which lets the weekly list through whatever else it refuses. */
function mailerRefusing(refuses = () => false) {
  const mailer = testMailer({ MAIL_ON_CALL: night });
  mailer.isDown = true;
  mailer.refuses = (mail) => mailer.isDown && !mail.subject.startsWith("Weekly") && refuses(mail);
  return mailer;
}

const seedMany = (count, topic = "general") =>
  env.DB.prepare(
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)
     INSERT INTO contact_submissions (reference, fingerprint, first_name, last_name, email, message, topic)
     SELECT ?2 || i, ?2 || i, 'A', 'B', 'a@example.no', 'Hei', ?2 FROM n`,
  )
    .bind(count, topic)
    .run();

describe("the firm's mail", () => {
  test("is one plain mail, with the reference and topic, to be answered to the visitor", async () => {
    const mailer = mailerRefusing();
    const fields = { email: "post@blåbær.no", lastName: "N\nBcc: x@y.no" };
    const { reference } = (await enquire(fields, mailer)).json();
    await enquire(fields, mailer);
    await enquire({ [honeypotName]: "on" }, mailer);
    await runCron(mailer.bindings, inMinutes(5));

    expect(mailer.to(night)).toEqual([]);
    expect(mailer.to(desk)).toMatchObject([
      {
        from: "site@mail.firm.example",
        replyTo: "post@xn--blbr-roah.no",
        subject: `Enquiry ${reference} (general)`,
        text: expect.stringMatching(/Name: Kari N Bcc: x@y\.no\n.*We need a test\.\n$/s),
      },
    ]);
    expect((await rowsOf())[0].notified_at).toMatch(/Z$/);
  });

  test("holds every field of the form", async () => {
    const mailer = testMailer();
    const typed = fieldNames.map((name) => [name, name === "email" ? "a@b.no" : `https://${name.toLowerCase()}.no/`]);
    await enquire(Object.fromEntries(typed), mailer);
    for (const [, value] of typed) expect(mailer.sent[0].text).toContain(value);
  });

  test("does not hold up the visitor's answer, and the cron does not double it meanwhile", async () => {
    const [sending, released] = [Promise.withResolvers(), Promise.withResolvers()];
    const mailer = mailerRefusing(() => sending.resolve() ?? released.promise);
    const context = createExecutionContext();
    const request = new Request(`${origin}/api/contact`, { method: "POST", body: new URLSearchParams(enquiry()) });
    expect((await worker.fetch(request, { ...env, ...mailer.bindings }, context)).status).toBe(303);

    await sending.promise;
    await runCron(mailer.bindings);
    released.resolve(false);
    await waitOnExecutionContext(context);
    expect(mailer.to(desk)).toHaveLength(1);
  });

  test("goes without a Reply-To that the service refuses, and says so", async () => {
    const mailer = mailerRefusing(({ replyTo }) => replyTo && "E_VALIDATION_ERROR");
    await enquire({}, mailer);
    expect(mailer.to(desk)).toMatchObject([{ text: expect.stringMatching(/^A reply.*kari@example\.no.*a test/s) }]);
    expect(await unsentCount()).toBe(0);
  });

  test.each([{ message: "poison" }, { firstName: "poison" }, { email: "poison@example.no" }])(
    "that is refused for %j is named in the next digest",
    async (fields) => {
      const mailer = mailerRefusing(({ text }) => text.includes("poison"));
      const { reference } = (await enquire({ ...fields, ...urgent }, mailer)).json();
      for (const minutes of [1, 6]) await runCron(mailer.bindings, inMinutes(minutes));
      for (const address of [desk, night]) expect(referencesIn(mailer.to(address))).toEqual([reference]);
    },
  );

  test("waits while there is no recipient, and is not sent for what has been dealt with", async () => {
    const mailer = testMailer({ MAIL_TO: "" });
    const { reference } = (await enquire({}, mailer)).json();
    await enquire({ message: "Answered" }, mailer);
    await runCron(mailer.bindings, inMinutes(5));
    expect([mailer.sent, await unsentCount()]).toEqual([[], 2]);

    await env.DB.exec("UPDATE contact_submissions SET status = 'replied' WHERE message = 'Answered'");
    await runCron({ ...mailer.bindings, MAIL_TO: desk }, inMinutes(10));
    expect(referencesIn(mailer.to(desk))).toEqual([reference]);
    expect(await rowsOf("outbox")).toMatchObject([{ reference }]);
  });

  test("also goes for a row from the console, and again when notified_at is cleared", async () => {
    const mailer = mailerRefusing();
    await seed(urgent);
    await runCron(mailer.bindings, inMinutes(5));
    await env.DB.exec("UPDATE contact_submissions SET notified_at = NULL");
    for (const minutes of [10, 15]) await runCron(mailer.bindings, inMinutes(minutes));
    expect([mailer.to(desk).length, mailer.to(night).length]).toEqual([2, 1]);
  });
});

describe("each channel has its own state", () => {
  test.each([
    [desk, night],
    [night, desk],
  ])("while %s fails for hours, %s gets one copy, and the other follows once", async (failing, working) => {
    const mailer = mailerRefusing(({ to }) => to === failing);
    await enquire(urgent, mailer);
    for (const minutes of [5, 10, 60, 240, 475, 480]) await runCron(mailer.bindings, inMinutes(minutes));
    expect([mailer.to(failing).length, mailer.to(working).length]).toEqual([0, 1]);
    expect(await unsentCount()).toBe(failing === desk ? 1 : 0);

    mailer.isDown = false;
    await runCron(mailer.bindings, inMinutes(485));
    expect(mailer.to(failing)).toMatchObject([{ subject: expect.stringMatching(/^URGENT: Enquiry/) }]);
    await runCron(mailer.bindings, inMinutes(490));
    expect(mailer.subjects(/^URGENT/)).toHaveLength(2);
  });

  test("the wait between tries doubles, up to just under the cron's interval", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const mailer = mailerRefusing(() => true);
    await enquire({}, mailer);
    const waits = [];
    for (let time = Date.now(); waits.length < 5; await runCron(mailer.bindings, time)) {
      const next = Date.parse((await rowsOf("outbox"))[0].next_try_at);
      await runCron(mailer.bindings, next - 1);
      waits.push((next - time) / 1000);
      time = next;
    }
    expect(waits).toEqual([45, 90, 180, 240, 240]);
  });
});

describe("a flood", () => {
  test("of 150 incidents sends 20 mails and one digest to each address, which name every one once", async () => {
    const mailer = mailerRefusing();
    await Promise.all(
      Array.from({ length: 150 }, (_, index) => enquire({ ...urgent, message: `No ${index}` }, mailer)),
    );
    for (const minutes of [1, 6]) await runCron(mailer.bindings, inMinutes(minutes));

    const all = (await rowsOf()).map(({ reference }) => reference).sort();
    expect(all).toHaveLength(150);
    for (const address of [desk, night]) {
      expect(mailer.to(address).slice(20)).toMatchObject([{ subject: "URGENT: Summary: 130 more enquiries" }]);
      expect(referencesIn(mailer.to(address)).sort()).toEqual(all);
    }
    expect(await unsentCount()).toBe(0);

    await seed();
    await runCron(mailer.bindings, inMinutes(61));
    expect(mailer.to(desk).at(-1).subject).toMatch(/^Enquiry/);
  });

  test("of thousands is one digest, with the incidents first", async () => {
    const [mailer, chat] = [testMailer(), testChat()];
    await seedMany(5000);
    await seedMany(7, urgent.topic);
    await runCron({ ...mailer.bindings, ...chat.bindings }, inMinutes(1));

    expect(mailer.subjects(/^URGENT: Enquiry/)).toHaveLength(4);
    const listed = mailer.to(desk)[4].text.match(/^(general|incident-response)\d+/gm);
    expect(listed.slice(0, 4)).toEqual(["incident-response5", "incident-response6", "incident-response7", "general1"]);
    expect([new Set(listed).size, await unsentCount()]).toEqual([5003, 0]);
    expect(chat.posted[2].text).toMatch(/^Summary: 5005 more.*\nURGENT: incident.*\ngeneral.*\n… and 3205 more$/);
  });

  test("keeps a cron run within the free plan's 50 queries and sends, even when every send fails", async () => {
    const [mailer, chat] = [mailerRefusing(), testChat()];
    const bindings = { ...mailer.bindings, ...chat.bindings, MAIL_RECEIPTS: "on" };
    let calls = 0;
    mailer.refuses = () => ++calls > 0;
    chat.status = 500;
    for (let index = 0; index < 8; index++) await enquire({ ...urgent, email: `a${index}@example.no` }, { bindings });

    calls = 0;
    fetch.mockClear();
    const DB = { prepare: (sql) => ++calls && env.DB.prepare(sql), batch: (statements) => env.DB.batch(statements) };
    await expect(runCron({ ...bindings, DB }, inMinutes(5))).rejects.toThrow(/failed: weekly$/);
    expect(calls + fetch.mock.calls.length).toBeGreaterThan(40);
    expect(calls + fetch.mock.calls.length).toBeLessThanOrEqual(50);
  });
});

describe("chat", () => {
  const typed = { firstName: "Hemmelig", email: "hemmelig@example.no", message: "<!channel>", sourcePage: "/hemmelig" };

  test("gets the reference, topic and language, and nothing typed, without any mail set up", async () => {
    const chat = testChat();
    const { reference } = (await enquire({ ...typed, ...urgent, language: "no" }, chat)).json();
    await runCron(chat.bindings, inMinutes(5));
    expect(chat.posted).toEqual([
      { text: `URGENT: Enquiry ${reference} (${urgent.topic}, no)`, at: expect.any(Number) },
    ]);
    expect(await unsentCount()).toBe(1);
  });

  test.each([302, 404, 429])(
    "takes %i for a failure, logs it without the hook's URL, and tries again",
    async (status) => {
      const [chat, logs] = [testChat(), recordLogs()];
      chat.status = status;
      await enquire({}, chat);
      expect(logs.map((line) => JSON.parse(line))).toContainEqual(
        expect.objectContaining({ event: "chat.failed", code: `HTTP_${status}` }),
      );
      expect(logs.join()).not.toContain("secret");
      chat.status = 200;
      await runCron(chat.bindings, inMinutes(1));
      expect(chat.posted).toHaveLength(1);
    },
  );
});

test("once a week a mail lists what is still new, and what was taken for spam since the last", async () => {
  const mailer = testMailer();
  const notified = { notified_at: "2026-06-01T10:00:00.000Z", created_at: "2026-06-02T10:00:00.000Z" };
  for (const status of ["new", "replied", "spam"]) await seed({ ...notified, status, reference: `is-${status}` });

  for (const time of ["2026-06-08T06:00Z", "2026-06-08T06:05Z", "2026-06-15T05:55Z", "2026-06-15T06:00Z"])
    await runCron(mailer.bindings, time);
  expect(mailer.subjects(/./)).toEqual([
    "Weekly list: 1 still new, 1 taken for spam",
    "Weekly list: 1 still new, 0 taken for spam",
  ]);
  expect(mailer.sent[0].text.match(/is-\w+/g)).toEqual(["is-new", "is-spam"]);
});

test("a weekly list that is refused for a name goes with references only", async () => {
  const mailer = testMailer();
  mailer.refuses = ({ text }) => text.includes("poison");
  await seed({ first_name: "poison", status: "spam", reference: "BBB-0001" });
  await runCron(mailer.bindings);
  expect(referencesIn(mailer.sent)).toEqual(["BBB-0001"]);
});
