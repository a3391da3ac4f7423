import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { enquire, enquiry, origin, postForm, postJson, rowsOf, seed, send } from "../../test/worker/client";
import { honeypotName, textRules } from "../enquiries/fields";
import { stringsIn } from "../i18n/strings";
import { largestBodyBytes } from "../middleware/body-format";
import { mostFields } from "../middleware/limit-body";
import { siteIn } from "../site/site";

const json = { "Content-Type": "application/json" };

describe("an accepted enquiry", () => {
  test("is stored with what the server sets, and unknown fields are ignored", async () => {
    const fields = {
      company: "Blåbær AS",
      phone: "+47 400 00 000",
      topic: "penetration-testing",
      language: "no",
      sourcePage: "/services",
    };
    const answer = await enquire(
      { ...fields, status: "closed", id: 99, reference: "MINE", created_at: "1999" },
      { headers: { Origin: origin } },
    );
    expect(answer.status).toBe(201);
    expect(answer.json()).toEqual({ reference: expect.stringMatching(/^[A-Z]{3}-\d{4}$/) });
    expect(await rowsOf()).toMatchObject([
      {
        reference: answer.json().reference,
        first_name: "Kari",
        last_name: "Nordmann",
        email: "kari@example.no",
        company: "Blåbær AS",
        phone: "+47 400 00 000",
        topic: "penetration-testing",
        language: "no",
        source_page: "/services",
        status: "new",
        notified_at: null,
        created_at: expect.stringMatching(/^20\d\d-\d\d-\d\dT[\d:.]+Z$/),
      },
    ]);
  });

  test("needs no optional field, and junk in the form's own fields costs nothing", async () => {
    await enquire({ company: null, phone: " ", topic: "no-such-topic", language: 7, sourcePage: "javascript:x" });
    expect(await rowsOf()).toMatchObject([
      { company: null, phone: null, topic: "general", language: "en", source_page: null },
    ]);
  });

  test("is cleaned of controls and nothing else", async () => {
    await enquire({
      firstName: " \u202eÅse\0 ",
      message: "\r\n a\r\nb\rc\td \u001b[31m\u009b<b>'; -- 👩‍💻 می‌خواهم \u2066x\u2069\n",
    });
    expect(await rowsOf()).toMatchObject([{ first_name: "Åse", message: "a\nb\nc\td [31m<b>'; -- 👩‍💻 می‌خواهم x" }]);
  });

  test("keeps a word processor's line breaks, and drops the invisible marks around a pasted address", async () => {
    await enquire({ email: "\u200ekari@example.no\u200b", message: "a\vb\fc\u0085d" });
    expect(await rowsOf()).toMatchObject([{ email: "kari@example.no", message: "a\nb\nc\nd" }]);
  });

  test("comes back from D1 as it was sent, for any valid text, as JSON or as a form", async () => {
    const text = (maxLength) =>
      fc.string({ unit: "grapheme", minLength: 1, maxLength }).map((typed) => `x${typed}\n\tx`);
    await fc.assert(
      fc.asyncProperty(text(10), text(200), fc.constantFrom(postJson, postForm), async (lastName, message, post) => {
        const answer = await post("/api/contact", enquiry({ lastName, message }));
        const reference = (answer.headers.get("Location") ?? answer.text).match(/[A-Z]{3}-\d{4}/)[0];
        expect((await rowsOf()).find((row) => row.reference === reference)).toMatchObject({
          last_name: lastName,
          message,
        });
      }),
    );
  });

  test("from a plain form leads to the confirmation, in its language, with the reference", async () => {
    const { status, headers } = await postForm("/api/contact?lang=no", enquiry());
    const [{ reference }] = await rowsOf();
    expect([status, headers.get("Location")]).toEqual([303, `/no/contact/sent?reference=${reference}`]);
    expect((await send(headers.get("Location"))).text).toContain(`>${reference}<`);
    expect((await send("/contact/sent?reference=Call+us+on+123")).text).not.toContain(">Call us");
  });

  test("keeps its attachment apart from its message, which may then be empty, and another makes it another", async () => {
    await postForm("/api/contact", enquiry({ attachment: "Web: small\r\n5 days" }));
    await enquire({ attachment: "Web: large" });
    await enquire({ attachment: "Web: large", message: " " });
    expect(await rowsOf()).toMatchObject([
      { message: "We need a test.", attachment: "Web: small\n5 days" },
      { message: "We need a test.", attachment: "Web: large" },
      { message: "", attachment: "Web: large" },
    ]);
    expect(Object.keys((await enquire({ attachment: "\u200b", message: "" })).json().errors)).toEqual(["message"]);
  });

  test("can be multipart", async () => {
    const body = new FormData();
    for (const [name, value] of Object.entries(enquiry())) body.set(name, value);
    expect((await send("/api/contact", { method: "POST", body })).status).toBe(303);
  });

  test("is one row on one UTC day, however often and however fast it is sent", async () => {
    vi.useFakeTimers({ toFake: ["Date"], now: new Date("2026-06-05T23:59:00Z") });
    const answers = await Promise.all([
      ...Array.from({ length: 10 }, () => enquire()),
      enquire({ language: "no", sourcePage: "/faq", firstName: " Kari " }),
    ]);
    expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
    expect(await rowsOf()).toHaveLength(1);

    await enquire({ topic: "development" });
    await enquire({ firstName: "Kar", lastName: "iNordmann" });
    vi.setSystemTime(new Date("2026-06-06T01:01:00Z"));
    await enquire();
    expect(await rowsOf()).toHaveLength(4);
  });

  test("gets another reference when the first is taken", async () => {
    await seed({ reference: "BBB-0000" });
    vi.spyOn(crypto, "getRandomValues").mockImplementationOnce((zeros) => zeros);
    const { reference } = (await enquire()).json();
    expect(reference).not.toBe("BBB-0000");
    expect(await rowsOf()).toHaveLength(2);
  });

  test("with the honeypot filled is kept as spam, and does not shadow the real one", async () => {
    expect((await enquire({ [honeypotName]: "on" })).status).toBe(201);
    for (const empty of ["", " ", "false", "False", "no", "NO ", "0", "off", "null", false, 0, null])
      await enquire({ [honeypotName]: empty });
    expect((await rowsOf()).map(({ status }) => status)).toEqual(["spam", "new"]);
  });

  test("shows in the inbox, newest first, until it is closed", async () => {
    for (const [index, status] of ["new", "spam", "replied", "closed"].entries())
      await seed({ status, created_at: `2026-01-0${index + 1}` });
    expect((await rowsOf("inbox")).map(({ status }) => status)).toEqual(["replied", "new"]);
  });
});

