import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseDocument } from "yaml";
import { redirectKey } from "../../src/site/redirects";
import { routesOf } from "../../src/site/routes";
import { articleFile, jobFile, markdownFile, scratchContent } from "../../test/tools/scratch-content";
import { inSite } from "../paths";
import { launchProblems } from "../release/launch-problems";
import { compileContent } from "./compile";
import { describeProblem } from "./problems";

const compile = (files) => compileContent({ root: scratchContent(files), drafts: "check" });
const pathsOf = (content) => routesOf(content).map(({ path }) => path);
const read = (file) => readFileSync(inSite("src/content", file), "utf8");
const without = (folder) =>
  Object.fromEntries(readdirSync(inSite("src/content", folder)).map((name) => [`${folder}/${name}`, null]));

function edited(file, edit) {
  const document = parseDocument(read(file));
  edit(document);
  return { [file]: String(document) };
}

test("a deleted page takes its menu items, teasers and buttons with it, and each is listed", async () => {
  const { en, warnings } = await compile({ "pages/supplier-facts.yaml": null, "pages/brand-assets.yaml": null });
  expect(JSON.stringify(en)).not.toMatch(/\/supplier-facts|\/brand-assets/);
  expect(warnings.map(describeProblem)).toContainEqual(
    expect.stringMatching(
      /^src\/content\/navigation.yaml:\d+: warning: legal.2.href: links to \/brand-assets, which is no page/,
    ),
  );
});

test("a section goes with its last link, but a link in a sentence stops the build", async () => {
  const pageLinkingTo = (...hrefs) =>
    markdownFile({
      translated: false,
      sections: [{ type: "list", title: "More", items: hrefs.map((href) => ({ href, text: "A" })) }],
    });
  const { en } = await compile({
    "pages/one.en.md": pageLinkingTo("/gone", "/faq"),
    "pages/none.en.md": pageLinkingTo("/gone"),
  });
  expect(en.pages.one.sections.at(-1).items).toMatchObject([{ href: "/faq", text: "A" }]);
  expect(en.pages.none.sections.map(({ type }) => type)).toEqual(["hero", "text"]);
  await expect(compile({ "pages/new.en.md": markdownFile({ translated: false }, "[a](/gone)") })).rejects.toThrow(
    "pages/new.en.md:8: body: links to /gone",
  );
});

test.each([
  ["pages/home.yaml", { "pages/home.yaml": null }],
  ["pages/contact.yaml", { "pages/contact.yaml": null }],
  ["pages/contact-sent.yaml", { "pages/contact-sent.yaml": null }],
  ["company.yaml", { "company.yaml": null }],
  ["documents/privacy-policy.en.md", without("documents")],
  ["services", without("services")],
])("%s is required", async (name, files) => {
  await expect(compile(files)).rejects.toThrow(new RegExp(`src/content/${name}: (is missing|needs one)`));
});

test("a solution can become a service under another name, and stays urgent", async () => {
  const { en } = await compile({
    "services/help.yaml": read("solutions/incident-response.yaml").replace(/^redirectFrom:.*/m, ""),
  });
  expect(en.services.filter(({ urgent }) => urgent).map(({ id }) => id)).toEqual(["help"]);
});

test("a pair of Markdown files is a page, and can go in a menu", async () => {
  const { no } = await compile({
    "pages/method.en.md": markdownFile({}, "Text first.\n\n## Then a heading"),
    "pages/method.no.md": markdownFile({ title: "Metode" }, "Tekst først."),
    "navigation.yaml": "header:\n  - href: /Method/",
  });
  expect(routesOf(no).find(({ path }) => path === "/method")).toMatchObject({
    entry: {
      sections: [
        { type: "hero", title: "Metode" },
        { type: "text", body: { html: "<p>Tekst først.</p>" } },
      ],
    },
  });
  expect(no.navigation.header).toEqual([{ href: "/method" }]);
});

test("a text that holds the incident line's number is named when the line goes", async () => {
  const files = {
    ...edited("company.yaml", (company) => company.delete("incidentLine")),
    "articles/call.en.md": articleFile({}, "Call {incidentPhone}."),
  };
  await expect(compile(files)).rejects.toThrow("call.en.md:10: body: holds {incidentPhone}");
});

