import { expect, test, vi } from "vitest";
import { enquire, enquiry, postForm, rowsOf, runCron } from "../../test/worker/client";
import { faultyDatabase, lostConnection, testMailer } from "../../test/worker/faults";
import { withRetry } from "../platform/retry";

test("a write that fails once is tried again", async () => {
  const DB = faultyDatabase((real, call) => (call === 1 ? Promise.reject(lostConnection()) : real()));
  expect((await enquire({}, { bindings: { DB } })).status).toBe(201);
  expect(await rowsOf()).toHaveLength(1);
});

test("a write that always fails is a 503, with no reference, no mail and the text kept", async () => {
  const office = testMailer();
  const bindings = { ...office.bindings, DB: faultyDatabase(() => Promise.reject(lostConnection())) };
  const [asJson, asForm] = await Promise.all([
    enquire({}, { bindings }),
    postForm("/api/contact", enquiry(), { bindings }),
  ]);
  expect([asJson.status, Object.keys(asJson.json())]).toEqual([503, ["message", "errors"]]);
  expect(asForm.status).toBe(503);
  expect(asForm.text).toContain("We need a test.</textarea>");
  expect(office.sent).toEqual([]);
});

test("a write whose answer is lost is one row, one reference and one mail", async () => {
  const office = testMailer();
  const DB = faultyDatabase(async (real, call) => {
    const result = await real();
    if (call === 1) throw lostConnection();
    return result;
  });
  const { reference } = (await enquire({}, { bindings: { ...office.bindings, DB } })).json();
  expect(await rowsOf()).toMatchObject([{ reference }]);
  expect(office.sent).toHaveLength(1);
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
  const lines = [];
  for (const level of ["log", "error", "warn", "info"])
    vi.spyOn(console, level).mockImplementation((...parts) => lines.push(parts.join(" ")));
  const secret = {
    firstName: "Hemmelig",
    email: "hemmelig@example.no",
    message: "hemmelig\n    at hemmelig (x.js:1:1)",
  };
  const headers = { "CF-Connecting-IP": "192.0.2.77" };
  const office = testMailer();
  office.refuses = () => true;

  await enquire(secret, { headers, bindings: office.bindings });
  await runCron(office.bindings, Date.now() + 300_000).catch(() => {});
  const DB = faultyDatabase(() => Promise.reject(new Error(`Failed query, params: ${Object.values(secret)}`)));
  await enquire(secret, { headers, bindings: { DB } });

  expect(lines.map((line) => JSON.parse(line).event)).toEqual(
    expect.arrayContaining(["enquiry.stored", "mail.failed", "enquiry.not_stored"]),
  );
  expect(lines.join()).not.toMatch(/hemmelig|192\.0\.2\.77/i);
  expect(JSON.stringify(await rowsOf())).not.toContain("192.0.2.77");
});
