import { describe, expect, test } from "vitest";
import { enquire, enquiry, postForm, rowsOf, send } from "../../test/worker/client";
import { wholeSiteIn } from "../../test/worker/site";
import { languages } from "../i18n/languages";
import { stringsIn } from "../i18n/strings";
import { pathOf } from "../site/routes";

const asText = (html) => html.replaceAll("&#x27;", "'").replaceAll("&quot;", '"').replaceAll("&amp;", "&");

describe.each(languages)("in %s, without JavaScript", (language) => {
  const site = wholeSiteIn(language);
  const job = site.jobs.find(({ applyUrl }) => !applyUrl);
  const apply = (changes) => postForm("/api/contact", enquiry({ topic: job.id, language, ...changes }));

  test("the form has a link and no list of topics, on the job's page and after a refusal", async () => {
    const refused = await apply({ link: "C:\\cv.pdf" });
    for (const { text } of [await send(site.to(pathOf("jobs", job))), refused]) {
      expect(text).not.toContain("<select");
      expect(text).toContain(`name="topic" value="${job.id}"`);
      expect(text).toContain('name="link"');
      expect(asText(/<h1.*?<\/h1>/s.exec(text)[0]).replace(/\u00ad|<[^>]*>/g, "")).toBe(job.title);
    }
    expect(refused.text).toContain('value="C:\\cv.pdf"');
    expect((await send(site.to("/contact"))).text).not.toContain('name="link"');
  });

  test("the receipt names the job, and says what happens next", async () => {
    const receipt = asText((await send((await apply()).headers.get("Location"))).text);
    const [row] = await rowsOf();
    expect(row).toMatchObject({ topic: job.id, link: null });
    expect(receipt).toContain(`>${row.reference}<`);
    expect(receipt).toContain(stringsIn(language).application.thanks({ job: job.title }));
    expect(receipt).toContain(site.pages.careers.sections.find(({ id }) => id === "hiring").items[0].text);
  });
});

test.each([
  ["https://example.no/cv?id=1&v=2#top", "https://example.no/cv?id=1&v=2#top"],
  ["linkedin.com/in/kari-nordmann", "https://linkedin.com/in/kari-nordmann"],
  ["www.blåbær.no.", "https://www.blåbær.no"],
  ["example.no/@kari/cv.pdf", "https://example.no/@kari/cv.pdf"],
  ["https://example.no/CV Kari Nordmann.pdf", "https://example.no/CV%20Kari%20Nordmann.pdf"],
  ["example.no/Shared Documents/CV v1.2.docx?web=1", "https://example.no/Shared%20Documents/CV%20v1.2.docx?web=1"],
  [" <https://example.no/cv>\u200b", "https://example.no/cv"],
])("the link %j is stored as %s", async (pasted, link) => {
  await enquire({ link: pasted });
  expect(await rowsOf()).toMatchObject([{ link }]);
});

test.each([
  "CV Kari.pdf",
  "cv.docx",
  "cv.png",
  "cv.avif",
  "cv.docm",
  "Kari.Nordmann.JPEG",
  "https://cv.zip",
  "example.no/cv see page 2",
  "example.no/a.pdf example.no/b.pdf",
  "example.no/a.pdf https://example.no/b.pdf",
  "file:///Users/kari/cv.pdf",
  "javascript:alert(1)",
  "kari.nordmann@example.no",
  "https://example.no@elsewhere.example/",
  "example.no/a example.no/b",
  "https://",
])("the link %j is refused", async (link) => {
  expect((await enquire({ link })).json().errors).toEqual({ link: stringsIn("en").problems.malformed.link() });
});
