import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { type Document, parseDocument, visit, type YAMLMap, type YAMLSeq } from "yaml";
import { asLanguage, type Language } from "../../src/i18n/languages";
import { compileContent } from "../content/compile";
import { fillIn } from "../content/placeholders";
import { osloDate } from "../content/publication";
import { inProject } from "../paths";
import type { Details } from "./details";
import { inOneLanguage } from "./one-language";

/** What is the same for any firm. It is kept from the content that is there, so its law is maintained in one place. */
const guidancePages = ["incident", "compliance", "compliance-check"].map((name) => `pages/${name}.yaml`);

/** Kept with or without the guidance. */
const neutralFiles = ["pages/search.yaml", "spelling"];

const readDocument = (file: string): Document => parseDocument(readFileSync(file, "utf8"));

function editYaml(file: string, edit: (document: Document) => void): void {
  const document = readDocument(file);
  edit(document);
  writeFileSync(file, document.toString({ lineWidth: 0 }));
}

export const hasGuidance = (root: string): boolean =>
  ["guides", ...guidancePages].every((name) => existsSync(path.join(root, "src/content", name)));

function fillInDetails(content: string, { name, domain, languages, ...details }: Details): void {
  const values = { ...details, firm: name, origin: domain, today: osloDate(new Date()) };
  editYaml(path.join(content, "company.yaml"), (company) => {
    company.set("languages", company.createNode(languages.split(","), { flow: true }));
    visit(company, {
      Scalar(_, scalar) {
        if (typeof scalar.value === "string") scalar.value = fillIn(scalar.value, values);
      },
    });
  });
  const policy = path.join(content, "documents/privacy-policy.en.md");
  writeFileSync(policy, fillIn(readFileSync(policy, "utf8"), { today: values.today }));
}

/** A guide ends with the sample's services, and the sources of its law. Only the sources stay. */
function dropSampleServices(page: Document): void {
  page.delete("topic");
  const sections = (page.get("sections") as YAMLSeq<YAMLMap> | undefined)?.items ?? [];
  const help = sections.find((section) => section.get("id") === "help");
  for (const field of ["id", "title", "items"]) help?.delete(field);
  help?.set("type", "text");
}

function addGuidance(content: string, from: string): void {
  const guides = readdirSync(path.join(from, "guides")).filter((name) => name.endsWith(".yaml"));
  for (const name of [...guidancePages, ...guides.map((guide) => `guides/${guide}`)]) {
    cpSync(path.join(from, name), path.join(content, name));
    editYaml(path.join(content, name), dropSampleServices);
  }
}

function dropLinksToGuidance(page: Document): void {
  const isGuidance = (item: YAMLMap): boolean => /^\/(incident|compliance)/.test(String(item.get("href")));
  visit(page, { Map: (key, item) => (typeof key === "number" && isGuidance(item) ? visit.REMOVE : undefined) });
  page.delete("alarm");
  if (page.has("sections")) page.deleteIn(["sections", 0, "shortcuts"]);
}

function keepOneLanguage(content: string, language: Language): void {
  const names = readdirSync(content, { recursive: true, encoding: "utf8" }).filter((name) => /\.(md|yaml)$/.test(name));
  const kept = inOneLanguage(
    new Map(names.map((name) => [name, readFileSync(path.join(content, name), "utf8")])),
    language,
  );
  for (const name of names) rmSync(path.join(content, name));
  for (const [name, text] of kept) writeFileSync(path.join(content, name), text);
}

/** Replaces `src/content`. The new site is checked first, so a mistake leaves the old one as it was. */
export async function writeSite(root: string, details: Details, keepsGuidance: boolean): Promise<void> {
  const scratch = mkdtempSync(path.join(tmpdir(), "new-site-"));
  const [present, next] = [path.join(root, "src/content"), path.join(scratch, "src/content")];
  try {
    cpSync(inProject("tools/starter/site"), next, { recursive: true });
    fillInDetails(next, details);
    if (keepsGuidance) addGuidance(next, present);
    else
      for (const name of ["navigation.yaml", "pages/home.yaml"]) editYaml(path.join(next, name), dropLinksToGuidance);
    for (const name of neutralFiles.filter((file) => existsSync(path.join(present, file))))
      cpSync(path.join(present, name), path.join(next, name), { recursive: true });
    const only = asLanguage(details.languages);
    if (only) keepOneLanguage(next, only);
    await compileContent({ root: scratch, drafts: "check" });

    rmSync(present, { recursive: true, force: true });
    cpSync(next, present, { recursive: true });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
