import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { send } from "../../test/worker/client";
import { securityHeaders, securityHeadersOf } from "../platform/security-policy";
import { siteIn } from "../site/site";

const languageOf = async (path, headers) => (await send(path, { headers })).headers.get("Content-Language");

describe("language", () => {
  test.each([
    ["nb-NO,nb;q=0.9,en;q=0.8", "nb"],
    ["nn", "nb"],
    ["NO-no", "nb"],
    ["nb_NO", "nb"],
    ["en-US,en;q=0.9,nb;q=0.8", "en"],
    ["en;q=0.2,no;q=0.7", "nb"],
    ["nb,en", "nb"],
    ["nb-NO,en", "nb"],
    ["en-GB,nb;q=0.9,en;q=0.8", "en"],
    ["en-US,nb-NO;q=0.9,nb;q=0.8,en;q=0.7", "en"],
    ["constructor,nb;q=0.1", "nb"],
    ["en,nb", "en"],
    ["de,nn;q=0.5,en;q=0.4", "nb"],
    ["nb;q=0,en;q=0.1", "en"],
    ["nb;q=0", "en"],
    ["en;q=0,*", "nb"],
    ["no;q=0,*,en;q=0.5", "en"],
    ["da,sv", "en"],
    ["nor,nob,not", "en"],
    ["*", "en"],
    ["en;q=banana,nb;q=0.5", "nb"],
    [";;;,,,=", "en"],
    ["blåbær,nb;q=0.5", "nb"],
    ["", "en"],
  ])("Accept-Language %j gives %s", async (header, expected) => {
    expect(await languageOf("/faq", { "Accept-Language": header })).toBe(expected);
  });

  test("the parameter beats the cookie, which beats the header; only en and no count", async () => {
    expect(await languageOf("/?lang=en", { Cookie: "language=no" })).toBe("en");
    expect(await languageOf("/", { Cookie: "a=b; language=en", "Accept-Language": "nb" })).toBe("en");
    expect(await languageOf("/?lang=nb", { Cookie: "language=de" })).toBe("en");
    expect(await languageOf("/?lang=de", { Cookie: "language=%", "Accept-Language": "nb" })).toBe("nb");
  });

  test("/no is Norwegian whatever is asked for", async () => {
    const { headers } = await send("/no/faq?lang=en", { headers: { Cookie: "language=en", "Accept-Language": "en" } });
    expect(headers.get("Content-Language")).toBe("nb");
    expect(headers.get("Set-Cookie")).toBeNull();
  });

  test.each([
    ["/en/about", { Cookie: "language=no" }],
    ["/EN/about.", { "Accept-Language": "nb" }],
    ["/en?lang=no", {}],
  ])("%s is English whatever is asked for", async (path, headers) => {
    const redirect = await send(path, { headers });
    expect([redirect.status, redirect.headers.get("Cache-Control")]).toEqual([301, "private, no-cache"]);
    const page = await send(redirect.headers.get("Location"), { headers });
    expect([page.headers.get("Content-Language"), page.headers.get("Set-Cookie")]).toEqual(["en", null]);
  });

  test("only a chosen link sets the cookie", async () => {
    const cookieOf = async (path, options) => (await send(path, options)).headers.get("Set-Cookie");
    expect(await cookieOf("/no/faq?lang=no")).toBe(
      "language=no; Max-Age=31536000; Path=/; HttpOnly; Secure; SameSite=Lax",
    );
    expect(await cookieOf("/faq?lang=en")).toMatch(/^language=en;/);
    expect(await cookieOf("/faq")).toBeNull();
    const known = await send("/faq?lang=en", {
      headers: { "If-None-Match": (await send("/faq")).headers.get("ETag") },
    });
    expect([known.status, known.headers.get("Set-Cookie")]).toEqual([304, expect.stringMatching(/^language=en;/)]);
    expect(await cookieOf("/no/faq", { headers: { "Accept-Language": "nb" } })).toBeNull();
    expect(await cookieOf("/faq?lang=en", { headers: { "Sec-Purpose": "prefetch" } })).toBeNull();
    expect(await cookieOf("/faq?lang=en", { method: "HEAD" })).toBeNull();
    expect(await cookieOf("/api/contact?lang=en", { method: "POST" })).toBeNull();
  });

  test("the selector keeps the query that a page reads, and no other", async () => {
    const { text } = await send("/search?q=nis2&utm_source=x");
    expect(text).toContain('href="/no/search?q=nis2&amp;lang=no"');
    expect(text).not.toContain("utm_source");
  });

  test("files do not negotiate", async () => {
    expect(await languageOf("/feed.xml?lang=no", { "Accept-Language": "nb" })).toBe("en");
    expect(await languageOf("/no/feed.xml")).toBe("nb");
  });

  test("no language header or cookie gives an error", async () => {
    const header = fc.string({
      unit: fc.constantFrom(..."enobq=;,.*-_ 019%\"'\\", "nb", "q=", "language="),
      maxLength: 60,
    });
    await fc.assert(
      fc.asyncProperty(header, header, async (accepted, cookie) => {
        const { status, headers } = await send("/subscribed", {
          headers: { "Accept-Language": accepted, Cookie: cookie },
        });
        expect(status).toBe(200);
        expect(["en", "nb"]).toContain(headers.get("Content-Language"));
      }),
    );
  });
});

