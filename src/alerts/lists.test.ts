import { expect, test } from "vitest";
import { runCron, seed } from "../../test/worker/client";
import { testMailer } from "../../test/worker/faults";

/** An enquiry that the firm has been told of. */
const seedTold = (reference, time, columns) => {
  const created_at = new Date(time).toISOString();
  return seed({ reference, created_at, notified_at: created_at, ...columns });
};

const listed = (mailer, kind) =>
  mailer.sent.filter(({ subject }) => subject.startsWith(kind)).map(({ text }) => text.match(/is-\w+/g)?.sort());

test("once a week a mail lists what is still new, and what was taken for spam since the last, with the month's line", async () => {
  const mailer = testMailer();
  for (const status of ["new", "spam"]) await seedTold(`is-${status}`, "2026-06-02T10:00Z", { status });
  await seedTold("is-replied", "2026-06-02T10:00Z", { status: "replied", replied_at: "2026-06-02T13:05:00.000Z" });

  for (const time of ["2026-06-08T06:00Z", "2026-06-08T06:05Z", "2026-06-15T05:55Z", "2026-06-15T06:00Z"])
    await runCron(mailer.bindings, time);
  expect(listed(mailer, "Weekly")).toEqual([["is-new", "is-spam"], ["is-new"]]);
  expect(mailer.sent.find(({ subject }) => subject.startsWith("Weekly"))).toMatchObject({
    subject: "Weekly list: 1 still new, 1 taken for spam",
    text: expect.stringMatching(
      /^So far in 2026-06\. Sales leads: 2\. Median time to a reply: 3 h 5 min\. Applications: 0\./,
    ),
  });
});

test("what is still new on the next working morning gets one reminder, in one mail", async () => {
  const mailer = testMailer();
  await seedTold("is-friday", "2026-06-05T09:00Z");
  await seedTold("is-answered", "2026-06-05T09:00Z", { status: "replied" });
  await seedTold("is-sunday", "2026-06-07T20:00Z");
  await seedTold("is-monday", "2026-06-08T05:50Z");
  for (const time of ["05T12:00", "06T06:00", "07T06:00", "08T05:55"])
    await runCron(mailer.bindings, `2026-06-${time}Z`);
  expect(listed(mailer, "Reminder")).toEqual([]);
  for (const time of ["06-08T06:00", "06-08T06:05", "06-09T06:00", "06-10T06:00", "09-01T06:00", "09-02T06:00"])
    await runCron(mailer.bindings, `2026-${time}Z`);
  expect(listed(mailer, "Reminder")).toEqual([["is-friday", "is-sunday"], ["is-monday"]]);
});

test("a reminder that an outage held up on Friday goes when mail is back, and names nobody twice", async () => {
  const mailer = testMailer();
  await runCron(mailer.bindings, "2026-06-04T06:00Z");
  await seedTold("is-thursday", "2026-06-04T09:00Z");
  for (const time of ["06T03:00", "08T06:00"]) {
    await runCron(mailer.bindings, `2026-06-${time}Z`);
    expect(listed(mailer, "Reminder")).toEqual([["is-thursday"]]);
  }
});

test("an address that fails gets its lists later, and the other gets them once", async () => {
  const mailer = testMailer({ MAIL_TO: "a@firm.example, b@firm.example" });
  await seedTold("is-new", "2026-06-05T09:00Z");
  mailer.refuses = ({ to }) => to.startsWith("a") && "E_INTERNAL_SERVER_ERROR";
  await expect(runCron(mailer.bindings, "2026-06-08T06:00Z")).rejects.toThrow(/lists$/);
  mailer.refuses = () => false;
  await runCron(mailer.bindings, "2026-06-08T06:05Z");
  expect(mailer.sent.map(({ to, text }) => [to[0], text.includes("Ola Nordmann")].join())).toEqual([
    "b,true",
    "b,true",
    "a,true",
    "a,true",
  ]);
});

test("with MAIL_JOBS, applicants are listed there and nowhere else", async () => {
  const mailer = testMailer({ MAIL_JOBS: "hr@firm.example" });
  for (const kind of ["enquiry", "application"]) await seedTold(`is-${kind}`, "2026-06-05T09:00Z", { kind });
  await runCron(mailer.bindings, "2026-06-08T06:00Z");
  expect(mailer.sent.map(({ to, text }) => `${to} ${text.match(/is-\w+/g)}`).sort()).toEqual([
    ...Array(2).fill("desk@firm.example is-enquiry"),
    ...Array(2).fill("hr@firm.example is-application"),
  ]);
});

test("a list that is refused for a name goes with references only", async () => {
  const mailer = testMailer();
  mailer.refuses = ({ text }) => text.includes("poison") && "E_VALIDATION_ERROR";
  await seed({ first_name: "poison", status: "spam", reference: "is-spam" });
  await runCron(mailer.bindings);
  expect(listed(mailer, "Weekly")).toEqual([["is-spam"]]);
});
