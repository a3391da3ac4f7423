import { expect, test } from "vitest";
import { enquire, rowsOf, send } from "../../../test/worker/client";
import { testMailer } from "../../../test/worker/faults";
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
