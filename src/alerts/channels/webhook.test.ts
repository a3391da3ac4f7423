import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { enquire, postJson, rowsOf, runCron, seed, send } from "../../../test/worker/client";
import { recordLogs, testChat } from "../../../test/worker/faults";
import { honeypotName } from "../../enquiries/fields";
import { siteIn } from "../../site/site";
import { alertPolicy } from "../policy";

// The signature, the retry and a redirect are tested against a real server, in tools/local/serve.test.ts.

const inMinutes = (minutes) => Date.now() + minutes * 60_000;

const testHook = (vars) =>
  testChat({
    ALERT_WEBHOOK_URL: "",
    LEAD_WEBHOOK_URL: "https://crm.test/hook/hemmelig",
    LEAD_WEBHOOK_SECRET: `whsec_${btoa("k".repeat(24))}`,
    ...vars,
  });

test("an application has its own type, and neither spam, a repeat nor an older row is posted", async () => {
  const hook = testHook();
  await enquire({ message: "Before the hook was set" });
  for (const fields of [{}, {}, { [honeypotName]: "on" }, { topic: siteIn("en").jobs[0].id }])
    await enquire(fields, hook);
  await runCron(hook.bindings, inMinutes(5));
  expect(hook.posted.map(({ type }) => type)).toEqual(["enquiry.created", "application.created"]);
});

test("every empty field is null, in a lead that came by phone too", async () => {
  const hook = testHook();
  await seed({ first_name: "", email: "", phone: "68 05 00 01" });
  await runCron(hook.bindings);
  expect(hook.posted).toMatchObject([{ data: { firstName: null, email: null, company: null, phone: "68 05 00 01" } }]);
});

test("each sign-up is posted, with the time of the first consent", async () => {
  const hook = testHook();
  const times = ["2026-06-05T10:00:00.000Z", "2026-08-01T10:00:00.000Z"];
  for (const time of times) {
    vi.useFakeTimers({ toFake: ["Date"], now: new Date(time) });
    await postJson("/api/subscribe", { email: "Nils@bank.example" }, hook);
  }
  const consentText = siteIn("en").newsletter.consent;
  const data = { email: "Nils@bank.example", language: "en", consentText, firstConsentAt: times[0] };
  expect(hook.posted).toMatchObject(times.map((timestamp) => ({ type: "subscriber.created", timestamp, data })));
  expect(hook.posted[0].data.reference).not.toBe(hook.posted[1].data.reference);
});

test("a backlog is posted one by one over several runs, answered or not, and health fails while it is stuck", async () => {
  const hook = Object.assign(testHook(), { status: 500 });
  await postJson("/api/subscribe", { email: "nils@bank.example" }, hook);
  for (const minutes of [1, 6]) await runCron(hook.bindings, inMinutes(minutes));
  expect((await send("/api/health", hook)).json()).toMatchObject({ status: "failing", webhook: "late" });

  Object.assign(hook, { status: 204, answer: "" });
  await Promise.all(Array.from({ length: alertPolicy.messagesPerRun + 4 }, () => seed({ status: "replied" })));
  await runCron(hook.bindings, inMinutes(41));
  expect(hook.posted).toHaveLength(alertPolicy.messagesPerRun);
  await runCron(hook.bindings, inMinutes(46));
  expect(new Set(hook.posted.map(({ data }) => data.reference)).size).toBe(alertPolicy.messagesPerRun + 5);
  expect((await send("/api/health", hook)).json()).toMatchObject({ status: "ok", webhook: "ok" });
});

test("leads that a CRM keeps refusing, however urgent, hold up no other", async () => {
  const hook = testHook();
  let ordinaryTries = 0;
  fetch.mockImplementation(async (_, { body }) => {
    if (JSON.parse(body).data.topic !== "general") return new Response(null, { status: 422 });
    return new Response(null, { status: ++ordinaryTries === 1 ? 503 : 200 });
  });
  await Promise.all(Array.from({ length: alertPolicy.messagesPerRun }, () => seed({ topic: "incident-response" })));
  for (const minutes of [-20, -15]) await runCron(hook.bindings, inMinutes(minutes));
  await enquire({}, hook);
  await runCron(hook.bindings, inMinutes(5));
  expect(ordinaryTries).toBe(2);
});

test("a hook that answers 302 is asked ever more seldom, and health tells", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const hook = Object.assign(testHook(), { status: 302 });
  await enquire({}, hook);
  const hours = [];
  for (let time = Date.now(); hours.length < 10; await runCron(hook.bindings, time)) {
    const next = Date.parse((await rowsOf("outbox")).find(({ channel }) => channel === "webhook").next_try_at);
    hours.push((next - time) / 3_600_000);
    time = next;
  }
  expect(hours.slice(2)).toEqual([0.5, 2, 5, 10, 14, 20, 24, 24]);
  expect(fetch).toHaveBeenCalledTimes(11);
  expect((await send("/api/health", hook)).json()).toMatchObject({ status: "failing", webhook: "late" });
});

test("a sign-up that is removed before it is posted is never posted", async () => {
  const hook = Object.assign(testHook(), { status: 500 });
  await postJson("/api/subscribe", { email: "nils@bank.example" }, hook);
  await env.DB.exec("DELETE FROM subscribers");
  hook.status = 200;
  await runCron(hook.bindings, inMinutes(5));
  expect([hook.posted, await rowsOf("outbox")]).toEqual([[], []]);
});

test.each([
  [{ LEAD_WEBHOOK_SECRET: "" }, "BAD_SECRET"],
  [{ LEAD_WEBHOOK_SECRET: "whsec_" }, "BAD_SECRET"],
  [{ LEAD_WEBHOOK_SECRET: "a hemmelig word!" }, "BAD_SECRET"],
  [{ LEAD_WEBHOOK_URL: "crm.test/hemmelig" }, "BAD_URL"],
])("with %j the lead waits, and the log says why", async (vars, code) => {
  const [hook, logs] = [testHook(vars), recordLogs()];
  await enquire({}, hook);
  expect(logs.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ event: "webhook.failed", code }),
  );
  expect([hook.posted, logs.join().includes("hemmelig")]).toEqual([[], false]);
  const mended = testHook();
  await runCron(mended.bindings, inMinutes(5));
  expect(mended.posted).toHaveLength(1);
});
