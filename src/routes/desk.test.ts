import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { enquire, postForm, rowsOf, runCron, seed, send } from "../../test/worker/client";
import { recordLogs, testMailer } from "../../test/worker/faults";
import { deskLink } from "../alerts/desk-link";
import { statuses } from "../db/statuses";
import { longestNote } from "../enquiries/details";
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

test("the morning mail has links too", async () => {
  const mailer = signing();
  await enquire({}, mailer);
  await runCron(mailer.bindings);
  const links = linksIn(mailer.sent.at(-1));
  expect([mailer.sent.length, links.length, (await send(links[0], mailer)).status]).toEqual([3, 1, 200]);
});

test("an application is called one, and the page has its topic, time and notes, as text", async () => {
  const [{ bindings }, [job], { desk }] = [signing(), siteIn("en").jobs, stringsIn("en")];
  const columns = { kind: "application", topic: job.id, created_at: "2026-06-05T08:00:00.000Z", note: "Rang\n<b>Won" };
  await seed({ reference: "BBB-0001", ...columns });
  const { text } = await send(await deskLink(bindings, "BBB-0001"), { bindings });
  for (const shown of [desk.kinds.application(), job.title, "2026-06-05 10:00", "Rang<", "&lt;b&gt;Won"])
    expect(text).toContain(`>${shown}`);
});

/** Opens the page, and gives a way to press its buttons, then or later. */
async function open(link, mailer) {
  const [, shown] = /name="shown" value="(.*?)"/.exec((await send(link, mailer)).text);
  return (fields) => postForm(link, { shown, ...fields }, mailer);
}

test.each([{ status: "spam" }, { status: "replied", note: "Rang" }, { save: "", note: "Rang" }])(
  "%j sent twice from one page is one change, and nothing is logged",
  async (fields) => {
    const mailer = signing();
    const press = await open((await mailedLink(mailer)).link, mailer);
    const logs = recordLogs();
    const answers = [...(await Promise.all([press(fields), press(fields)])), await press(fields)];
    expect([answers.map(({ status }) => status), logs]).toEqual([[303, 303, 303], []]);
    const [{ status, note }] = await rowsOf();
    expect([status, note?.replace(/.*: /, "")]).toEqual([fields.status ?? "new", fields.note]);
  },
);

test.each([
  [{ status: "replied" }, { status: "spam", note: "Mine" }],
  [{ status: "replied" }, { status: "replied" }],
  [{ status: "closed" }, { save: "", note: "Mine" }],
  [
    { save: "", note: "I am ringing them" },
    { status: "replied", note: "Mine" },
  ],
])("after a colleague's %j, an older page's %j changes nothing, says so and keeps the note", async (theirs, mine) => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const mailer = signing();
  const press = await open((await mailedLink(mailer)).link, mailer);
  await press(theirs);
  const rows = await rowsOf();
  vi.setSystemTime(Date.now() + 60_000);
  const { status, text } = await press(mine);
  expect([status, await rowsOf()]).toEqual([409, rows]);
  for (const shown of [
    stringsIn("en").desk.outdated(),
    `data-status="${rows[0].status}"`,
    `>${mine.note ?? ""}</textarea>`,
  ])
    expect(text).toContain(shown);
});

test("the time of the first reply stays through later changes, until the enquiry goes back to new", async () => {
  const mailer = signing();
  const { link } = await mailedLink(mailer);
  const hours = [];
  for (const [hour, status] of ["replied", "spam", "replied", "new", "replied"].entries()) {
    vi.useFakeTimers({ toFake: ["Date"], now: new Date(`2026-06-05T0${hour}:00Z`) });
    await postForm(link, { status }, mailer);
    hours.push((await rowsOf())[0].replied_at?.slice(11, 13));
  }
  expect(hours).toEqual(["00", "00", "00", undefined, "04"]);
});

test("a note is added with a status or alone, and is given back if it is too long", async () => {
  const mailer = signing();
  const { link } = await mailedLink(mailer);
  await postForm(link, { status: "replied", note: " Rang\r\ntwice\u001b " }, mailer);
  await postForm(link, { save: "", note: "Won" }, mailer);
  const refused = await postForm(link, { status: "spam", note: `<b>${"x".repeat(longestNote)}` }, mailer);
  expect([refused.status, refused.text]).toEqual([422, expect.stringContaining("&lt;b&gt;xxx")]);
  expect(await rowsOf()).toMatchObject([
    { status: "replied", note: expect.stringMatching(/^[\d: -]+ replied: Rang twice\n[\d: -]+ replied: Won$/) },
  ]);
});
