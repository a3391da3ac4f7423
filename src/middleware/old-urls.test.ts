import { expect, test } from "vitest";
import { send } from "../../test/worker/client";
import { wholeSiteIn } from "../../test/worker/site";

// The rules are in the fixture's redirects.yaml.

const [{ id: article }] = wholeSiteIn("en").articles;

test.each([
  ["/blog", "/news"],
  ["/blog/2019/05/a-post.html", "/news"],
  ["/no/blog/feed.xml?utm_source=rss", "/no/news?utm_source=rss"],
  [`/posts/${article}`, `/news/${article}`],
  [`/no/posts/${article}`, `/no/news/${article}`],
  [`/archive/2019/${article}.html`, `/no/news/${article}`],
  ["/artikler", "/news"],
  [`/artikler/${article}`, `/news/${article}`],
  ["/en-us/faq", "/faq"],
  ["/compliance/gone", "/compliance"],
  ["/?p=123", "/about"],
  ["/no?utm_source=mail&p=123", "/no/about?utm_source=mail"],
  ["/?lang=nb&p=123", "/no/about"],
  ["/index.php?id=7", "/about"],
  ["/pentest?utm_source=x&utm_medium=y", "/contact?topic=penetration-testing&utm_source=x&utm_medium=y"],
  ["/pentest?topic=other", "/contact?topic=penetration-testing"],
  ["/om-oss", "/no/about"],
  ["/no/om-oss", "/no/about"],
  ["/no/lisenser.txt", "/licences.txt"],
])("%s leads to %s", async (from, to) => {
  // The home page is then in the cache, which must not answer for `/?p=123`.
  await send("/");
  const { status, headers } = await send(from);
  expect([status, headers.get("Location")]).toEqual([301, to]);
  if (!to.endsWith(".txt")) expect((await send(to)).status).toBe(200);
});

test.each([
  ["/no/about-us-in-english", "/en/about"],
  ["/gammel(2)/s%C3%A5rbar/bl%C3%A5?a=1", "https://old.example/a/bl%C3%A5?from=varde&a=1"],
  ["/en-us/%2Felsewhere.example", "/elsewhere.example"],
])("%s is sent on to %s", async (from, to) => {
  expect((await send(from)).headers.get("Location")).toBe(to);
});

test.each(["%5Celsewhere.example", "%09/elsewhere.example", ".%2F%2Felsewhere.example"])(
  "a pattern cannot be made to lead off the site with %s",
  async (rest) => {
    const { headers } = await send(`/en-us/${rest}`);
    expect(new URL(headers.get("Location") ?? "/", "https://site.test").host).toBe("site.test");
  },
);

test("a page that exists wins over a pattern, and other values of a parameter change nothing", async () => {
  const [{ id: guide }] = wholeSiteIn("en").guides;
  const paths = [`/compliance/${guide}`, "/?p=1234", "/faq?p=123", "/index.php?id=8", "/posts/a/b"];
  expect(await Promise.all(paths.map(async (path) => (await send(path)).status))).toEqual([200, 200, 200, 404, 404]);
});
