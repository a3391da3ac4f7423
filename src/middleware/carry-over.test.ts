import { expect, test } from "vitest";
import { enquire, enquiry, origin, postForm, rowsOf, send } from "../../test/worker/client";

const from = (path) => ({ headers: { Referer: origin + path, Accept: "text/html" } });
const landing = "/?utm_source=linkedin&utm_medium=social&utm_campaign=nis2";

test.each([
  [landing, "linkedin / nis2"],
  ["/?utm_source=mail&amp;utm_campaign=june", "mail / june"],
  ["/?utm_source=+&utm_campaign=", null],
  ["/contact?campaign=linkedin+%2F+nis2", "linkedin / nis2"],
  [`/?utm_source=mail&pad=${"x".repeat(1000)}`, null],
  [".elsewhere.example/?utm_source=linkedin", null],
])("an enquiry from %s has the campaign %j", async (page, campaign) => {
  await enquire({}, from(page));
  expect(await rowsOf()).toMatchObject([{ campaign }]);
});

test("a program names the campaign in a field, and junk there costs nothing", async () => {
  await enquire({ campaign: "trade\nfair" }, from(landing));
  await enquire({ campaign: ["x"], message: "Another" });
  expect(await rowsOf()).toMatchObject([{ campaign: "trade fair" }, { campaign: null }]);
});

test("a refused plain post keeps its campaign in the form", async () => {
  const { text } = await postForm("/api/contact", enquiry({ email: "" }), from(landing));
  expect(text).toContain('name="campaign" value="linkedin / nis2"');
});

test("the next page gets the campaign in its URL, once, and is the cached page", async () => {
  const cached = (await send("/faq")).text;
  const redirect = await send("/faq", from(landing));
  expect([redirect.status, redirect.headers.get("Location")]).toEqual([
    302,
    `${origin}/faq?campaign=linkedin+%2F+nis2`,
  ]);
  const { status, headers, text } = await send(redirect.headers.get("Location"), from(landing));
  expect([status, headers.has("ETag"), headers.has("Set-Cookie"), text]).toEqual([200, true, false, cached]);
});

test.each([
  ["a page with a campaign of its own", "/faq?utm_source=mail", from(landing)],
  ["a script's request", "/faq", { headers: { Referer: origin + landing } }],
  ["a page after one with no campaign", "/faq", from("/search?q=utm_source")],
  ["the form, after a page that names a service", "/contact", from("/case-studies/any?service=a")],
])("%s is not redirected", async (_, path, options) => {
  expect((await send(path, options)).status).toBe(200);
});
