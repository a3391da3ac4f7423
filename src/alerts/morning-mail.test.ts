import { expect, test } from "vitest";
import { runCron, seed } from "../../test/worker/client";
import { testMailer } from "../../test/worker/faults";

/** An enquiry that the firm has been told of. 2026-06-08 is a Monday. */
const seedTold = (reference, time, columns) => {
  const created_at = new Date(`2026-${time}Z`).toISOString();
  return seed({ reference, created_at, queued_at: created_at, ...columns });
};

async function listedAt(mailer, ...times) {
  mailer.sent.length = 0;
  for (const time of times) await runCron(mailer.bindings, `2026-${time}Z`);
  return mailer.sent.map(({ to, text }) => `${to[0]}: ${text.match(/is-\w+/g) ?? ""}`).sort();
}

test("each working morning one mail lists what is still new, and none goes when nothing is", async () => {
  const mailer = testMailer({ MAIL_ON_CALL: "night@firm.example" });
  await seedTold("is-answered", "06-03T09:00", { status: "replied" });
  await seedTold("is-spam", "06-03T09:00", { status: "spam" });
  expect(await listedAt(mailer, "06-04T06:00")).toEqual([]);
  await seedTold("is-new", "06-04T09:00");
  expect(await listedAt(mailer, "06-04T09:05", "06-05T05:55")).toEqual([]);
  expect(await listedAt(mailer, "06-05T06:00")).toEqual(["d: is-new"]);
  expect(await listedAt(mailer, "06-05T06:05", "06-06T06:00", "06-07T06:00")).toEqual([]);
});

test("Monday's always goes, with the month's counts and the week's spam", async () => {
  const mailer = testMailer();
  await seedTold("is-spam", "06-02T10:00", { status: "spam" });
  await seedTold("is-replied", "06-02T10:00", { status: "replied", replied_at: "2026-06-02T13:05:00.000Z" });
  expect(await listedAt(mailer, "06-08T06:00", "06-08T06:05")).toEqual(["d: is-spam"]);
  expect(mailer.sent[0]).toMatchObject({
    subject: "This morning: 0 still new, 1 taken for spam",
    text: expect.stringMatching(
      /^So far in 2026-06\. Sales leads: 1\. Median time to a reply: 3 h 5 min\. Applications: 0\./,
    ),
  });
  expect(await listedAt(mailer, "06-15T06:00")).toEqual(["d: "]);
});

test("an address that fails gets it later, and the other once, in whichever order they stand", async () => {
  const mailer = testMailer({ MAIL_TO: "a@firm.example, b@firm.example" });
  await seedTold("is-new", "06-04T09:00");
  mailer.refuses = ({ to }) => to.startsWith("a") && "E_INTERNAL_SERVER_ERROR";
  await expect(runCron(mailer.bindings, "2026-06-05T06:00Z")).rejects.toThrow(/morning$/);
  expect(mailer.sent).toMatchObject([{ to: "b@firm.example" }]);
  mailer.refuses = () => false;
  mailer.bindings.MAIL_TO = "b@firm.example, a@firm.example";
  expect(await listedAt(mailer, "06-06T03:00")).toEqual(["a: is-new"]);
});

test.each([
  ["hr@firm.example", ["d: is-enquiry", "h: is-application"]],
  ["", ["d: is-application,is-enquiry"]],
])("with MAIL_JOBS %j, the mails list %j", async (MAIL_JOBS, expected) => {
  await seedTold("is-enquiry", "06-05T09:00", { kind: "enquiry" });
  await seedTold("is-application", "06-05T10:00", { kind: "application" });
  expect(await listedAt(testMailer({ MAIL_JOBS }), "06-08T06:00")).toEqual(expected);
});

test("one that is refused for a name goes with references only", async () => {
  const mailer = testMailer();
  mailer.refuses = ({ text }) => text.includes("poison") && "E_VALIDATION_ERROR";
  await seedTold("is-new", "06-05T09:00", { first_name: "poison" });
  expect(await listedAt(mailer, "06-08T06:00")).toEqual(["d: is-new"]);
});
