import { stringify } from "yaml";

/** Starts every text that the editor must replace. `check:launch` lists any that is left. */
export const todo = "TODO";

const yamlOf = (fields: object): string => stringify(fields, { lineWidth: 0, aliasDuplicateObjects: false });
const markdownOf = (fields: object, body: string, note = ""): string => `---\n${note}${yamlOf(fields)}---\n\n${body}\n`;
const both = (en: string, no: string): { en: string; no: string } => ({ en: `${todo} ${en}`, no: `${todo} ${no}` });

const draftNote = "# Delete the line `draft: true` to publish.\n";
const summary = both("one or two sentences for lists and search engines.", "én eller to setninger til lister og søk.");
const keywords = both("a few search words, with commas between", "noen søkeord, med komma mellom");

/** The files of a new entry, by their endings. */
type Template = (title: string, today: string) => Record<string, string>;

const article: Template = (title, date) => ({
  ".en.md": markdownOf(
    { draft: true, title, summary: summary.en, keywords: keywords.en, date },
    `${todo} the article. Start each part with a line such as \`## A heading\`.`,
    `${draftNote}# For one language only, move the shared fields to that file, add \`translated: false\` and delete the other.\n`,
  ),
  ".no.md": markdownOf(
    { title, summary: summary.no, keywords: keywords.no },
    `${todo} artikkelen. Begynn hver del med en linje som \`## En overskrift\`.`,
  ),
});

const job: Template = (title, posted) => {
  const department = both("the department", "fagområdet");
  const requirement = both("one line for each requirement", "én linje for hvert krav");
  const own = (language: "en" | "no"): object => ({
    title,
    summary: summary[language],
    keywords: keywords[language],
    department: department[language],
    location: "{city}",
    requirements: [requirement[language]],
  });
  const shared = { order: 1, posted, type: "full-time", experienceYears: 3, evidence: "" };
  return {
    ".en.md": markdownOf({ draft: true, ...own("en"), ...shared }, `${todo} what the work is.`, draftNote),
    ".no.md": markdownOf(own("no"), `${todo} hva jobben går ut på.`),
  };
};

const heading = both("a heading", "en overskrift");

function yamlFile(folder: string, fields: object): Record<string, string> {
  const schema = `# yaml-language-server: $schema=../../../.generated/schemas/${folder}.json\n`;
  return { ".yaml": `${schema}${draftNote}\n${yamlOf(fields)}` };
}

const service: Template = (title) =>
  yamlFile("services", {
    draft: true,
    order: 10,
    icon: "shield",
    title: { en: title, no: title },
    summary,
    keywords,
    subtitle: both("what the client gets, in a sentence", "hva kunden får, i én setning"),
    intro: { title: heading, body: both("what you do, and how", "hva dere gjør, og hvordan") },
    audience: [both("one line for each kind of client", "én linje for hver type kunde")],
  });

const caseStudy: Template = (title) => {
  const fields = {
    draft: true,
    order: 1,
    icon: "shield",
    title: { en: title, no: title },
    summary,
    keywords,
    client: both("the client, as they agree to be named", "kunden, slik de vil bli omtalt"),
    industry: both("the industry", "bransjen"),
    months: 1,
    teamSize: 1,
    challenge: both("the problem in a sentence", "problemet i én setning"),
    solution: both("the solution in a sentence", "løsningen i én setning"),
    problem: { title: heading, body: both("how things stood", "slik sto det til") },
    decisions: { title: heading, items: [{ title: both("a decision", "et valg"), text: both("why", "hvorfor") }] },
    outcome: { title: heading, body: both("how it went", "slik gikk det") },
    results: [{ value: "0", label: both("what was measured", "hva som ble målt"), text: both("how", "hvordan") }],
    technologies: [`${todo} a product`],
    offerings: [],
    evidence: "",
  };
  return yamlFile("cases", fields);
};

export const templates = new Map([
  ["service", { folder: "services", template: service }],
  ["article", { folder: "articles", template: article }],
  ["job", { folder: "jobs", template: job }],
  ["case", { folder: "cases", template: caseStudy }],
]);
