import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { postForm, postJson, rowsOf, send } from "../../test/worker/client";
import { deadDatabase } from "../../test/worker/faults";
import { honeypotName } from "../enquiries/fields";
import { stringsIn } from "../i18n/strings";
import { pageFileName, privatePath } from "../site/private-files";
import { siteIn } from "../site/site";

const subscribe = (fields, options) => postJson("/api/subscribe", fields, options);

test("an address is stored once, with its first consent and its latest sign-up, and a known one gets the same answer", async () => {
  const first = await subscribe({ email: "Post@Blåbær.no", language: "no" });
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2099-01-01") });
  const again = await subscribe({ email: "post@xn--blbr-roah.no", language: "no" });
  expect([first.status, again.status, again.text]).toEqual([201, 201, first.text]);
  expect(await rowsOf("subscribers")).toMatchObject([
    {
      email: "Post@Blåbær.no",
      language: "no",
      consent_text: siteIn("no").newsletter.consent,
      created_at: expect.stringMatching(/^20[^9].*Z$/),
      renewed_at: "2099-01-01T00:00:00.000Z",
      renewed_consent_text: siteIn("no").newsletter.consent,
    },
  ]);
});

test("a plain post is confirmed on a page, or gets its text back", async () => {
  expect((await postForm("/api/subscribe?lang=no", { email: "a@example.no" })).headers.get("Location")).toBe(
    "/no/subscribed",
  );
  const refused = await postForm("/api/subscribe", { email: "a@example" });
  expect(refused.status).toBe(422);
  expect(refused.text).toContain('value="a@example"');
});

test.each(["en", "no"])(
  "in %s, the form posts to its own page, so a refusal leaves the reader there",
  async (language) => {
    const page = siteIn(language).to("/news");
    expect((await send(page)).text).toContain(`action="${page}"`);
    const refused = await postForm(page, { email: "a@example", language });
    expect(refused.status).toBe(422);
    expect(refused.text).toContain('value="a@example"');
    expect(refused.text).toContain(stringsIn(language).problems.malformed.email());
    const accepted = await postForm(page, { email: "a@example.no", language });
    expect(accepted.headers.get("Location")).toBe(siteIn(language).to("/subscribed"));
    expect(await rowsOf("subscribers")).toMatchObject([{ email: "a@example.no", language }]);
  },
);

test("it has the contact route's guards", async () => {
  const email = "a@example.no";
  expect((await subscribe({ email }, { headers: { Origin: "https://elsewhere.example" } })).status).toBe(403);
  expect((await subscribe({ email, pad: "x".repeat(300_000) })).status).toBe(413);
  expect(
    (await subscribe({ email }, { bindings: { FORM_LIMITER: { limit: async () => ({ success: false }) } } })).status,
  ).toBe(429);
  expect((await subscribe({ email }, { bindings: { DB: deadDatabase } })).status).toBe(503);
  expect((await subscribe({ email, [honeypotName]: "on" })).status).toBe(201);
  expect(await rowsOf("subscribers")).toEqual([]);
});

/** The site's files, with each page's sections followed by those of another page. */
const withSectionsOf = (path) => ({
  async fetch(url) {
    const [file, other] = await Promise.all(
      [url, `http://localhost${privatePath("en", pageFileName(path))}`].map(async (name) =>
        (await env.ASSETS.fetch(name)).json(),
      ),
    );
    file.route.entry.sections.push(...other.route.entry.sections);
    return Response.json(file);
  },
});

test.each([
  ["/news", "/contact"],
  ["/api/contact", "/news"],
])("a refused post to %s comes back in its own form only, beside that of %s", async (path, other) => {
  const { status, text } = await postForm(
    path,
    { email: "a@example" },
    { bindings: { ASSETS: withSectionsOf(other) } },
  );
  const forms = text.match(/<form.*?<\/form>/gs);
  expect([status, forms.map((form) => form.includes('value="a@example"'))]).toEqual([422, [true, false]]);
});
