import { addCallToAction, addFigures, addTable, buttonTo, solutionsHead } from "./entries";
import type { Fields, OldPage } from "./old-page";

// The order in which 3.0 showed the fields of each page that had a layout of its own.

/** The fields of another page, as they were before the upgrade. */
type OtherPage = (name: string) => Fields | undefined;

function addAbout(page: OldPage): void {
  const { title, paragraphs, link } = page.open("about");
  if (!title) return;
  const buttons = link && [{ ...page.fieldsOf(link), style: "link" }];
  const body = page.asMarkdown(paragraphs);
  page.add("text", { id: "about", eyebrow: page.word("about"), title, layout: "beside", tone: "dark", body, buttons });
  const ways = page.each(page.take("ways"), (way) => ({ ...way, image: way.image ?? { drawing: "terrain" } }));
  if (ways.length > 0)
    page.add("points", {
      title: page.word("howWeWork"),
      layout: "hidden-title",
      tone: "dark",
      style: "cards",
      items: ways,
    });
  page.add("figures", { eyebrow: page.word("figures"), tone: "dark" });
}

function home(page: OldPage, other: OtherPage): void {
  const talk = buttonTo("#contact", page.word("talk"));
  const linkTo = (name: string, label: string, style?: string): Fields[] =>
    other(name) ? [buttonTo(`/${name}`, page.word(label), style)] : [];
  const teaser = (id: string, ...buttons: Fields[]): Fields => ({
    id,
    eyebrow: page.word(id),
    buttons: buttons.length > 0 ? buttons : undefined,
  });
  const readOn = page.has("about")
    ? buttonTo("#about", page.word("howWeWork"))
    : buttonTo("#services", page.word("ourServices"));

  page.add("hero", { style: "large", eyebrow: page.word("tagline") }, page.open("hero"), {
    image: page.take("heroImage"),
    buttons: [talk, readOn],
    shortcuts: page.take("shortcuts"),
  });
  const head = page.has("services")
    ? { eyebrow: page.word("services"), ...page.open("services") }
    : { title: page.word("services") };
  page.add("list", { id: "services" }, head, { of: "services", buttons: [talk, ...linkTo("services", "allServices")] });
  addAbout(page);
  page.move("team", "team", { id: "team" });
  const cases = teaser("cases", ...linkTo("cases", "allCases", "link"));
  page.move("cases", "list", { of: "cases", count: "3", style: "featured", ...cases });
  const quotes = teaser("testimonials", ...linkTo("testimonials", "allTestimonials", "link"));
  page.move("testimonials", "quotes", {
    count: "4",
    ...quotes,
    eyebrow: other("testimonials")?.title ?? quotes.eyebrow,
  });
  page.move("news", "list", {
    of: "articles",
    count: "4",
    ...teaser("news", ...linkTo("news", "allArticles", "link")),
  });
  const faq = teaser(
    "faq",
    buttonTo("#contact", page.word("contactUs"), "link"),
    ...linkTo("faq", "allQuestions", "link"),
  );
  page.move("faq", "questions", { layout: "beside", itemId: "item", isClaim: "true", ...faq });
  const openings = buttonTo("/careers#openings", page.word("openings"));
  page.move("careers", "action", { whileHiring: "true", tone: "dark", ...teaser("careers", openings) });
  const { image = { drawing: "terrain" }, ...office } = page.open("headquarters", { text: "lead" });
  if (office.title) page.add("text", office, { image, showsAddress: "true" });
  page.add("form", page.open("closing", { text: "lead" }));
}

/** The list that the page is for. */
const mainList = (page: OldPage, title: string): Fields => ({ title: page.word(title), layout: "hidden-title" });

function services(page: OldPage): void {
  page.add("list", mainList(page, "services"), { of: "services" });
  page.add("list", solutionsHead(page, page.open("solutions")), { id: "solutions", of: "solutions", tone: "dark" });
  page.add("list", mainList(page, "servicesInDetail"), { of: "services", style: "details" });
}

function cases(page: OldPage): void {
  // Each case study has it now.
  page.take("teamNote");
  page.add("list", mainList(page, "cases"), { of: "cases", style: "details" });
  addCallToAction(page, "problem", "startConversation");
}

function testimonials(page: OldPage): void {
  page.add("quotes", mainList(page, "testimonials"), { style: "details" });
  page.add("list", { title: page.word("interviews") }, page.open("interviews"), { of: "interviews", tone: "dark" });
  addFigures(page);
  addCallToAction(page, "problem");
}

