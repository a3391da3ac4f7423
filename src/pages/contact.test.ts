import { describe, expect, it } from "vitest";
import { enquiry, postForm, send } from "../../test/worker/client";
import { wholeSiteIn } from "../../test/worker/site";
import { toolsIn } from "../i18n/language-provider";
import { languages } from "../i18n/languages";

/** The given attribute of each element that the selector finds in the page. */
async function attributesIn(html, selector, name) {
  const found = [];
  const element = (match) => found.push(match.getAttribute(name).replaceAll("&amp;", "&"));
  await new HTMLRewriter().on(selector, { element }).transform(new Response(html)).text();
  return found;
}

/** What the form at this URL would send without the visitor touching it. */
async function presetAt(url) {
  const { text } = await send(url);
  const [[chosen], [fixed], [sourcePage]] = await Promise.all([
    attributesIn(text, "select[name=topic] option[selected]", "value"),
    attributesIn(text, "input[name=topic]", "value"),
    attributesIn(text, "input[name=sourcePage]", "value"),
  ]);
  return { topic: chosen ?? fixed, sourcePage };
}

const contactButtonsOn = async (url) =>
  (await attributesIn((await send(url)).text, "main a[class*=button]", "href")).filter((href) =>
    /[/#]contact\b/.test(href),
  );

describe.each(languages)("in %s", (language) => {
  const site = wholeSiteIn(language);
  const routesOf = (...kinds) => [...site.routes.values()].filter(({ kind }) => kinds.includes(kind));

  it("every contact button leads to the page's own form, or names the page as the source", async () => {
    const seen = [];
    for (const { path } of site.routes.values()) {
      // The list of jobs leads to each job's own form.
      if (path === "/careers") continue;
      for (const href of await contactButtonsOn(site.to(path))) {
        seen.push(href);
        const { sourcePage } = await presetAt(href === "#contact" ? site.to(path) : href.replace(/#.*/, ""));
        expect(sourcePage, href).toBe(path);
      }
    }
    expect(seen).not.toEqual([]);
  });

  it("the header's Contact leads to the page's own form, or names the page as the source", async () => {
    for (const { path } of site.routes.values()) {
      const [href] = await attributesIn((await send(site.to(path))).text, "dialog a[class*=button]", "href");
      expect((await presetAt(href === "#contact" ? site.to(path) : href)).sourcePage, href).toBe(path);
    }
  });

  it("in a preview, each form and its confirmation say that nobody is told", async () => {
    const { t } = toolsIn(language);
    // With a parameter, no page comes from the cache.
    for (const url of ["/contact?from=/", `/contact?topic=${site.jobs[0].id}`, "/news?page=1", "/contact/sent?job=x"]) {
      const says = async (IS_PREVIEW) =>
        (await send(site.to(url), { bindings: { IS_PREVIEW } })).text.includes(`>${t.contact.preview({ days: 3 })}`);
      expect([await says(true), await says(undefined)], url).toEqual([true, false]);
    }
  });

  it("each service's button on the list of services, and each case's and interview's, carries its topic", async () => {
    const presets = await Promise.all((await contactButtonsOn(site.to("/services"))).map(presetAt));
    expect(presets.map(({ topic }) => topic)).toEqual(site.services.map(({ id }) => id));
    const routes = routesOf("case", "interview");
    expect(new Set(routes.map(({ kind }) => kind)).size).toBe(2);
    for (const { path, entry, speaker = entry } of routes) {
      const [href] = await contactButtonsOn(site.to(path));
      expect(await presetAt(href)).toEqual({ topic: speaker.offerings[0] ?? "general", sourcePage: path });
    }
  });

  it("beside an urgent topic's form stand the incident line's hours, and the office's beside any other", async () => {
    const { incidentLine, support } = site.company;
    const offerings = [...site.services, ...site.solutions];
    for (const [isUrgent, hours] of [
      [true, incidentLine.hours],
      [false, support.phoneHours],
    ]) {
      const { id } = offerings.find(({ urgent }) => !!urgent === isUrgent);
      const { path } = routesOf("service", "solution").find(({ entry }) => entry.id === id);
      for (const url of [path, `/contact?topic=${id}`])
        expect((await send(site.to(url))).text.split('id="contact"')[1], url).toContain(`>${hours}</dd>`);
    }
  });

  it("the form that ends a service, solution or job has that topic", async () => {
    const routes = routesOf("service", "solution", "job").filter(({ entry }) => !entry.closed && !entry.applyUrl);
    expect(routes).not.toEqual([]);
    for (const { path, entry } of routes)
      expect(await presetAt(site.to(path))).toEqual({ topic: entry.id, sourcePage: path });
  });
});

it("a refused application for a vacancy that has gone is still an application", async () => {
  const { text } = await postForm("/api/contact", enquiry({ email: "", topic: "gone", kind: "application" }));
  expect(await attributesIn(text, "input[name=topic], input[name=kind]", "value")).toEqual(["gone", "application"]);
});
