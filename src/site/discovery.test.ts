import { expect, test } from "vitest";
import { send } from "../../test/worker/client";
import { wholeSiteIn } from "../../test/worker/site";
import { feed } from "./discovery";
import { listedRoutes } from "./navigation";
import { languagesOf } from "./publication";
import { structuredData } from "./structured-data";

const site = wholeSiteIn("en");
const typesOn = (content, route) => structuredData(content, route).map((block) => block["@type"]);

test("the home page has its own blocks and one for each service; every other page has breadcrumbs", () => {
  const [home, ...others] = site.routes.values();
  expect(typesOn(site, home)).toEqual([
    "WebPage",
    "Organization",
    "WebSite",
    ...site.services.map(() => "Service"),
    "FAQPage",
  ]);
  expect(structuredData(site, home)[2].potentialAction.target).toBe(`${site.company.origin}/search?q={term}`);
  for (const route of others) expect(typesOn(site, route)).toContain("BreadcrumbList");
});

test("testimonials are not marked up as reviews, even with evidence", () => {
  const proven = { ...site, testimonials: site.testimonials.map((entry) => ({ ...entry, evidence: true })) };
  expect(typesOn(proven, site.routes.get("/testimonials"))).toEqual(["WebPage", "BreadcrumbList"]);
});

const job = { ...site.jobs[0], evidence: true };
const posting = (fields) =>
  structuredData(site, { kind: "job", path: "/careers/x", entry: { ...job, ...fields } }).find(
    (block) => block["@type"] === "JobPosting",
  );

test("a posting has its requirements and its last day, and needs an open job with evidence", () => {
  expect(
    posting({ description: { html: "<p>Work</p>" }, requirements: ["A < B"], closes: "2026-06-05" }),
  ).toMatchObject({
    description: expect.stringMatching(/^<p>Work<\/p>.*<li>A &lt; B<\/li>/),
    validThrough: "2026-06-05T23:59:59",
  });
  expect(posting({ closesAt: 1 })).toBeUndefined();
  expect(posting({ evidence: false })).toBeUndefined();
});

const { street, city, countryCode } = site.company.address;

test.each([
  [{ location: `${city}, partly from home` }, [`${street} ${city} ${countryCode}`]],
  [{ location: "Mo i Rana" }, [`Mo i Rana ${countryCode}`]],
  [{ location: "Hybrid (Tromsø)" }, [`Tromsø ${countryCode}`]],
  [{ location: `Bodø eller ${city}` }, [`Bodø ${countryCode}`, `${street} ${city} ${countryCode}`]],
  [{ location: "Our Swedish office", city: "Luleå", countryCode: "se" }, ["Luleå SE"]],
])("a job at %j is posted there", (fields, places) => {
  const { jobLocation, jobLocationType } = posting(fields);
  const said = ({ address }) =>
    [address.streetAddress, address.addressLocality, address.addressCountry].join(" ").trim();
  expect([jobLocation.map(said), jobLocationType]).toEqual([places, undefined]);
});

test.each([
  { location: "Remote (Norway)" },
  { location: `${site.company.address.country}, hjemmekontor` },
  { location: "Anywhere", remote: true },
])("a job at %j is posted as remote", (fields) => {
  expect(posting(fields)).toMatchObject({
    jobLocationType: "TELECOMMUTE",
    applicantLocationRequirements: { name: countryCode },
  });
  expect(posting(fields).jobLocation).toBeUndefined();
});

test("the sitemap has each listed page in both languages, with alternates", async () => {
  const urls = (await send("/sitemap.xml")).text.match(/<url>.*?<\/url>/g);
  expect(urls).toHaveLength(listedRoutes(site).flatMap(({ entry }) => languagesOf(entry)).length);
  expect(urls[1]).toContain(`<loc>${site.company.origin}/no</loc><xhtml:link`);
  for (const url of urls.filter((line) => line.includes("hreflang")))
    expect(url.match(/hreflang="[^"]+/g)).toEqual(['hreflang="en', 'hreflang="nb', 'hreflang="x-default']);
  expect(urls.join()).not.toMatch(/\/search<|\/contact\/sent/);
});

test("each language's feed links its own articles", async () => {
  const links = (await send("/no/feed.xml")).text.match(/(?<=<guid>).*?(?=<\/guid>)/g) ?? [];
  expect(links).toEqual(site.articles.map(({ id }) => `${site.company.origin}/no/news/${id}`));
});

const feedWith = (changes, tag) =>
  feed(site, site.pages.news, { ...site, ...changes }).match(new RegExp(`(?<=<item>[^]*<${tag}>)[^<]*`, "g"));

test("a renamed article keeps its guid in the feed", () => {
  const articles = Array.from({ length: 3 }, (_, index) => ({ ...site.articles[0], id: `a${index}` }));
  const redirects = { "/short": "/news/a0", "/news/first": "/news/a1", "/news/second": "/news/a1" };
  const paths = (tag) => feedWith({ articles, redirects }, tag).map((url) => new URL(url).pathname);
  expect(paths("link")).toEqual(articles.map(({ id }) => `/news/${id}`));
  expect(paths("guid")).toEqual(["/news/a0", "/news/first", "/news/a2"]);
});

test("a feed reader gets all of a summary, and an advisory's facts", () => {
  const advisory = { cve: ["CVE-2026-12345"], cvssScore: 9 };
  const articles = [{ ...site.articles[0], summary: "An <iframe> & more", advisory }];
  expect(feedWith({ articles }, "description")).toEqual(["An &amp;lt;iframe&amp;gt; &amp;amp; more"]);
  expect(feedWith({ articles }, "content:encoded")[0]).toMatch(/^&lt;p&gt;.*CVE-2026-12345.*9\.0/);
});

test("security.txt expires a year after the review", async () => {
  const { text, headers } = await send("/.well-known/security.txt");
  const { reviewed, securityEmail } = site.company;
  expect(headers.get("Content-Type")).toBe("text/plain; charset=utf-8");
  expect(text).toContain(`Contact: mailto:${securityEmail}\n`);
  expect([365, 366]).toContain((Date.parse(text.match(/Expires: (.*)/)[1]) - Date.parse(reviewed)) / 86_400_000);
});
