import type { Fields, OldPage } from "./old-page";

// The order in which 3.0 showed the fields of a service, a case study, a guide and a page of the owner's own.

export const buttonTo = (href: string, label?: unknown, style?: string): Fields => ({ label, href, style });

export function addCallToAction(page: OldPage, title: string, label = "talk", second?: Fields): void {
  const { href } = page.open("next");
  const other = second ?? (href ? { href } : buttonTo("/services", page.word("ourServices")));
  const buttons = [buttonTo("/contact", page.word(label)), other];
  page.add("action", { title: page.word(title), lead: page.word("describeIt"), buttons });
}

export function addFigures(page: OldPage, tone?: string): void {
  const showsCompanys = page.take("showsFigures") !== undefined || page.has("showsFigures");
  const items = page.take("figures");
  if (showsCompanys || page.has("figures"))
    page.add("figures", { eyebrow: page.word("figures"), items: showsCompanys ? undefined : items, tone });
}

export function addTable(page: OldPage, { table, ...fields }: Fields): void {
  const { columns, rows } = page.fieldsOf(table);
  page.add("table", { columns, rows: page.each(rows, (_, cells) => ({ cells })) }, fields);
}

function addExhibit(page: OldPage): void {
  const { kind, href, zones, stages, bars, ...fields } = page.open("exhibit", { asideLabel: "labelTitle" });
  const style = kind && String(kind);
  const items = page.each(zones ?? stages ?? bars, (item) => item, { gate: "label", aside: "label", value: "label" });
  if (style === "table") addTable(page, fields);
  else if (style === "page")
    page.add("table", fields, { from: href, buttons: [buttonTo(String(href), page.word("estimate"))] });
  else if (style) page.add("diagram", { style }, fields, { items });
}

function addOfferingHero(page: OldPage): void {
  const { evidence, ...terms } = page.open("terms");
  const facts = ["duration", "start", "price"].flatMap((term) =>
    terms[term] ? { label: page.word(term), value: terms[term] } : [],
  );
  // The page has a form of its own, so a link to the home page's form led there.
  const links = page.each(page.take("links"), ({ label, href }) =>
    buttonTo(String(href).replace(/^\/#contact$/, "#contact"), label),
  );
  page.add("hero", {
    showsIncidentLine: page.take("showsIncidentLine"),
    buttons: [buttonTo("#contact", page.word("discuss")), ...links],
    ...(facts.length > 0 && { facts, isClaim: "true", evidence }),
  });
}

export function offering(page: OldPage, { isService }: { isService: boolean }): void {
  const boxOf = (name: string, mark?: string): Fields | undefined =>
    page.has(name) ? { title: page.word(name), items: page.take(name), mark } : undefined;
  const capabilities = (page.copy("capabilities") as { items?: Fields[] } | undefined)?.items;
  if (isService)
    page.set(
      "covers",
      capabilities?.map(({ title }) => title),
    );

  addOfferingHero(page);
  page.add("text", page.open("intro"), { box: boxOf("audience") });
  addExhibit(page);
  page.move("capabilities", "points", { style: "checklist", layout: "beside" });
  page.move("shortlist", "questions", { style: "open", isClaim: "true" });
  page.move("packages", "points", { style: "tiles" });
  page.move("components", "points", { style: "numbered", layout: "beside" });
  page.move("process", "points", { style: "steps", tone: "dark" }, { when: "label" });
  const box = boxOf("exclusions", "cross");
  if (page.has("deliverables"))
    page.add("points", { title: page.word("deliverables"), items: page.take("deliverables"), box });
  else if (box) page.add("text", { box });
  addFigures(page);
  page.move("benefits", "points", { style: "ruled", layout: "beside" }, { impact: "label" });

  const half = (title: string): Fields => ({ title: page.word(title), layout: "half" });
  if (page.has("technologies")) page.add("tags", half("technologies"));
  const items = page.each(page.take("frameworks"), ({ name, text }) => ({ title: page.asText(name), text }));
  if (items.length > 0) page.add("points", half("frameworks"), { style: "glossary", items, law: page.take("law") });
  else if (page.has("law")) page.add("text", { law: page.take("law") });
}

/** Apart from the rest, as the list of solutions has its heading from the page of services. */
export function offeringEnd(page: OldPage, solutions: Fields | undefined): void {
  if (page.take("showsSolutions")) page.add("list", solutionsHead(page, solutions), { of: "solutions" });
  const related = page.each(page.take("related"), (item) => item, { difference: "text" });
  if (related.length > 0) page.add("list", { title: page.word("related"), layout: "half", items: related });
  page.add("list", { title: page.word("inPractice"), layout: "half", of: "related", count: "2" });
  page.add("form", page.open("closing", { text: "lead" }));
}

export const solutionsHead = (page: OldPage, head: Fields | undefined): Fields =>
  head?.title ? { eyebrow: page.word("solutions"), ...head } : { title: page.word("solutions") };

export function caseStudy(page: OldPage, list: Fields | undefined): void {
  const back = { ...buttonTo("/cases", page.word("backToCases"), "link"), icon: "undo-2" };
  page.add("hero", { buttons: list && [back], note: list?.teamNote });
  page.move("problem", "text", { layout: "beside" });
  page.move("decisions", "points", { style: "numbered", layout: "beside" });
  page.add("figures", { title: page.word("results"), tone: "dark" });
  page.move("outcome", "text", { layout: "beside" });
  page.add("tags", { title: page.word("technologies"), layout: "half" });
  page.add("list", { title: page.word("servicesUsed"), layout: "half", of: "related" });
  addCallToAction(page, "problem", "startProject", list && buttonTo("/cases", page.word("moreCases")));
}

export function guide(page: OldPage): void {
  const chapter = (id: string): Fields => ({ id, layout: "chapter" });
  const { title, text } = page.open("status");
  page.set("status", JSON.parse(JSON.stringify(title)));
  page.add("text", { title, ...chapter("status"), style: "callout", body: page.asMarkdown(text) });
  page.move("covered", "text", chapter("covered"));
  page.move("asked", "text", chapter("asked"));
  const law = { law: page.take("law") };
  const items = page.take("help");
  page.move("firstSteps", "points", { ...chapter("first-steps"), style: "numbered", ...(!items && law) });
  if (items) page.add("list", { title: page.word("help"), ...chapter("help"), items }, law);
  addCallToAction(page, "secondOpinion");
}

export function textPage(page: OldPage): void {
  page.move("hero", "hero");
  // Figures stood in the hero, whose ground they keep.
  addFigures(page, "dark");
  page.move("story", "text", { layout: "beside" });
  page.move("timeline", "points", { style: "steps", isClaim: "true" }, { when: "label" });
  page.move("values", "points", page.has("timeline") ? { layout: "beside" } : { tone: "dark" });
  page.move("team", "team", { id: "team" });
  page.move("highlights", "list", { style: "cards" });
  addCallToAction(page, "protect");
}
