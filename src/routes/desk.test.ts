import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { enquire, postForm, rowsOf, runCron, send } from "../../test/worker/client";
import { recordLogs, testMailer } from "../../test/worker/faults";
import { statuses } from "../db/statuses";
import { longestNote } from "../enquiries/status";
import { stringsIn } from "../i18n/strings";
import { siteIn } from "../site/site";

const day = 86_400_000;
const signing = () => testMailer({ LINK_SECRET: "a long secret", MAIL_ON_CALL: "night@firm.example" });
const linksIn = ({ text }) => text.match(/https:\S+\/desk\/\S+/g) ?? [];
const statusesNow = async () => (await rowsOf()).map(({ status }) => status);

async function mailedLink(mailer, fields = {}) {
  const { reference } = (await enquire(fields, mailer)).json();
  return { reference, link: linksIn(mailer.sent.at(-1))[0] };
}

test("the link shows the reference, the status and four buttons, changes nothing, and is private", async () => {
  const mailer = signing();
  const { reference, link } = await mailedLink(mailer, { firstName: "Hemmelig", message: "Hemmelig" });
  expect(link).toContain(`${siteIn("en").company.origin}/desk/${reference}?`);

  const { status, headers, text } = await send(`${link}&status=spam`, {
    ...mailer,
    headers: { "Accept-Language": "nb" },
  });
  expect([status, headers.get("Cache-Control"), headers.get("X-Robots-Tag")]).toEqual([200, "no-store", "noindex"]);
  expect(text).toContain(`>${reference}<`);
  expect(text).toContain(`data-status="new">${stringsIn("no").desk.statuses.new()}<`);
  expect(text.match(/(?<=name="status" value=")\w+/g).sort()).toEqual(statuses.toSorted());
  expect(text).not.toMatch(/hemmelig|kari@|<a |<script/i);
  expect(await statusesNow()).toEqual(["new"]);
});

test("each button sets its status on that enquiry alone, and leads back to the page", async () => {
  const mailer = signing();
  const { link } = await mailedLink(mailer);
  await enquire({ message: "Another" }, mailer);
  for (const status of statuses.toReversed()) {
    const { headers } = await postForm(link, { status }, mailer);
    expect(await statusesNow()).toEqual([status, "new"]);
    expect((await send(headers.get("Location"), mailer)).text).toContain(`data-status="${status}"`);
  }
  for (const fields of [{ status: "deleted" }, {}]) expect((await postForm(link, fields, mailer)).status).toBe(422);
  expect(await statusesNow()).toEqual(["new", "new"]);
});

test("a link that was changed, or signed with another secret or none, does nothing", async () => {
  const mailer = signing();
  const [first, second] = [await mailedLink(mailer), await mailedLink(mailer, { message: "Another" })];
  const tries = [
    [first.link.replace(first.reference, second.reference)],
    [first.link.replace(first.reference, "BBB-0000")],
    [first.link.replace("token=", "token=9")],
    [first.link.slice(0, -1)],
    [first.link.split("?")[0]],
    [first.link, "another secret"],
    [first.link, ""],
  ];
  for (const [link, LINK_SECRET = mailer.bindings.LINK_SECRET] of tries) {
    const bindings = { LINK_SECRET };
    for (const answer of [await send(link, { bindings }), await postForm(link, { status: "spam" }, { bindings })])
      expect([answer.status, answer.headers.get("Cache-Control")], link).toEqual([403, "no-store"]);
  }
  expect(await statusesNow()).toEqual(["new", "new"]);
});

test("a link lasts 30 days, and says when it has expired or its enquiry is gone", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const [mailer, sentAt, { desk }] = [signing(), Date.now(), stringsIn("en")];
  const { link } = await mailedLink(mailer);
  vi.setSystemTime(sentAt + 30 * day + 1000);
  expect(await postForm(link, { status: "spam" }, mailer)).toMatchObject({
    status: 403,
    text: expect.stringContaining(desk.expired.title()),
  });
  vi.setSystemTime(sentAt + 30 * day - 1000);
  expect((await send(link, mailer)).text).toContain('data-status="new"');

  await env.DB.exec("DELETE FROM contact_submissions");
  expect(await send(link, mailer)).toMatchObject({ status: 404, text: expect.stringContaining(desk.deleted.title()) });
});

test.each([".", ">", ").", "%3E", "%E2%80%9D,"])("a link followed by %j works", async (tail) => {
  const mailer = signing();
  const { link } = await mailedLink(mailer);
  const { headers } = await postForm(link + tail, { status: "closed" }, mailer);
  expect((await send(headers.get("Location"), mailer)).text).toContain('data-status="closed"');
});

test("no mail that a reply sends on to the visitor has a link, and without the secret no mail has", async () => {
  const mailer = signing();
  await enquire({}, mailer);
  expect(mailer.sent.map((mail) => [mail.replyTo, linksIn(mail).length])).toEqual([
    ["kari@example.no", 0],
    [undefined, 1],
  ]);
  const plain = testMailer();
  await enquire({ message: "Another" }, plain);
  expect(plain.sent.map(linksIn)).toEqual([[]]);
});

test("a digest, the reminder and the weekly list have links too", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2026-06-09T12:00Z") });
  const mailer = signing();
  mailer.refuses = ({ subject }) => subject.startsWith("Enquiry") && "E_VALIDATION_ERROR";
  await enquire({}, mailer);
  await runCron(mailer.bindings, Date.now() + day);
  expect(mailer.sent.map((mail) => [mail.replyTo, linksIn(mail).length])).toEqual(Array(3).fill([undefined, 1]));
  for (const link of mailer.sent.flatMap(linksIn)) expect((await send(link, mailer)).status).toBe(200);
});

test.each(["spam", "replied"])(
  "Undo takes %s back, with no time of reply left, and nothing is logged",
  async (status) => {
    const mailer = signing();
    const { link } = await mailedLink(mailer);
    const logs = recordLogs();
    const tap = async () => (await postForm(link, { status, shown: "new" }, mailer)).headers.get("Location");
    const marked = await tap();
    expect(await tap()).toBe(marked);
    const [, undo] = /name="undo" value="(\w+)"/.exec((await send(marked, mailer)).text);
    const undone = (await postForm(marked, { undo }, mailer)).headers.get("Location");
    expect((await send(undone, mailer)).text).not.toContain('name="undo"');
    expect([await rowsOf(), logs]).toMatchObject([[{ status: "new", replied_at: null }], []]);
  },
);

test("the time of the first reply stays, through later changes and their Undo", async () => {
  const mailer = signing();
  const { link } = await mailedLink(mailer);
  const changes = [
    { status: "replied" },
    { status: "spam" },
    { undo: "replied" },
    { status: "new" },
    { status: "replied" },
    { undo: "new" },
  ];
  for (const [hour, fields] of changes.entries()) {
    vi.useFakeTimers({ toFake: ["Date"], now: new Date(`2026-06-05T0${hour}:00Z`) });
    await postForm(link, fields, mailer);
  }
  expect(await rowsOf()).toMatchObject([{ replied_at: "2026-06-05T00:00:00.000Z" }]);
});

test("a note is added with a status or alone, is never shown, and is given back if it is too long", async () => {
  const mailer = signing();
  const { link } = await mailedLink(mailer);
  await postForm(link, { status: "replied", note: " Rang\r\nhemmelig\u001b " }, mailer);
  const { headers } = await postForm(link, { save: "", note: "Won" }, mailer);
  const { text } = await send(headers.get("Location"), mailer);
  expect(text).toContain(stringsIn("en").desk.noteSaved());
  expect(text).not.toContain("hemmelig");

  const refused = await postForm(link, { status: "spam", note: `<b>${"x".repeat(longestNote)}` }, mailer);
  expect([refused.status, refused.text]).toEqual([422, expect.stringContaining("&lt;b&gt;xxx")]);
  expect(await rowsOf()).toMatchObject([
    { status: "replied", note: expect.stringMatching(/^[\d: -]+ replied: Rang hemmelig\n[\d: -]+ replied: Won$/) },
  ]);
});
