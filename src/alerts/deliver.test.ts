import { createExecutionContext, waitOnExecutionContext } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { enquire, enquiry, origin, rowsOf, runCron, seed } from "../../test/worker/client";
import { isMorningMail, recordLogs, testChat, testMailer } from "../../test/worker/faults";
import { fieldNames, honeypotName } from "../enquiries/fields";
import { findTopic, urgentTopics } from "../enquiries/topics";
import { siteIn } from "../site/site";
import worker from "../worker";
import { alertPolicy } from "./policy";

const [desk, night] = ["desk@firm.example", "night@firm.example"];
const urgent = { topic: urgentTopics()[0] };
const { messagesPerHour, longestDigest } = alertPolicy;
const inMinutes = (minutes) => Date.now() + minutes * 60_000;
const unsentCount = async () => (await rowsOf()).filter((row) => !row.notified_at).length;
const referencesIn = (messages) => messages.flatMap(({ text }) => text.match(/[A-Z]{3}-\d{4}/g));

/** A mailer with an on-call address, which lets the morning mail through whatever else it refuses. */
function mailerRefusing(refuses = () => false) {
  const mailer = testMailer({ MAIL_ON_CALL: night });
  mailer.isDown = true;
  mailer.refuses = (mail) => mailer.isDown && !isMorningMail(mail) && refuses(mail);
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
    const fields = { email: "post@blåbær.no", lastName: "N\nBcc: x@y.no", company: "Blåbær\nAS" };
    const { reference } = (await enquire(fields, mailer)).json();
    await enquire(fields, mailer);
    await enquire({ [honeypotName]: "on" }, mailer);
    await runCron(mailer.bindings, inMinutes(5));

    expect(mailer.to(night)).toEqual([]);
    expect(mailer.to(desk)).toMatchObject([
      {
        from: "site@mail.firm.example",
        replyTo: "post@xn--blbr-roah.no",
        subject: `Enquiry ${reference}: general`,
        text: expect.stringMatching(/^From: Kari N Bcc: x@y\.no, Blåbær AS\n\nReference: .*We need a test\.\n$/s),
      },
    ]);
    expect((await rowsOf())[0].notified_at).toMatch(/Z$/);
  });

  test("has the topic's title in its subject, and no subject has anything typed", async () => {
    const mailer = testMailer({ MAIL_RECEIPTS: "on", LINK_SECRET: "a long secret" });
    const typed = Object.fromEntries(fieldNames.map((name) => [name, "hemmelig.no"]));
    const { reference } = (await enquire({ ...typed, ...urgent, email: "hemmelig@example.no" }, mailer)).json();
    await runCron(mailer.bindings, inMinutes(5));
    expect(mailer.subjects(/^URGENT/)).toEqual([`URGENT: Enquiry ${reference}: ${findTopic(urgent.topic).title}`]);
    expect([mailer.sent.length, mailer.subjects(/hemmelig/)]).toEqual([4, []]);
  });

  test("says so when a reply cannot reach the visitor", async () => {
    const mailer = testMailer();
    await enquire({ email: "blåbær@example.no" }, mailer);
    expect(mailer.sent[0].replyTo).toBeUndefined();
    expect(mailer.sent[0].text).toMatch(/^From: Kari Nordmann\n\nA reply.*blåbær@example\.no/s);
  });

  test("holds the attachment and the campaign", async () => {
    const mailer = testMailer();
    await seed({ attachment: "12 days\nPhone: none", campaign: "fair" });
    await runCron(mailer.bindings);
    expect(mailer.to(desk)[0].text).toMatch(/^Campaign: fair$.*^> 12 days\n> Phone: none$/ms);
  });

  test.each([
    [1, "E_RATE_LIMIT_EXCEEDED"],
    [3, "E_INTERNAL_SERVER_ERROR"],
    [1, "E_DELIVERY_FAILED"],
    [1, true],
    [2, true],
  ])("arrives whole, with its Reply-To, after %i passing errors (%s)", async (failures, code) => {
    const mailer = mailerRefusing(() => failures-- > 0 && code);
    await enquire({}, mailer);
    for (const minutes of [1, 6, 11]) await runCron(mailer.bindings, inMinutes(minutes));
    expect(mailer.to(desk)).toMatchObject([{ replyTo: "kari@example.no" }]);
  });

  test("that keeps failing for no stated reason is taken as refused at the third try", async () => {
    const mailer = mailerRefusing(({ replyTo }) => !!replyTo);
    await enquire({}, mailer);
    for (const minutes of [1, 6]) await runCron(mailer.bindings, inMinutes(minutes));
    expect(mailer.to(desk)).toMatchObject([{ text: expect.stringMatching(/^The mail service refused/) }]);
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

  test("is recorded as sent while another of the same run still hangs", async () => {
    const released = Promise.withResolvers();
    const mailer = mailerRefusing(({ text }) => text.includes("Slow") && released.promise);
    for (const message of ["Slow", "Quick"]) await seed({ message });
    const run = runCron(mailer.bindings);
    await expect.poll(unsentCount, { timeout: 10_000 }).toBe(1);
    released.resolve(false);
    await run;
    expect([mailer.to(desk).length, await unsentCount()]).toEqual([2, 0]);
  });

  test.each([{ message: "poison" }, { firstName: "poison" }, { email: "poison@example.no" }])(
    "that is refused for %j goes at once as a bare reference",
    async (fields) => {
      const mailer = mailerRefusing((mail) => JSON.stringify(mail).includes("poison") && "E_VALIDATION_ERROR");
      const { reference } = (await enquire({ ...fields, ...urgent }, mailer)).json();
      expect(await unsentCount()).toBe(0);
      await runCron(mailer.bindings, inMinutes(5));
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
    expect(await rowsOf("outbox")).toMatchObject([{ reference }, { reference }]);
  });

  test("also goes for a row from the console, once, whatever becomes of notified_at", async () => {
    const mailer = mailerRefusing();
    await seed(urgent);
    await runCron(mailer.bindings, inMinutes(5));
    await env.DB.exec("UPDATE contact_submissions SET notified_at = NULL");
    for (const minutes of [10, 15]) await runCron(mailer.bindings, inMinutes(minutes));
    expect([mailer.to(desk).length, mailer.to(night).length]).toEqual([1, 1]);
  });

  test.each(["spam", "new"])("goes once spam is undone, for an enquiry that came as %s", async (status) => {
    const mailer = mailerRefusing(() => true);
    await enquire({ [honeypotName]: status === "spam" }, mailer);
    mailer.isDown = false;
    await env.DB.exec("UPDATE contact_submissions SET status = 'spam'");
    await runCron(mailer.bindings, inMinutes(5));
    expect(mailer.to(desk)).toEqual([]);
    await env.DB.exec("UPDATE contact_submissions SET status = 'new'");
    await runCron(mailer.bindings, inMinutes(10));
    expect(mailer.to(desk)).toHaveLength(1);
  });
});

