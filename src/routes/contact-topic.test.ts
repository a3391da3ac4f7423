import { env } from "cloudflare:workers";
import { expect, onTestFinished, test, vi } from "vitest";
import { enquire, rowsOf, runCron } from "../../test/worker/client";
import { testMailer } from "../../test/worker/faults";
import { wholeSiteIn } from "../../test/worker/site";
import { pathOf } from "../site/routes";
import { outlineIn, siteIn } from "../site/site";

const staffed = () => testMailer({ MAIL_JOBS: "hr@firm.example", MAIL_ON_CALL: "night@firm.example" });
const told = ({ sent }) =>
  sent.map(({ to, subject }) => `${to.split("@")[0]} ${subject.split(/ [A-Z]{3}-/)[0]}`).sort();

test("a form that was open while its urgent service was renamed still wakes on-call", async () => {
  const mailer = staffed();
  await enquire({ topic: "emergency-help" }, mailer);
  expect(await rowsOf()).toMatchObject([{ topic: "incident-response", kind: "enquiry" }]);
  expect(told(mailer)).toEqual(["desk URGENT: Enquiry", "night URGENT: Enquiry"]);
});

test("an alert that waited while its service was renamed is still urgent", async () => {
  const mailer = staffed();
  await enquire({}, { bindings: { MAIL_TO: "" } });
  await env.DB.exec("UPDATE contact_submissions SET topic = 'emergency-help'");
  await runCron(mailer.bindings);
  expect(mailer.subjects(/^URGENT: Enquiry/)).toHaveLength(1);
});

test("an application for a vacancy that has been removed is still one, and names it outside the subject", async () => {
  const mailer = staffed();
  await enquire({ topic: "night-porter", kind: "application" }, mailer);
  expect(await rowsOf()).toMatchObject([{ topic: "general", kind: "application" }]);
  expect(told(mailer)).toEqual(["hr Application"]);
  expect(mailer.sent[0].text).toContain("> Vacancy: night-porter");
});

test("an application that comes after its job has closed keeps its topic", async () => {
  const [mailer, [job]] = [staffed(), outlineIn("en").topics.filter(({ kind }) => kind === "job")];
  const { closesAt } = job;
  onTestFinished(() => Object.assign(job, { closesAt }));
  job.closesAt = Date.now() + 1000;
  vi.useFakeTimers({ toFake: ["Date"], now: job.closesAt + 1000 });
  expect(siteIn("en").jobs.map(({ id }) => id)).not.toContain(job.id);
  await enquire({ topic: job.id }, mailer);
  expect(await rowsOf()).toMatchObject([{ topic: job.id, kind: "application" }]);
  expect(told(mailer)).toEqual(["hr Application"]);
});

const oldestArticle = pathOf("articles", wholeSiteIn("en").articles.at(-1));

test.each([
  ["/", "/"],
  ["/no/services?name=kari#top", "/services"],
  [oldestArticle, oldestArticle],
  ["//evil.example/login", null],
  ["/kari-nordmann", null],
  ["/news/kari-nordmann", null],
  ["/../redirects", null],
  ["/\\evil.example", null],
  ["https://evil.example/services", null],
  ["", null],
])("the source %j is stored as %j", async (sourcePage, stored) => {
  await enquire({ sourcePage });
  expect(await rowsOf()).toMatchObject([{ source_page: stored }]);
});

test("a source that cannot be looked up costs no enquiry", async () => {
  const ASSETS = { fetch: () => Promise.reject(new Error("down")) };
  expect((await enquire({ sourcePage: "/news/any" }, { bindings: { ASSETS } })).status).toBe(201);
});