describe("validation", () => {
  test.each([
    "o'brien+x@example.com",
    "post@blåbær.no",
    "post@xn--blbr-roah.no",
    "bjørn@example.no",
    "A.B@Sub.Example.CO.UK",
    "x@a.io",
    "用户@例子.中国",
  ])("%s passes, as typed", async (email) => {
    expect((await enquire({ email: ` ${email} ` })).status).toBe(201);
    expect(await rowsOf()).toMatchObject([{ email }]);
  });

  test.each([
    ["Kari <kari@example.no>"],
    ['"Nordmann, Kari" <kari@example.no>;'],
    ["Kari Nordmann (IT) [mailto:kari@example.no]"],
    ["kari@example.no<mailto:kari@example.no>"],
    ["[kari@example.no](mailto:kari@example.no)"],
    ["kari@example.no (Kari)"],
    ["mailto:kari@example.no"],
    ["MAILTO:kari%40example.no?subject=Hei"],
    ["kari@example.no."],
    ["«kari@example.no»,"],
    ["\u00a0kari\ufe0d@exam\u00adple.no\u200b"],
    ["kari＠example．no"],
    ["o’brien@example.no", "o'brien@example.no"],
    ["post@ﬁrma\u2011nord.no", "post@firma-nord.no"],
    ["post@bla\u030abær.no", "post@blåbær.no"],
  ])("%j, as pasted, is stored clean", async (pasted, email = "kari@example.no") => {
    await enquire({ email: pasted });
    await postJson("/api/subscribe", { email: pasted });
    expect([...(await rowsOf()), ...(await rowsOf("subscribers"))]).toMatchObject([{ email }, { email }]);
  });

  test.each(["\u200b", " \u200d\ufe0f ", "\u3164", "\u2800", "\u00ad\u2060"])(
    "a name of %j is missing",
    async (text) => {
      const { problems } = stringsIn("en");
      expect((await enquire({ firstName: text, message: text })).json().errors).toEqual({
        firstName: problems.firstName(),
        message: problems.message(),
      });
    },
  );

  test("a paste of over a thousand characters is too long, whatever it holds", async () => {
    const { errors } = (await enquire({ email: `${"x".repeat(1000)} <kari@example.no>` })).json();
    expect(errors.email).toContain(String(textRules.email.limit));
  });

  test("invisible characters go from the ends of a text, but not from an emoji", async () => {
    await enquire({ firstName: "\u200b Kari\u200e", company: "\u200b", message: "Takk ❤️" });
    expect(await rowsOf()).toMatchObject([{ first_name: "Kari", company: null, message: "Takk ❤️" }]);
  });

  test.each([
    "kari",
    "kari@example",
    "kari@example,no",
    "ka,ri@example.no",
    "kari @example.no",
    "kari@example..no",
    "kari@.no",
    "kari nordmann@example.no",
    "kari@example.no, ola@example.no",
    "Kari <kari@example.no>; Ola <ola@example.no>",
    "ola@example.no <mailto:kari@example.no>",
    "mailto:",
    "<>",
    "kari@a-.no",
    "kari@-a.no",
    "a@b@c.no",
    "@example.no",
    "kari.@example.no",
    "kari@1.2.3.4",
    "a@b.no\nBcc: c@d.no",
    "a@b.no/x",
  ])("%j is refused", async (email) => {
    const answer = await enquire({ email });
    expect([answer.status, answer.json().errors]).toEqual([422, { email: stringsIn("en").problems.malformed.email() }]);
  });

  test.each(Object.entries(textRules))(
    "%s is refused, not cut, one character past its limit",
    async (name, { limit }) => {
      const ofLength = (length) =>
        ({ email: "@example.no".padStart(length, "a"), link: "https://example.no/".padEnd(length, "a") })[name] ??
        "😀".repeat(length);
      expect((await enquire({ [name]: ofLength(limit) })).status).toBe(201);
      expect(Object.keys((await enquire({ [name]: ofLength(limit + 1) })).json().errors)).toEqual([name]);
      expect(await rowsOf()).toHaveLength(1);
    },
  );

  test("a line break counts as one character", async () => {
    expect((await postForm("/api/contact", enquiry({ message: `${"a\r\n".repeat(4999)}aa` }))).status).toBe(303);
  });

  test("every problem is named at once, in the visitor's language", async () => {
    const { problems, refusals } = stringsIn("no");
    const answer = await postJson("/api/contact", {
      language: "no",
      firstName: " \u202e ",
      lastName: ["x"],
      message: null,
    });
    expect(answer.json()).toEqual({
      message: refusals[422](),
      errors: {
        firstName: problems.firstName(),
        lastName: "Etternavn må være tekst.",
        email: problems.email(),
        message: problems.message(),
      },
    });
  });
});