test.each(["+1 202-555-0143", "+44 (0)20 7946 0000", "+47 68.05.00.00", "+4768050000", "(+47) 68\u00a005 00 00"])(
  "the company file takes the number %s, a name with any letters, and no social links",
  async (phone) => {
    const company = read("company.yaml")
      .replace(/^name: .*/m, "name: Łukasz & Weiß")
      .replace(/^phone: .*/m, `phone: ${phone}`)
      .replace(/^social:\n( .*\n)+/m, "social:\n");
    const { en } = await compile({ "company.yaml": company });
    expect(en.company).toEqual(expect.objectContaining({ phone, social: {} }));
    expect(pathsOf(en)).toContain("/about-lukasz-and-weiss");
  },
);

test("a firm whose name has no Latin letter gets /about-us", async () => {
  const { en } = await compile({ "company.yaml": read("company.yaml").replace(/^name: .*/m, "name: 安全") });
  expect(pathsOf(en)).toContain("/about-us");
});

test("an earlier site's paths lead on, however a link spells them", async () => {
  const { en } = await compile({
    "redirects.yaml": "/Nyheter/Sårbarhet/: /news\n/om-oss.html: /about\n/shop: https://shop.example/a",
    "articles/tls.en.md": articleFile({ redirectFrom: ["/news/tls-1.3-guide", "/no/nyheter/bl%C3%A5"] }),
  });
  const asked = [
    "/nyheter/s%C3%A5rbarhet",
    "/no/nyheter/S%C3%85RBARHET",
    "/nyheter/sa%CC%8Arbarhet",
    "/om-oss.html",
    "/shop",
    "/news/tls-1.3-guide",
    "/nyheter/blå",
  ];
  expect(asked.map((path) => en.redirects[redirectKey(path)])).toEqual([
    "/news",
    "/news",
    "/news",
    "/about",
    "https://shop.example/a",
    "/news/tls",
    "/news/tls",
  ]);
  await expect(compile({ "redirects.yaml": "/a: /news\n/b: /gone\n/faq: /news" })).rejects.toThrow(
    /:2: .*no page.*\n.*:3: .*still uses \/faq/,
  );
});

test("what is private reaches neither the site nor the search, and only words are searched", async () => {
  const { en, passages } = await compile({
    "people/lise.yaml":
      "name: Lise\nrole: { en: Tester, no: Tester }\nurl: https://a.example\nevidence: The red binder",
    "pages/staff.en.md": markdownFile({
      translated: false,
      sections: [{ type: "team", title: "Us", people: ["lise"] }],
    }),
  });
  expect(en.people.find(({ id }) => id === "lise").evidence).toBe(true);
  expect(passages.en.get("/staff").slice(-2)).toEqual(["Lise", "Tester"]);
  expect(JSON.stringify([en, [...passages.en]])).not.toContain("red binder");
});

test("a vacancy that takes applications needs the privacy policy's section on them", async () => {
  const files = Object.fromEntries(
    ["en", "no"]
      .map((code) => `documents/privacy-policy.${code}.md`)
      .map((name) => [name, read(name).replaceAll("#applications", "#jobs")]),
  );
  const { warnings, sources } = await compile({
    ...files,
    "jobs/elsewhere.en.md": jobFile({ applyUrl: "https://jobs.example" }),
  });
  const named = (problems) =>
    problems.flatMap(({ file, message }) => (message.includes("{#applications}") ? file : []));
  expect(named(warnings)).toEqual(
    ["compliance-adviser", "penetration-tester"].map((id) => `src/content/jobs/${id}.en.md`),
  );
  expect(named(launchProblems(sources, {}))).toEqual(named(warnings));
});

test("the newsletter's box is shown only while the content names its provider", async () => {
  const typesOn = ({ en }) => en.pages.news.sections.map(({ type }) => type);
  expect(typesOn(await compile())).toContain("newsletter");
  const unnamed = edited("pages/news.yaml", (news) => news.deleteIn(["newsletter", "provider"]));
  expect(typesOn(await compile(unnamed))).not.toContain("newsletter");
});
