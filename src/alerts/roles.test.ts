import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import manual from "../../docs/operations.md?raw";
import { enquire, rowsOf, runCron, send } from "../../test/worker/client";
import { isMorningMail, testMailer } from "../../test/worker/faults";
import { siteIn } from "../site/site";

const topics = { urgent: "incident-response", job: siteIn("en").jobs[0].id, ordinary: "general" };
const inMinutes = (minutes) => Date.now() + minutes * 60_000;

/** `to=a,b call=c` as settings. */
function settings(text) {
  const [MAIL_TO, MAIL_JOBS, MAIL_ON_CALL] = ["to", "jobs", "call"].map(
    (role) => new RegExp(`${role}=(\\S*)`).exec(text)?.[1].replace(/\w+/g, "$&@firm.example") ?? "",
  );
  return { MAIL_TO, MAIL_JOBS, MAIL_ON_CALL };
}

const heardBy = ({ sent }) =>
  sent
    .filter((mail) => !isMorningMail(mail))
    .map(({ to }) => to[0].toLowerCase())
    .sort()
    .join("");

test.each([
  ["ordinary", "to=a,b", "to=b,a", "ab"],
  ["ordinary", "to=a,b", "to=b", "ab"],
  ["ordinary", "to=a,b", "to=A,c", "ac"],
  ["ordinary", "to=a,b", "to=a", "a"],
  ["ordinary", "to=", "to=a,b", "ab"],
  ["ordinary", "to=a", "to=a,c", "a"],
  ["ordinary", "to=a,b", "to=a call=b", "a"],
  ["urgent", "to=a call=b", "to=a call=c", "ac"],
  ["urgent", "to=a call=c,b", "to=a call=b", "abc"],
  ["urgent", "to=a call=b", "to=a call=a", "a"],
  ["urgent", "to=a,b call=b", "to=a call=b", "ab"],
  ["urgent", "to=a,b,b call=B,c", "to=a,b call=b,c", "abc"],
  ["job", "to=a,b", "to=a,b jobs=c", "ac"],
  ["job", "to=a jobs=b", "to=a", "a"],
])(
  "an %s lead comes at %j, with b down; at %j, those who have had it once are %j",
  async (lead, before, after, expected) => {
    const mailer = testMailer(settings(before));
    mailer.refuses = (mail) => !isMorningMail(mail) && mail.to.startsWith("b");
    await enquire({ topic: topics[lead] }, mailer);
    await runCron(mailer.bindings, inMinutes(5));

    mailer.refuses = () => false;
    const bindings = { ...mailer.bindings, ...settings(after) };
    for (const minutes of [10, 15]) await runCron(bindings, inMinutes(minutes));
    expect(heardBy(mailer)).toBe(expected);
    expect((await rowsOf("outbox")).filter(({ sent_at }) => !sent_at)).toEqual([]);
    expect((await send("/api/health", { bindings })).status).toBe(200);
  },
);

test("an urgent lead waits while nobody is on call, between one holder and the next", async () => {
  const mailer = testMailer(settings("to=a call=b"));
  mailer.refuses = ({ to }) => to.startsWith("b");
  await enquire({ topic: topics.urgent }, mailer);
  await runCron({ ...mailer.bindings, ...settings("to=a") }, inMinutes(5));
  await runCron({ ...mailer.bindings, ...settings("to=a call=c") }, inMinutes(10));
  expect(heardBy(mailer)).toBe("ac");
});

test("an address gets no second copy while another is down for longer than the records are kept", async () => {
  const mailer = testMailer(settings("to=a,b"));
  mailer.refuses = (mail) => !isMorningMail(mail) && mail.to.startsWith("b");
  await enquire({}, mailer);
  for (const days of [31, 32]) await runCron(mailer.bindings, inMinutes(days * 24 * 60));
  expect(heardBy(mailer)).toBe("a");
});

test.each(["ordinary", "job"])("the manual's query mails an %s lead again", async (lead) => {
  const mailer = testMailer(settings("to=a,b"));
  const { reference } = (await enquire({ topic: topics[lead] }, mailer)).json();
  await env.DB.exec(/UPDATE outbox SET sent_at.*/.exec(manual)[0].replace("KTR-4829", reference));
  for (const minutes of [5, 10]) await runCron(mailer.bindings, inMinutes(minutes));
  expect(heardBy(mailer)).toBe("aabb");
});

test("a Worker with no mail binding stores the enquiry, and is healthy", async () => {
  const bindings = { ...settings("to=a call=b"), MAIL_RECEIPTS: "on", MAIL: undefined };
  expect((await enquire({}, { bindings })).status).toBe(201);
  await runCron(bindings, inMinutes(90));
  expect((await send("/api/health", { bindings })).json()).toMatchObject({ status: "ok", mail: "no recipient" });
});