describe("refusals", () => {
  const body = JSON.stringify(enquiry());
  test.each([
    [400, { body: "{", headers: json }],
    [400, { body: "null", headers: json }],
    [400, { body: "[]", headers: json }],
    [400, { body: Uint8Array.from('{"a":"å"}', (letter) => letter.charCodeAt(0)), headers: json }],
    [403, { body, headers: { ...json, Origin: "https://site.test.elsewhere.example" } }],
    [403, { body, headers: { ...json, Origin: "null" } }],
    [413, { body: body.padEnd(largestBodyBytes + 1), headers: json }],
    [415, { body, headers: { "Content-Type": "text/plain" } }],
  ])("%i stores nothing, and is in the language of the form's address", async (status, request) => {
    const answer = await send("/api/contact?lang=no", { method: "POST", ...request });
    expect([answer.status, answer.json()]).toEqual([
      status,
      { message: stringsIn("no").refusals[status](), errors: {} },
    ]);
    expect(await rowsOf()).toEqual([]);
  });

  test("a body of exactly the limit, with a byte-order mark and a charset, is taken", async () => {
    const headers = { "Content-Type": "Application/JSON; charset=UTF-8" };
    expect(
      (await send("/api/contact", { method: "POST", headers, body: `\ufeff${body.padEnd(largestBodyBytes - 3)}` }))
        .status,
    ).toBe(201);
  });

  test("an oversized body of unknown length is read to its end and refused", async () => {
    let left = 200;
    const stream = new ReadableStream({
      pull: (controller) => (left-- > 0 ? controller.enqueue(new Uint8Array(16_384)) : controller.close()),
    });
    expect((await send("/api/contact", { method: "POST", headers: json, body: stream })).status).toBe(413);
    expect(left).toBeLessThan(0);
  });

  const latin1 = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
  const rest = "lastName=Berg&email=b@example.no&message=Hei";
  const urlencoded = { "Content-Type": "application/x-www-form-urlencoded" };
  test.each([
    ["percent-encoded", `firstName=Bj%F8rn&${rest}`, urlencoded],
    ["cut short", `firstName=Bj%F&${rest}`, urlencoded],
    ["raw", latin1(`firstName=Bjørn&${rest}`), urlencoded],
    [
      "multipart",
      latin1('--x\r\nContent-Disposition: form-data; name="firstName"\r\n\r\nBjørn\r\n--x--\r\n'),
      { "Content-Type": "multipart/form-data; boundary=x" },
    ],
  ])("a form in Latin-1, %s, is refused", async (_, content, headers) => {
    expect((await send("/api/contact", { method: "POST", body: content, headers })).status).toBe(400);
    expect(await rowsOf()).toEqual([]);
  });

  test("a replacement character that was really typed is taken", async () => {
    await send("/api/contact", { method: "POST", body: `firstName=%EF%BF%BD&${rest}`, headers: urlencoded });
    expect(await rowsOf()).toMatchObject([{ first_name: "\ufffd" }]);
  });

  const multipart = (fields) => {
    const form = new FormData();
    for (const [name, value] of Object.entries(fields)) form.set(name, value);
    return { body: form };
  };
  test.each([
    ["JSON", 201, (fields) => ({ body: JSON.stringify(fields), headers: json })],
    ["a form", 303, (fields) => ({ body: new URLSearchParams(fields) })],
    ["multipart", 303, multipart],
  ])("as %s, one field past the limit is refused unparsed, and text is no field", async (_, accepted, encode) => {
    const post = (count) => {
      const extra = Object.fromEntries(Array.from({ length: count - 4 }, (_, index) => [`f${index}`, ""]));
      return send("/api/contact", { method: "POST", ...encode(enquiry({ message: '&"a":'.repeat(1500), ...extra })) });
    };
    expect((await post(mostFields)).status).toBe(accepted);
    const refused = await post(mostFields + 1);
    expect([refused.status, refused.text.includes("Nordmann")]).toEqual([413, false]);
  });

  test("the rate comes before the body is judged, and the refusal is in the language that the body names", async () => {
    const bindings = { FORM_LIMITER: { limit: async () => ({ success: false }) } };
    expect((await send("/api/contact", { method: "POST", body: "{", headers: json, bindings })).status).toBe(429);
    const answer = await enquire({ language: "no" }, { bindings });
    expect(answer.json().message).toBe(stringsIn("no").refusals[429]());
  });

  test.each([
    ["2001:db8:1:2::1", "2001:DB8:1:2:ffff:0:0:9", true],
    ["2001:db8::1", "2001:db8:0:0:5::", true],
    ["2001:db8:1:2::1", "2001:db8:1:3::1", false],
    ["::ffff:192.0.2.1", "::ffff:192.0.2.2", false],
    ["192.0.2.1", "192.0.2.2", false],
  ])("%s and %s are one visitor to the limiter: %s", async (first, second, isOne) => {
    const limit = vi.fn(async () => ({ success: false }));
    for (const ip of [first, second])
      await enquire({}, { headers: { "CF-Connecting-IP": ip }, bindings: { FORM_LIMITER: { limit } } });
    expect(new Set(limit.mock.calls.map(([{ key }]) => key)).size).toBe(isOne ? 1 : 2);
  });

  test("one address gets twenty a minute", async () => {
    const headers = { "CF-Connecting-IP": "192.0.2.1" };
    // The local limiter starts afresh on the clock minute, so 41 are needed to be sure of meeting it.
    const answers = [];
    while (answers.length < 41 && answers.at(-1)?.status !== 429) answers.push(await enquire({}, { headers }));
    expect(answers.length).toBeGreaterThan(20);
    expect([answers.at(-1).status, answers.at(-1).headers.get("Retry-After")]).toEqual([429, "60"]);
    expect((await enquire()).status).toBe(201);
  });

  test("a refused plain post gets its text back as text, under the same status", async () => {
    const { status, text } = await postForm(
      "/api/contact",
      enquiry({ email: "nope", topic: "development", message: "</textarea><script>x</script>" }),
    );
    expect(status).toBe(422);
    expect(text).toContain("&lt;/textarea&gt;&lt;script&gt;x&lt;/script&gt;</textarea>");
    expect(text).not.toContain("<script>x");
    expect(text).toContain('<option value="development" selected="">');
    expect(text).toContain('href="#enquiry-email"');
  });

  test.each(["%22", '"'])("a refused post full of %s comes back under three times its size", async (quote) => {
    const content = `message=${quote.repeat((largestBodyBytes - 10) / quote.length)}`;
    const { status, text } = await send("/api/contact", { method: "POST", body: content, headers: urlencoded });
    expect(status).toBe(422);
    expect(text).toContain(`${"&quot;".repeat(10_000)}</textarea>`);
    expect(text.length).toBeLessThan(3 * largestBodyBytes);
  });

  test("a plain post over the rate gets its text back, with the phone number", async () => {
    const bindings = { FORM_LIMITER: { limit: async () => ({ success: false }) } };
    const { status, text } = await postForm("/api/contact", enquiry({ attachment: "Web: small" }), { bindings });
    expect(status).toBe(429);
    expect(text).toMatch(/<input[^>]*name="attachment"[^>]*value="Web: small"/);
    expect(text).toContain("We need a test.</textarea>");
    expect(text.match(/role="alert".*?<\/div>/s)[0]).toContain(siteIn("en").company.phone);
  });

  test("no request body gives a 500", async () => {
    const fields = fc.dictionary(
      fc.constantFrom(...Object.keys(textRules), "topic", "language", "sourcePage", honeypotName, "key", "__proto__"),
      fc.jsonValue(),
    );
    const bodies = fc.oneof(
      fc.uint8Array(),
      fc.json(),
      fields.map((value) => JSON.stringify({ ...enquiry(), ...value })),
      fc.webQueryParameters(),
    );
    const types = fc.constantFrom(
      "application/json",
      "application/x-www-form-urlencoded",
      "multipart/form-data",
      "multipart/form-data; boundary=x",
      "application/json, x",
      "",
    );
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom("contact", "subscribe", "brand-assets"),
        bodies,
        types,
        async (route, content, type) => {
          const { status } = await send(`/api/${route}`, {
            method: "POST",
            body: content,
            headers: { "Content-Type": type },
          });
          expect([201, 303, 400, 403, 415, 422]).toContain(status);
        },
      ),
      { numRuns: 300 },
    );
  });
});
