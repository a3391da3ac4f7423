import { env } from "cloudflare:workers";
import { drizzle } from "drizzle-orm/d1";
import { expect, test, vi } from "vitest";
import { enquire, enquiry, postForm, rowsOf, runCron } from "../../test/worker/client";
import {
  deadDatabase,
  faultyDatabase,
  lostConnection,
  noLimit,
  recordLogs,
  refuseWrites,
  testMailer,
} from "../../test/worker/faults";
import { withRetry } from "../platform/retry";
import { fieldNames, honeypotName } from "./fields";
import { newEnquiry } from "./new-enquiry";
import { storeEnquiry } from "./store";
import { findTopic, urgentTopics } from "./topics";

const [urgentTopic] = urgentTopics();

test("a write that fails once is tried again", async () => {
  const DB = faultyDatabase((real, call) => (call === 1 ? Promise.reject(lostConnection()) : real()));
  expect((await enquire({}, { bindings: { DB } })).status).toBe(201);
  expect(await rowsOf()).toHaveLength(1);
});

test("a write that always fails is a 503 with the text kept, and the firm gets the enquiry by mail", async () => {
  const mailer = testMailer({ MAIL_ON_CALL: "night@firm.example" });
  const bindings = { ...mailer.bindings, DB: deadDatabase, UNSTORED_LIMITER: noLimit };
  const [asJson, asForm] = await Promise.all([
    enquire({ topic: urgentTopic }, { bindings }),
    postForm("/api/contact", enquiry(), { bindings }),
    enquire({ [honeypotName]: "on" }, { bindings }),
  ]);
  expect([asJson.status, Object.keys(asJson.json())]).toEqual([503, ["message", "errors"]]);
  expect(asForm.status).toBe(503);
  expect(asForm.text).toContain("We need a test.</textarea>");
  expect(mailer.sent.map(({ to, subject }) => `${to} ${subject}`).sort()).toEqual([
    "desk@firm.example Enquiry NOT STORED: general",
    `desk@firm.example URGENT: Enquiry NOT STORED: ${findTopic(urgentTopic).title}`,
    `night@firm.example URGENT: Enquiry NOT STORED: ${findTopic(urgentTopic).title}`,
  ]);
  expect(mailer.sent[0]).toMatchObject({
    replyTo: "kari@example.no",
    text: expect.stringContaining("We need a test."),
  });
});

test("an enquiry that is neither stored nor taken with its Reply-To is still mailed whole", async () => {
  const mailer = testMailer({ DB: deadDatabase, UNSTORED_LIMITER: noLimit });
  mailer.refuses = ({ replyTo }) => replyTo && "E_VALIDATION_ERROR";
  await enquire({}, mailer);
  expect(mailer.sent).toMatchObject([{ text: expect.stringMatching(/A reply.*kari@example\.no.*a test/s) }]);
});

test("an enquiry is stored with its outbox rows or not at all, and the mails of a flood that is not stored are capped", async () => {
  const mailer = testMailer();
  await refuseWrites("outbox");
  await Promise.all(Array.from({ length: 14 }, (_, index) => enquire({ message: `No ${index}` }, mailer)));
  await enquire({ topic: urgentTopic }, mailer);
  expect(await rowsOf()).toEqual([]);
  // The local limiter starts afresh on the clock minute, so two minutes' worth can pass.
  expect(mailer.subjects(/^Enquiry NOT STORED/).length).toSatisfy((count) => count >= 5 && count <= 10);
  expect(mailer.subjects(/^URGENT/)).toHaveLength(1);
});

test.each([
  ["2026-06-05T23:59:59Z", "2026-06-06T00:00:02Z", 1],
  ["2026-06-06T00:00:02Z", "2026-06-05T23:59:59Z", 1],
  ["2026-12-31T23:30:00Z", "2027-01-01T00:29:00Z", 1],
  ["2026-06-05T00:10:00Z", "2026-06-05T23:50:00Z", 1],
  ["2026-06-05T22:00:00Z", "2026-06-06T00:10:00Z", 2],
])("the same enquiry at %s and at %s is %i row and mail", async (first, second, count) => {
  const mailer = testMailer();
  const references = new Set();
  for (const time of [first, second]) {
    vi.useFakeTimers({ toFake: ["Date"], now: new Date(time) });
    references.add((await enquire({}, mailer)).json().reference);
  }
  expect([references.size, (await rowsOf()).length, mailer.sent.length]).toEqual([count, count, count]);
});

test("another attachment makes another enquiry, and another campaign does not", async () => {
  const extras = [{}, { attachment: "12 days" }, { attachment: "14 days" }, { campaign: "fair" }];
  for (const extra of extras)
    await storeEnquiry(drizzle(env.DB), newEnquiry({ ...enquiry(extra), topic: "general", sourcePage: null }, "en"));
  expect((await rowsOf()).map(({ attachment }) => attachment)).toEqual([null, "12 days", "14 days"]);
});

test.each(fieldNames)("another %s makes another enquiry", async (name) => {
  await enquire();
  await enquire({ [name]: name === "email" ? "ola@example.no" : "https://example.no/" });
  expect(await rowsOf()).toHaveLength(2);
});

test("a write whose answer is lost is one row, one reference and one mail", async () => {
  const mailer = testMailer();
  const DB = faultyDatabase(async (real, call) => {
    const result = await real();
    if (call === 1) throw lostConnection();
    return result;
  });
  const { reference } = (await enquire({}, { bindings: { ...mailer.bindings, DB } })).json();
  expect(await rowsOf()).toMatchObject([{ reference }]);
  expect(mailer.sent).toHaveLength(1);
});

test("a write that stalls is tried again, and given up after ten seconds", async () => {
  vi.useFakeTimers();
  const write = vi.fn(() => new Promise(() => {}));
  const outcome = vi.fn();
  withRetry(write).catch(outcome);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(outcome).toHaveBeenCalledOnce();
  expect(write).toHaveBeenCalledTimes(3);
});

test.each([
  ["throws", () => Promise.reject(new Error("down"))],
  ["never answers", () => new Promise(() => {})],
])("the enquiry is taken when the limiter %s", async (_, limit) => {
  expect((await enquire({}, { bindings: { FORM_LIMITER: { limit } } })).status).toBe(201);
});

test("logs are JSON, and hold nothing that a visitor sent, even when errors do", async () => {
  const lines = recordLogs();
  const secret = {
    firstName: "Hemmelig",
    email: "hemmelig@example.no",
    message: "hemmelig\n    at hemmelig (x.js:1:1)",
  };
  const headers = { "CF-Connecting-IP": "192.0.2.77" };
  const mailer = testMailer();
  mailer.refuses = () => true;

  await enquire(secret, { headers, bindings: mailer.bindings });
  await runCron(mailer.bindings, Date.now() + 300_000).catch(() => {});
  const DB = faultyDatabase(() => Promise.reject(new Error(`Failed query, params: ${Object.values(secret)}`)));
  await enquire(secret, { headers, bindings: { DB } });

  expect(lines.map((line) => JSON.parse(line).event)).toEqual(
    expect.arrayContaining(["enquiry.stored", "mail.failed", "enquiry.not_stored"]),
  );
  expect(lines.join()).not.toMatch(/hemmelig|192\.0\.2\.77/i);
  expect(JSON.stringify(await rowsOf())).not.toContain("192.0.2.77");
});
