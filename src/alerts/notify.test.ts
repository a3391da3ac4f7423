import { createExecutionContext, waitOnExecutionContext } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { enquire, enquiry, origin, rowsOf, runCron, seed } from "../../test/worker/client";
import { testMailer } from "../../test/worker/faults";
import { honeypotName } from "../enquiries/fields";
import worker from "../worker";

const inMinutes = (minutes) => Date.now() + minutes * 60_000;
const unsentCount = async () => (await rowsOf()).filter((row) => !row.notified_at).length;

test("the firm gets one plain mail, with the reference and topic, to be answered to the visitor", async () => {
  const office = testMailer({ MAIL_ON_CALL: "night@firm.example" });
  const fields = { topic: "development", email: "post@blåbær.no", lastName: "N\nBcc: x@y.no" };
  const { reference } = (await enquire(fields, office)).json();
  await enquire(fields, office);
  await enquire({ [honeypotName]: "on" }, office);
  await runCron(office.bindings, inMinutes(5));

  expect(office.subjects(/Enquiry/)).toEqual([`Enquiry ${reference} (development)`]);
  expect(office.sent[0]).toEqual({
    from: "site@mail.firm.example",
    to: "desk@firm.example",
    replyTo: "post@xn--blbr-roah.no",
    subject: expect.any(String),
    text: expect.stringMatching(/Name: Kari N Bcc: x@y\.no\n.*We need a test\.\n$/s),
  });
  expect((await rowsOf())[0].notified_at).toMatch(/Z$/);
});

test("an incident is urgent and also goes to the on-call address, whose failure does not hold the firm's copy", async () => {
  const office = testMailer({ MAIL_ON_CALL: "night@firm.example" });
  await enquire({ topic: "incident-response" }, office);
  expect(office.sent.map(({ to }) => to).sort()).toEqual(["desk@firm.example", "night@firm.example"]);
  expect(office.subjects(/^URGENT/)).toHaveLength(2);

  office.refuses = ({ to }) => to.startsWith("night");
  await enquire({ topic: "incident-response", message: "Again" }, office);
  expect(await unsentCount()).toBe(0);
});

test("the visitor's answer does not wait for the mail, and the cron does not double it meanwhile", async () => {
  const office = testMailer();
  const [sending, released] = [Promise.withResolvers(), Promise.withResolvers()];
  office.refuses = ({ subject }) => {
    if (!subject.startsWith("Enquiry")) return false;
    sending.resolve();
    return released.promise;
  };
  const context = createExecutionContext();
  const request = new Request(`${origin}/api/contact`, { method: "POST", body: new URLSearchParams(enquiry()) });
  expect((await worker.fetch(request, { ...env, ...office.bindings }, context)).status).toBe(303);

  await sending.promise;
  await runCron(office.bindings);
  released.resolve(false);
  await waitOnExecutionContext(context);
  expect(office.subjects(/^Enquiry/)).toHaveLength(1);
});

test("mail that is down costs no enquiry, and the cron sends it once when it is back", async () => {
  const office = testMailer();
  office.refuses = () => true;
  expect((await enquire({}, office)).status).toBe(201);
  await expect(runCron(office.bindings, inMinutes(5))).rejects.toThrow("weekly");
  expect(await unsentCount()).toBe(1);

  office.refuses = () => false;
  for (const minutes of [10, 15]) await runCron(office.bindings, inMinutes(minutes));
  expect(office.subjects(/^Enquiry/)).toHaveLength(1);
  expect(await unsentCount()).toBe(0);
});

test("batches are bounded, and rows that always fail block no other, even urgent ones", async () => {
  const office = testMailer();
  const tried = [];
  office.refuses = ({ replyTo }) => replyTo && tried.push(replyTo) && replyTo.startsWith("bad");
  for (let index = 0; index < 10; index++) await seed({ email: "bad@example.no", topic: "incident-response" });
  for (let index = 0; index < 5; index++) await seed();

  await runCron(office.bindings, inMinutes(5));
  expect(tried).toHaveLength(7);
  for (const minutes of [10, 15, 20]) await runCron(office.bindings, inMinutes(minutes));
  expect(office.subjects(/^Enquiry/)).toHaveLength(5);
});

test("past thirty mails in an hour the rest go as one summary, but an urgent one goes at once", async () => {
  const office = testMailer();
  await Promise.all(Array.from({ length: 140 }, (_, index) => enquire({ message: `Number ${index}` }, office)));
  await enquire({ topic: "incident-response" }, office);
  expect([office.subjects(/^Enquiry/).length, office.subjects(/^URGENT/).length]).toEqual([30, 1]);

  const held = (await rowsOf()).filter((row) => !row.notified_at);
  await runCron(office.bindings, inMinutes(5));
  const summary = office.sent.find(({ subject }) => subject === "Summary: 110 more enquiries");
  for (const { reference } of held) expect(summary.text).toContain(reference);
  expect(await unsentCount()).toBe(0);

  await enquire({ message: "One more" }, office);
  await runCron(office.bindings, inMinutes(10));
  expect(office.subjects(/^Summary/)).toHaveLength(1);
  await runCron(office.bindings, inMinutes(40));
  expect(office.subjects(/^Summary/)).toHaveLength(2);

  await seed();
  await runCron(office.bindings, inMinutes(65));
  expect(office.subjects(/^Enquiry/)).toHaveLength(31);
});

test("once a week a mail lists what is still new, and what was taken for spam since the last", async () => {
  const office = testMailer();
  const notified = { notified_at: "2026-06-01T10:00:00.000Z", created_at: "2026-06-02T10:00:00.000Z" };
  for (const status of ["new", "replied", "spam"]) await seed({ ...notified, status, reference: `is-${status}` });

  for (const time of ["2026-06-08T06:00Z", "2026-06-08T06:05Z", "2026-06-15T05:55Z", "2026-06-15T06:00Z"])
    await runCron(office.bindings, time);
  expect(office.subjects(/./)).toEqual([
    "Weekly list: 1 still new, 1 taken for spam",
    "Weekly list: 1 still new, 0 taken for spam",
  ]);
  expect(office.sent[0].text.match(/is-\w+/g)).toEqual(["is-new", "is-spam"]);
});

test("with no recipient the enquiry is stored and waits", async () => {
  const office = testMailer({ MAIL_TO: "" });
  expect((await enquire({}, office)).status).toBe(201);
  await runCron(office.bindings, inMinutes(5));
  expect([office.sent, await unsentCount()]).toEqual([[], 1]);
});