function news(page: OldPage): void {
  page.add("list", mainList(page, "articles"), { of: "articles", style: "archive" });
  page.add("newsletter", { tone: "dark" });
  page.move("updates", "points", { style: "ruled", layout: "beside", isClaim: "true" });
}

function faq(page: OldPage, other: OtherPage): void {
  const first = other("home")?.faq as Fields | undefined;
  const chapter = (id: string, itemId: string): Fields => ({ id, itemId, layout: "chapter" });
  if (first) page.add("questions", { title: first.title, ...chapter("first-questions", "item"), from: "/" });
  // One field held the evidence of every answer.
  const claim = { isClaim: "true", evidence: page.take("evidence") };
  for (const [index, { title, items }] of page.each(page.take("groups"), (group) => group).entries())
    page.add("questions", { title }, chapter(`topic-${index + 1}`, `question-${index + 1}`), index === 0 ? claim : {}, {
      items,
    });
  page.move("support", "support", { tone: "dark" });
  page.move("resources", "list", { layout: "beside" });
}

function careers(page: OldPage): void {
  addFigures(page, "dark");
  page.move("openings", "list", { id: "openings", of: "jobs" });
  page.move("benefits", "points", { isClaim: "true" });
  page.move("culture", "points", { style: "ruled", layout: "beside" });
  page.move("hiring", "points", { id: "hiring", style: "steps" }, { when: "label" });
}

function compliance(page: OldPage): void {
  addTable(page, page.open("standing"));
  page.move("guides", "list", { of: "guides" });
  const { href, ...check } = page.open("check", { text: "lead" });
  if (href) page.add("action", check, { tone: "dark", buttons: [buttonTo(String(href), page.word("startCheck"))] });
  addTable(page, { ...page.open("mapping"), id: "mapping", law: page.take("law") });
  addCallToAction(page, "secondOpinion");
}

function trust(page: OldPage): void {
  page.add("points", mainList(page, "inShort"), { items: page.take("promises") });
  const { items, note, ...records } = page.open("records");
  if (items) {
    const columns = ["when", "what", "why", "kept"];
    const rows = page.each(items, (record) => ({ cells: columns.map((column) => record[column]) }));
    page.add("table", records, { id: "database", tone: "tint", columns: columns.map((name) => page.word(name)), rows });
    page.add("text", { tone: "tint", body: note });
  }
  page.move("device", "safeguards", { id: "device", tone: "plain" }, { items: "device" });
  if (page.has("links")) page.add("list", mainList(page, "readMore"), { tone: "plain", items: page.take("links") });
  page.move("headers", "safeguards", { id: "headers" }, { purposes: "headers" });
  const securityTxt = buttonTo("/.well-known/security.txt", page.word("securityTxt"), "link");
  page.move("disclosure", "text", { id: "disclosure", layout: "beside", buttons: [securityTxt] });
  page.move("accessibility", "text", { id: "accessibility", layout: "beside", law: page.take("law") });
}

function otherProjects(page: OldPage): void {
  const proofs: string[] = [];
  const items = page.each(page.take("projects"), ({ status, evidence = "", ...project }) => {
    proofs.push(String(evidence).trim());
    return { label: page.word(String(status)), ...project };
  });
  const evidence = proofs.every(Boolean) ? proofs.join("; ") : "";
  page.add("points", mainList(page, "projects"), { style: "cards", isClaim: "true", evidence, items });
  const { required, optional, link, ...head } = page.open("guidelines");
  const lists = [required, optional].map((list) => page.fieldsOf(list, { items: "checklist" }));
  page.add("points", head, { layout: "beside", items: lists, buttons: link && [link] });
}

const afterHero =
  (addRest: (page: OldPage, other: OtherPage) => void) =>
  (page: OldPage, other: OtherPage): void => {
    page.move("hero", "hero");
    addRest(page, other);
  };

export const fixedPages: Partial<Record<string, (page: OldPage, other: OtherPage) => void>> = {
  home,
  services: afterHero(services),
  cases: afterHero(cases),
  testimonials: afterHero(testimonials),
  news: afterHero(news),
  faq: afterHero(faq),
  careers: afterHero(careers),
  compliance: afterHero(compliance),
  trust: afterHero(trust),
  "other-projects": afterHero(otherProjects),
  contact: afterHero((page) => page.add("form", { steps: page.take("next") })),
  "supplier-facts"(page) {
    const buttons = [buttonTo("#contact", page.word("askForDocuments"))];
    page.move("hero", "hero", { showsPrintButton: "true", buttons });
    page.add("supplier-facts", { groups: page.take("groups") });
    page.add("form", page.open("closing", { text: "lead" }));
  },
};
