import { expect, test } from "vitest";
import { send } from "../../test/worker/client";
import { languagesOf } from "./publication";
import { listedRoutes, siteIn } from "./site";
import { structuredData } from "./structured-data";

const site = siteIn("en");
const typesOn = (content, route) => structuredData(content, route).map((block) => block["@type"]);

test("the home page has its own blocks and one for each service; every other page has breadcrumbs", () => {
  const [home, ...others] = site.routes.values();
  expect(typesOn(site, home)).toEqual([
    "WebPage",
    "Organization",
    "WebSite",
    "FAQPage",
    ...site.services.map(() => "Service"),
  ]);
  expect(structuredData(site, home)[2].potentialAction.target).toBe(`${site.company.origin}/search?q={term}`);
  for (const route of others) expect(typesOn(site, route)).toContain("BreadcrumbList");
});

test("a job or a quotation is offered to search engines only once it has evidence", () => {
  const markup = (evidence) => {
    const job = {
      kind: "job",
      path: "/careers/x",
      entry: { title: "Tester", description: { html: "" }, requirements: [], type: "full-time", evidence },
    };
    const quotes = { ...site, testimonials: [{ name: "A", quote: "B", rating: 5, evidence }] };
    return [
      ...typesOn(site, job),
      ...typesOn(quotes, { kind: "testimonials", path: "/testimonials", entry: site.pages.testimonials }),
    ].join();
  };
  expect(markup("")).not.toMatch(/JobPosting|Review/);
  expect(markup("Signed 2026-01-05")).toMatch(/JobPosting.*Review/);
});

test("a posting has its requirements and its last day, and goes when the job closes", () => {
  const job = {
    description: { html: "<p>Work</p>" },
    requirements: ["A < B"],
    closes: "2026-06-05",
    evidence: "Board",
  };
  const posting = (entry) =>
    structuredData(site, { kind: "job", path: "/careers/x", entry }).find((block) => block["@type"] === "JobPosting");
  expect(posting(job)).toMatchObject({
    description: expect.stringMatching(/^<p>Work<\/p>.*<li>A &lt; B<\/li>/),
    validThrough: "2026-06-05T23:59:59",
  });
  expect(posting({ ...job, closed: true })).toBeUndefined();
});

test("the sitemap has each listed page in both languages, with alternates", async () => {
  const urls = (await send("/sitemap.xml")).text.match(/<url>.*?<\/url>/g);
  expect(urls).toHaveLength(listedRoutes(site).flatMap(languagesOf).length);
  expect(urls[1]).toContain(`<loc>${site.company.origin}/no</loc><xhtml:link`);
  for (const url of urls.filter((line) => line.includes("hreflang")))
    expect(url.match(/hreflang="[^"]+/g)).toEqual(['hreflang="en', 'hreflang="nb', 'hreflang="x-default']);
  expect(urls.join()).not.toMatch(/\/search<|\/contact\/sent/);
});

test("each language's feed links its own articles", async () => {
  const links = (await send("/no/feed.xml")).text.match(/(?<=<guid>).*?(?=<\/guid>)/g) ?? [];
  expect(links).toEqual(site.articles.map(({ id }) => `${site.company.origin}/no/news/${id}`));
});

test("security.txt expires a year after the review", async () => {
  const { text, headers } = await send("/.well-known/security.txt");
  const { reviewed, securityEmail } = site.company;
  expect(headers.get("Content-Type")).toBe("text/plain; charset=utf-8");
  expect(text).toContain(`Contact: mailto:${securityEmail}\n`);
  expect([365, 366]).toContain((Date.parse(text.match(/Expires: (.*)/)[1]) - Date.parse(reviewed)) / 86_400_000);
});