describe("paths", () => {
  test.each([
    ["/services/", "/services"],
    ["/Services/Development?a=B&c", "/services/development?a=B&c"],
    ["/en", "/"],
    ["/EN/faq/", "/faq"],
    ["/nb/", "/no"],
    ["/nb/FAQ/?x=1", "/no/faq?x=1"],
    ["/no/", "/no"],
    ["//elsewhere.example/", "/elsewhere.example"],
    ["/en//elsewhere.example", "/elsewhere.example"],
    ["/\\elsewhere.example", "/elsewhere.example"],
    ["/incident.", "/incident"],
    ["/contact)?topic=development", "/contact?topic=development"],
    ["/no/Incident/).", "/no/incident"],
    ["/no.", "/no"],
    ["/faq%3E", "/faq"],
    ["/faq»%20%E2%80%8B", "/faq"],
    ["/feed.xml,", "/feed.xml"],
    ["/case-studies", "/cases"],
    ["/no/security-solutions?utm_source=x", "/no/services?utm_source=x#solutions"],
  ])("%s redirects once, to %s", async (from, to) => {
    const { status, headers } = await send(from);
    expect([status, headers.get("Location")]).toEqual([301, to]);
    expect((await send(to)).status).toBe(to === "/elsewhere.example" ? 404 : 200);
  });

  test.each([
    "/nothing",
    "/no/no",
    "/news/nothing",
    "/bl%C3%A5",
    "/%E0%A4%A",
    "/constructor",
    "/api/nothing",
    "/assets/Gone-Bx_9.js",
    "/media/Gone.svg",
    "/nothing.txt",
    `/${"A.".repeat(300)}`,
  ])("%s is not found", async (path) => {
    const { status, text } = await send(path);
    expect(status).toBe(404);
    expect(text).toContain('<meta name="robots" content="noindex">');
    expect(text).toContain('name="q"');
  });

  test.each([
    ["POST", "/", "GET, HEAD"],
    ["POST", "/no/news", "GET, HEAD"],
    ["DELETE", "/no/faq", "GET, HEAD"],
    ["PUT", "/sitemap.xml", "GET, HEAD"],
    ["GET", "/api/contact", "POST"],
    ["OPTIONS", "/api/subscribe", "POST"],
    ["POST", "/api/health", "GET, HEAD"],
  ])("%s %s is the wrong method", async (method, path, allowed) => {
    const { status, headers } = await send(path, { method });
    expect([status, headers.get("Allow")]).toEqual([405, allowed]);
  });

  test("punctuation after a link's query changes nothing", async () => {
    const { id } = siteIn("en").topics.find(({ kind }) => kind === "service");
    expect(await languageOf("/faq?lang=no).")).toBe("nb");
    expect((await send(`/contact?topic=${id}.`)).text).toContain(`<option value="${id}" selected="">`);
    expect((await send("/contact?from=/faq)")).text).toContain('name="sourcePage" value="/faq"');
    expect((await send("/contact/sent?reference=KTR-4829.")).text).toContain(">KTR-4829<");
  });

  test("a tab reopened at a form's address gets the form", async () => {
    const { status, text } = await send("/api/contact?lang=no", { headers: { Accept: "text/html,*/*" } });
    expect(status).toBe(405);
    expect(text).toContain('action="/api/contact?lang=no"');
  });
});

test("every kind of answer has the security headers", async () => {
  const requests = [
    ["/services"],
    ["/nothing"],
    ["/faq/"],
    ["/robots.txt"],
    ["/api/health"],
    ["/api/contact", { method: "POST" }],
    ["/", { method: "PUT" }],
  ];
  for (const [path, options] of requests) {
    const { headers } = await send(path, options);
    for (const [name, value] of Object.entries(securityHeaders))
      expect(headers.get(name), `${name} on ${path}`).toBe(value);
  }
  expect(securityHeaders["Content-Security-Policy"]).not.toContain("unsafe");
});

test("HSTS covers subdomains only if the company file asks for it", async () => {
  const name = "Strict-Transport-Security";
  const { headers, text } = await send("/trust");
  expect(headers.get(name)).toBe("max-age=31536000");
  expect(text).toContain(">max-age=31536000<");
  expect(securityHeadersOf({ httpsOnSubdomains: true })[name]).toBe("max-age=31536000; includeSubDomains");
});