describe("several addresses", () => {
  const application = { topic: siteIn("en").jobs[0].id };
  const recipientsOf = ({ sent }) =>
    sent
      .filter((mail) => !isMorningMail(mail))
      .map(({ to }) => to)
      .sort();

  test.each([
    ["", [desk]],
    ["hr@f.example, boss@f.example", ["boss@f.example", "hr@f.example"]],
  ])(
    "with MAIL_JOBS %j, an application goes to %j alone, from the form or the console",
    async (MAIL_JOBS, expected) => {
      const mailer = testMailer({ MAIL_JOBS, MAIL_ON_CALL: night });
      await enquire(application, mailer);
      expect(recipientsOf(mailer)).toEqual(expected);
      await seed(application);
      await runCron(mailer.bindings, inMinutes(5));
      expect(recipientsOf(mailer)).toEqual([...expected, ...expected].sort());
      expect([mailer.subjects(/^Application/).length, await unsentCount()]).toEqual([expected.length * 2, 0]);
    },
  );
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
});

describe("a backlog", () => {
  test("of ordinary size arrives as whole mails once an outage is over", async () => {
    const mailer = mailerRefusing(() => "E_INTERNAL_SERVER_ERROR");
    await seedMany(40);
    await runCron(mailer.bindings, inMinutes(5));
    mailer.isDown = false;
    await runCron(mailer.bindings, inMinutes(10));
    expect(mailer.to(desk).map(({ replyTo }) => replyTo)).toEqual(Array(40).fill("a@example.no"));
  });

  test("from a flood of incidents fills the hour's mails, and one digest has what it takes to ring the rest", async () => {
    const mailer = mailerRefusing();
    const phones = Array.from({ length: messagesPerHour + 15 }, (_, index) => String(40_000_000 + index));
    await Promise.all(phones.map((phone) => enquire({ ...urgent, phone, message: `Help ${phone}\nnow` }, mailer)));
    let failures = 1;
    mailer.refuses = (mail) => !isMorningMail(mail) && failures-- > 0 && "E_RATE_LIMIT_EXCEEDED";
    for (const minutes of [1, 6]) await runCron(mailer.bindings, inMinutes(minutes));

    const all = (await rowsOf()).map(({ reference }) => reference).sort();
    for (const address of [desk, night]) {
      const [digest, ...more] = mailer.to(address).slice(messagesPerHour);
      expect([digest.subject, more]).toEqual(["URGENT: Summary: 15 more enquiries", []]);
      expect(digest.text.match(/^ {2}Kari Nordmann, (\d{8}), kari@example\.no\n {2}> Help \1 now$/gm)).toHaveLength(15);
      expect(referencesIn(mailer.to(address)).sort()).toEqual(all);
    }
    expect(await unsentCount()).toBe(0);

    await seed();
    await runCron(mailer.bindings, inMinutes(61));
    expect(mailer.to(desk).at(-1).subject).toMatch(/^Enquiry/);
  });

  test("of long urgent messages keeps their phone numbers, in a digest that a mail can hold", async () => {
    const mailer = testMailer();
    const digestOf = async (count, message, minutes) => {
      await env.DB.exec("DELETE FROM contact_submissions; DELETE FROM outbox");
      await seedMany(count, urgent.topic);
      await env.DB.prepare("UPDATE contact_submissions SET message = ?").bind(message).run();
      await runCron(mailer.bindings, inMinutes(minutes));
      return mailer.to(desk).at(-1).text;
    };
    const message = `${"a".repeat(4000)} 68 05 00 01 ${"b".repeat(4000)} 68 05 00 02`;
    expect(await digestOf(messagesPerHour + 2, message, 1)).toContain(message);
    const largest = await digestOf(longestDigest, `${"🔒".repeat(9000)} 68 05 00 02`, 2);
    expect(largest.match(/ 68 05 00 02$/gm)).toHaveLength(longestDigest - messagesPerHour);
    expect(new Blob([largest]).size).toBeLessThan(5 * 2 ** 20);
  });

  test("that is huge takes several runs, with the incidents first", async () => {
    const [mailer, chat] = [testMailer(), testChat()];
    await seedMany(longestDigest + 100);
    await seedMany(messagesPerHour + 2, urgent.topic);
    await runCron({ ...mailer.bindings, ...chat.bindings }, inMinutes(1));
    expect([mailer.subjects(/^URGENT: Enquiry/).length, await unsentCount()]).toEqual([messagesPerHour, 152]);
    const listed = mailer
      .to(desk)
      .at(-1)
      .text.match(/^\S+\d(?= )/gm);
    expect(listed.slice(1, 3)).toEqual([urgent.topic + (messagesPerHour + 2), "general1"]);
    expect(chat.posted.at(-1).text).toMatch(/^Summary: 450 more.*\nURGENT: .*\ngeneral.*general448$/);

    await runCron(mailer.bindings, inMinutes(6));
    expect([mailer.to(desk).at(-1).subject, await unsentCount()]).toEqual(["Summary: 152 more enquiries", 0]);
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

  test("gives Teams an Adaptive Card", async () => {
    const chat = testChat({ ALERT_WEBHOOK_FORMAT: "teams" });
    const { reference } = (await enquire({}, chat)).json();
    const content = { type: "AdaptiveCard", body: [{ type: "TextBlock", text: `Enquiry ${reference} (general, en)` }] };
    const attachments = [{ contentType: "application/vnd.microsoft.card.adaptive", content }];
    expect(chat.posted).toMatchObject([{ type: "message", attachments }]);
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

  test.each([
    [302, "", 4],
    [200, "Thanks", 4],
    [503, "", 13],
  ])("answering %i %j, is asked %i times in an hour", async (status, answer, times) => {
    const chat = Object.assign(testChat(), { status, answer });
    await enquire({}, chat);
    for (let run = 1; run <= 12; run++) await runCron(chat.bindings, inMinutes(run * 5));
    expect(fetch).toHaveBeenCalledTimes(times);
  });

  test.each([
    [200, "ok", true],
    [200, "1", true],
    [202, "", true],
    [200, '{"ok":true}', true],
    [200, '{\n  "name": "spaces/a/messages/b"\n}', true],
    [200, "Microsoft Teams endpoint returned HTTP error 429", false],
    [200, '{"ok":false,"error":"channel_not_found"}', false],
    [200, "<!doctype html><title>Sign in</title>", false],
  ])("an answer of %i %j counts as sent: %s", async (status, answer, isSent) => {
    await enquire({}, Object.assign(testChat(), { status, answer }));
    const row = (await rowsOf("outbox")).find(({ channel }) => channel === "chat");
    expect([!!row.sent_at, row.last_error]).toEqual([isSent, isSent ? null : "NOT_CONFIRMED"]);
  });
});
