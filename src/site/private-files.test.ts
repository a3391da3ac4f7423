import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { enquire, rowsOf, send } from "../../test/worker/client";
import { wholeSiteIn } from "../../test/worker/site";

const { articles, company } = wholeSiteIn("no");

/** Requests a page, and notes the private files that the Worker reads for it. */
async function sendWatchingFiles(path) {
  const files = [];
  const fetch = (url) => {
    files.push(new URL(url).pathname);
    return env.ASSETS.fetch(url);
  };
  return { ...(await send(path, { bindings: { ASSETS: { fetch } } })), files };
}

test("a page reads one file: its own, in its own language", async () => {
  const { files, text } = await sendWatchingFiles("/no/contact?topic=general");
  expect([files, text.endsWith("</html>")]).toEqual([["/_private/no/page/contact.json"], true]);
});

test.each(["/..%2Fsearch", "/news/..%2F..%2Ffeed", "/%2e%2e%2fredirects", "/about.json", "/about%00"])(
  "%s leads to no other private file",
  async (path) => {
    const { status, files } = await sendWatchingFiles(path);
    expect([status, files]).toEqual([404, ["/_private/en/redirects.json"]]);
  },
);

test("when no static file can be read, an enquiry is stored, and a page gives the firm's number", async () => {
  const bindings = { ASSETS: { fetch: async () => new Response(null, { status: 503 }) } };
  expect([(await enquire({}, { bindings })).status, (await rowsOf()).length]).toEqual([201, 1]);
  const { status, text } = await send("/no/contact?topic=general", { bindings });
  expect([status, text]).toEqual([500, expect.stringContaining(company.phone)]);
});

test("the contact form keeps any article as its source, and no path that is not a page", async () => {
  const sourceFrom = async (from) =>
    (await send(`/contact?from=${from}`)).text.match(/name="sourcePage" value="(.*?)"/)[1];
  const oldest = `/news/${articles.at(-1).id}`;
  expect([await sourceFrom(oldest), await sourceFrom("/news/nothing")]).toEqual([oldest, "/contact"]);
});
