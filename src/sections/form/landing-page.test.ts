import { expect, test } from "vitest";
import { enquire, postForm, rowsOf, send } from "../../../test/worker/client";
import { testChat, testMailer } from "../../../test/worker/faults";
import { wholeSiteIn } from "../../../test/worker/site";
import { stringsIn } from "../../i18n/strings";

// The fixture's pages/webinar.yaml.
const { title, sections } = wholeSiteIn("no").pages.webinar;

test("its form has its own button, names the page as its topic, and offers no other", async () => {
  const [form] = /<form.*<\/form>/s.exec((await send("/no/webinar")).text);
  expect(form).toContain(sections.at(-1).button);
  expect(form).toMatch(/<input type="hidden" name="topic" value="webinar"/);
  expect(form).not.toContain("<select");
  expect(form).not.toMatch(/<textarea[^>]* required/);
});

test("a sign-up needs no message, and has the page as its topic in the row and the mail", async () => {
  const mailer = testMailer();
  expect((await enquire({ topic: "webinar", message: "" }, mailer)).status).toBe(201);
  expect(await rowsOf()).toMatchObject([{ topic: "webinar", kind: "enquiry", message: "" }]);
  expect(mailer.sent.map(({ subject }) => subject)).toEqual([
    expect.stringContaining(wholeSiteIn("en").pages.webinar.title),
  ]);
});

test("without JavaScript, a refused sign-up comes back as one, and is then taken", async () => {
  const fields = { firstName: "Kari", email: "kari@example.no", topic: "webinar", sourcePage: "/webinar", message: "" };
  const { status, text } = await postForm("/api/contact", fields);
  expect(status).toBe(422);
  expect(text).toMatch(/<input type="hidden" name="topic" value="webinar"/);
  expect(text).not.toMatch(/<textarea[^>]* required/);
  expect((await postForm("/api/contact", { ...fields, lastName: "Nordmann" })).status).toBe(303);
  expect(await rowsOf()).toMatchObject([{ topic: "webinar", source_page: "/webinar" }]);
});

test("its enquiries have the page as their topic in the webhook and the report", async () => {
  const hook = testChat({
    ALERT_WEBHOOK_URL: "",
    LEAD_WEBHOOK_URL: "https://crm.test",
    LEAD_WEBHOOK_SECRET: `whsec_${btoa("k".repeat(24))}`,
  });
  await enquire({ topic: "webinar", message: "" }, hook);
  expect(hook.posted).toMatchObject([{ data: { topic: "webinar" } }]);
  expect(await rowsOf("monthly_report")).toContainEqual(expect.objectContaining({ section: "topic", name: "webinar" }));
});

test("any other topic still needs its message", async () => {
  const refusal = await enquire({ topic: "penetration-testing", message: "" });
  expect([refusal.status, refusal.text]).toEqual([422, expect.stringContaining(stringsIn("en").problems.message())]);
});

test("unlisted, it is in no list of topics, menu, sitemap, search or search engine", async () => {
  expect((await send("/no/webinar")).text).toContain('content="noindex"');
  for (const url of ["/no", "/no/contact", "/no/services", "/sitemap.xml"])
    expect((await send(url)).text, url).not.toMatch(/[/"]webinar/);
  expect((await send(`/no/search?q=${encodeURIComponent(title)}`)).text).not.toContain('href="/no/webinar"');
});
