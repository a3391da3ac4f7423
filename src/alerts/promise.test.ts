import { env } from "cloudflare:workers";
import { drizzle } from "drizzle-orm/d1";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { enquire, enquiry, rowsOf, runCron } from "../../test/worker/client";
import {
  isMorningMail,
  lostConnection,
  recordLogs,
  testChat,
  testMailer,
  unsteadyDatabase,
} from "../../test/worker/faults";
import { newEnquiry } from "../enquiries/new-enquiry";
import { storeEnquiry } from "../enquiries/store";
import { urgentTopics } from "../enquiries/topics";
import { channelsOf } from "./all-channels";
import { mailChannels } from "./channels/mail";
import { enqueueEnquiries } from "./enqueue";
import { claim } from "./outbox";
import { alertPolicy } from "./policy";
import { handToMailboxes, rolesOf } from "./roles";

// Two hours of floods and faults, on real D1 and a simulated clock. Times are seconds from the start.
const start = Date.parse("2026-06-09T23:00:00Z");
const [length, hour, promised, cronEvery] = [7200, 3600, 360, 300];
const addresses = { mail: "desk@firm.example", "on-call": "night@firm.example" };
const channels = ["mail", "on-call", "chat"];
const [urgentTopic] = urgentTopics();
const seeds = [1, 2, 3];

const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const some = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength, size: "max" });
const post = {
  at: between(0, length),
  topic: fc.constantFrom("general", urgentTopic),
  twist: fc.constantFrom("none", "none", "refused Reply-To", "refused text", "refused name", "Worker dies"),
};
const twistedFields = {
  "refused Reply-To": { email: "refused@example.no" },
  "refused name": { firstName: "refused text" },
};
const scenarios = fc.record({
  floods: some(fc.record({ ...post, twist: fc.constant("none"), count: between(65, 80), gap: between(0, 20) }), 1, 1),
  singles: some(fc.record(post), 15, 25),
  outages: some(
    fc.record({ channel: fc.constantFrom(...channels), from: between(0, length), lasts: between(30, 1800) }),
    4,
    8,
  ),
  // Repeats over the calls to D1. Under six fail in a row, as Cloudflare's transient errors do.
  d1: some(fc.constantFrom("refused", "answer lost"), 3, 3).chain((faults) =>
    fc.shuffledSubarray([...faults, ...Array(70).fill("fine")], { minLength: 73 }),
  ),
});

/** The Worker stores the enquiry and takes its rows, and is gone before it sends. */
async function dieWhileSending(bindings, fields) {
  const db = drizzle(env.DB);
  const arriving = newEnquiry({ ...enquiry(fields), sourcePage: null, kind: "enquiry" }, "en");
  const { reference } = await storeEnquiry(db, arriving, (where) =>
    enqueueEnquiries(bindings, db, arriving.createdAt, { enquiry: arriving, where }),
  );
  await handToMailboxes(db, rolesOf(bindings), reference);
  for (const channel of [...mailChannels(bindings), ...channelsOf(bindings)])
    await claim(db, channel, new Date(), reference);
}

async function simulate({ floods, singles, outages, d1 }) {
  vi.useFakeTimers({ toFake: ["Date"] });
  recordLogs();
  const isDown = (channel, from, to = from) =>
    outages.some((outage) => outage.channel === channel && outage.from <= to && from < outage.from + outage.lasts);
  const [mailer, chat] = [testMailer({ MAIL_ON_CALL: addresses["on-call"] }), testChat()];
  mailer.refuses = (mail) =>
    !isMorningMail(mail) &&
    (isDown(mail.to === addresses.mail ? "mail" : "on-call", (Date.now() - start) / 1000) ||
      ((mail.replyTo?.startsWith("refused") || mail.text.includes("refused text")) && "E_VALIDATION_ERROR"));
  const DB = unsteadyDatabase(async (real, call) => {
    const fault = d1[call % d1.length];
    const result = fault !== "refused" && (await real());
    if (fault !== "fine") throw lostConnection();
    return result;
  });
  const bindings = { ...mailer.bindings, ...chat.bindings, DB };

  const flooded = floods.flatMap((flood) =>
    Array.from({ length: flood.count }, (_, index) => ({ ...flood, at: flood.at + index * flood.gap })),
  );
  const posts = [...flooded, ...singles].map((event, index) => ({ ...event, message: `${event.twist} ${index}` }));
  const runs = Array.from({ length: (length + hour) / cronEvery }, (_, index) => ({ at: index * cronEvery }));
  const moments = [...Map.groupBy([...posts, ...runs], ({ at }) => at)].sort(([a], [b]) => a - b);
  for (const [at, events] of moments) {
    vi.setSystemTime(start + at * 1000);
    chat.status = isDown("chat", at) ? 503 : 200;
    await Promise.all(
      events.map(async ({ message, topic, twist }) => {
        // Housekeeping is not retried, so a fault in D1 may fail it.
        if (!message) return runCron(bindings).catch((error) => expect(error.message).not.toMatch(/enqueue|deliver/));
        const fields = { message, topic, ...twistedFields[twist] };
        if (twist === "Worker dies") return dieWhileSending(bindings, fields);
        expect((await enquire(fields, { bindings })).status).toBe(201);
      }),
    );
  }
  const sent = { mail: mailer.to(addresses.mail), "on-call": mailer.to(addresses["on-call"]), chat: chat.posted };
  return { postCount: posts.length, sent, isDown };
}

test.each(seeds)("seed %i: while a channel works, it tells of every enquiry once, within six minutes", async (seed) => {
  const [scenario] = fc.sample(scenarios, { seed, numRuns: 1 });
  const { postCount, sent, isDown } = await simulate(scenario);
  const rows = await rowsOf();
  expect(rows).toHaveLength(postCount);
  expect(rows.filter((row) => !row.notified_at)).toEqual([]);

  for (const channel of channels) {
    const messages = sent[channel].map(({ subject, text, at }) => ({
      text,
      at: (at - start) / 1000,
      isDigest: (subject ?? text).includes("Summary"),
    }));
    for (const { reference, topic, created_at } of rows) {
      const telling = messages.filter(({ text }) => text.includes(reference));
      const isExpected = channel !== "on-call" || topic === urgentTopic;
      expect(telling, `${reference} on ${channel}`).toHaveLength(isExpected ? 1 : 0);
      let worksFrom = (Date.parse(created_at) - start) / 1000;
      while (isDown(channel, worksFrom, worksFrom + promised)) worksFrom++;
      if (isExpected) expect(telling[0].at - worksFrom, `${reference} on ${channel}`).toBeLessThanOrEqual(promised);
    }

    const [digests, singles] = [true, false].map((kind) => messages.filter(({ isDigest }) => isDigest === kind));
    const inHourFrom = ({ at }) => singles.filter((other) => other.at >= at && other.at < at + hour).length;
    expect(Math.max(0, ...singles.map(inHourFrom))).toBeLessThanOrEqual(alertPolicy.messagesPerHour);
    expect(new Set(digests.map(({ at }) => at)).size).toBe(digests.length);
    if (channel === "mail") expect(digests.length).toBeGreaterThan(0);
  }
});
