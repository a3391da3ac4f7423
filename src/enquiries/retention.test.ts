import { env } from "cloudflare:workers";
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/d1";
import { expect, test } from "vitest";
import { enquire, postJson, rowsOf, runCron, seed, send } from "../../test/worker/client";
import { testMailer } from "../../test/worker/faults";
import { retention } from "./retention";
import { setStatus } from "./status";

const seedUnchanged = (status, time) => seed({ status, stamped_status: status, created_at: time, status_at: time });
const left = async () => (await rowsOf()).map(({ status, created_at }) => `${status} ${created_at}`);

test("spam goes after 30 days and closed enquiries after 12 months, and open ones never", async () => {
  const kept = [
    "new 2001-01-01T00:00:00.000Z",
    "replied 2001-01-01T00:00:00.000Z",
    "spam 2026-05-16T12:00:00.000Z",
    "closed 2025-06-15T12:00:00.000Z",
  ];
  for (const row of [...kept, "spam 2026-05-16T11:59:59.999Z", "closed 2025-06-15T11:59:59.999Z"]) {
    const [status, created_at] = row.split(" ");
    await seedUnchanged(status, created_at);
  }
  await runCron({}, "2026-06-15T12:00:00Z");
  expect(await left()).toEqual(kept);
});

test.each([
  ["spam", "2026-07-15"],
  ["closed", "2027-06-15"],
])("an old lead that the console marks as %s is kept for the whole period from then", async (status, lastDay) => {
  await seedUnchanged("new", "2020-01-01T00:00:00.000Z");
  await env.DB.exec(`UPDATE contact_submissions SET status = '${status}'`);
  for (const time of ["2026-06-15T12:00Z", `${lastDay}T12:00Z`]) await runCron({}, time);
  expect(await left()).toHaveLength(1);
  await runCron({}, `${lastDay}T12:05Z`);
  expect([await left(), (await rowsOf("erasures")).length]).toEqual([[], 1]);
});

test("an old lead that the desk or the command line marks as spam is kept for 30 days from the first tap", async () => {
  await seedUnchanged("new", "2020-01-01T00:00:00.000Z");
  for (const time of ["2026-06-15T12:00Z", "2026-07-01T12:00Z"])
    await setStatus(drizzle(env.DB), sql`true`, "spam", new Date(time));
  await runCron({}, "2026-07-15T12:00Z");
  expect(await left()).toHaveLength(1);
  await runCron({}, "2026-07-15T12:05Z");
  expect(await left()).toEqual([]);
});

test("the cron dates a reply that the console marks, but not one that it finds already made", async () => {
  await seedUnchanged("new", "2026-06-15T08:00:00.000Z");
  await seed({ status: "replied" });
  await env.DB.exec("UPDATE contact_submissions SET status = 'replied'");
  for (const time of ["2026-06-15T12:00Z", "2026-06-15T12:05Z"]) await runCron({}, time);
  expect((await rowsOf()).map(({ replied_at }) => replied_at)).toEqual(["2026-06-15T12:00:00.000Z", null]);
});

test("a row whose time cannot be read is never deleted", async () => {
  const unreadable = ["", " ", "0", "1780000000", "05.06.2026", "1/6/2026", "2020-02-31T00:00:00Z", "2020-01-01 soon"];
  for (const created_at of [...unreadable, "2020-01-01", "2020-01-01 12:00:00", "2020-01-01T12:00+02:00"])
    for (const status of ["spam", "closed"]) await seedUnchanged(status, created_at);
  await runCron({}, "2026-06-15T12:00:00Z");
  expect(await left()).toEqual(unreadable.flatMap((time) => [`spam ${time}`, `closed ${time}`]));
});

test("the record of a delivery goes after its days", async () => {
  const mailer = testMailer();
  await enquire({}, mailer);
  for (const [days, count] of [
    [retention.deliveryDays - 1, 2],
    [retention.deliveryDays + 1, 0],
  ]) {
    await runCron(mailer.bindings, Date.now() + days * 86_400_000);
    expect(await rowsOf("outbox")).toHaveLength(count);
  }
  expect(mailer.subjects(/^Enquiry/)).toHaveLength(1);
});

test("a preview keeps nothing for longer than its days, whatever the status", async () => {
  await enquire();
  await postJson("/api/subscribe", { email: "nils@bank.example" });
  const keptAfter = async (days, bindings) => {
    await runCron(bindings, Date.now() + days * 86_400_000);
    return [(await rowsOf()).length, (await rowsOf("subscribers")).length];
  };
  expect(await keptAfter(retention.previewDays - 0.1, { IS_PREVIEW: true })).toEqual([1, 1]);
  expect(await keptAfter(retention.previewDays + 0.1, {})).toEqual([1, 1]);
  expect(await keptAfter(retention.previewDays + 0.1, { IS_PREVIEW: true })).toEqual([0, 0]);
});

test("a leap day deletes nothing early", async () => {
  await seedUnchanged("closed", "2027-03-01T06:00:00.000Z");
  await runCron({}, "2028-02-29T12:00:00Z");
  expect(await left()).toHaveLength(1);
});

test("deletion goes on while mail is down", async () => {
  const mailer = testMailer();
  mailer.refuses = () => true;
  await seedUnchanged("spam", "2001-01-01T00:00:00.000Z");
  await expect(runCron(mailer.bindings, "2026-06-15T12:00Z")).rejects.toThrow();
  expect(await left()).toEqual([]);
});

test("the privacy policy states the same figures", async () => {
  const rows = (await send("/privacy-policy")).text.match(/<tr.*?<\/tr>/gs);
  expect(rows.find((row) => row.includes("spam"))).toContain(`${retention.spamDays} days`);
  expect(rows.find((row) => row.includes("Closed"))).toContain(`${retention.closedMonths} months`);
});
