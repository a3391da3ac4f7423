import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { type Document, parseDocument, visit, type YAMLMap } from "yaml";
import { compileContent } from "../content/compile";
import { fillIn } from "../content/placeholders";
import { osloDate } from "../content/publication";
import { inProject } from "../paths";
import type { Details } from "./details";

const starter = (...parts: string[]): string => inProject("tools/starter", ...parts);

/** What is the same for any firm. It is kept from the content that is there, so its law is maintained in one place. */
const guidancePages = ["incident", "compliance", "compliance-check", "search"].map((name) => `pages/${name}.yaml`);

/** The fields by which guidance leads to the sample's services. */
const salesFields = ["help", "topic"];

const readDocument = (file: string): Document => parseDocument(readFileSync(file, "utf8"));

function editYaml(file: string, edit: (document: Document) => void): void {
  const document = readDocument(file);
  edit(document);
  writeFileSync(file, document.toString({ lineWidth: 0 }));
}

export const hasGuidance = (root: string): boolean =>
  ["guides", ...guidancePages].every((name) => existsSync(path.join(root, "src/content", name)));

function fillInDetails(content: string, { name, domain, ...details }: Details): void {
  const values = { ...details, firm: name, origin: domain, today: osloDate(new Date()) };
  editYaml(path.join(content, "company.yaml"), (company) =>
    visit(company, {
      Scalar(_, scalar) {
        if (typeof scalar.value === "string") scalar.value = fillIn(scalar.value, values);
      },
    }),
  );
  const policy = path.join(content, "documents/privacy-policy.en.md");
  writeFileSync(policy, fillIn(readFileSync(policy, "utf8"), { today: values.today }));
}

function addGuidance(content: string, from: string): void {
  const guides = readdirSync(path.join(from, "guides")).filter((name) => name.endsWith(".yaml"));
  for (const name of [...guidancePages, ...guides.map((guide) => `guides/${guide}`)]) {
    cpSync(path.join(from, name), path.join(content, name));
    editYaml(path.join(content, name), (page) => {
      for (const field of salesFields) page.delete(field);
    });
  }
  for (const name of ["navigation.yaml", "pages/home.yaml"]) {
    const links = readDocument(starter("guidance", name)).contents as YAMLMap;
    editYaml(path.join(content, name), (page) => {
      for (const pair of links.items) (page.contents as YAMLMap).add(pair, true);
    });
  }
}

/** Replaces `src/content`. The new site is checked first, so a mistake leaves the old one as it was. */
export async function writeSite(root: string, details: Details, keepsGuidance: boolean): Promise<void> {
  const draft = mkdtempSync(path.join(tmpdir(), "new-site-"));
  const [present, next] = [path.join(root, "src/content"), path.join(draft, "src/content")];
  try {
    cpSync(starter("site"), next, { recursive: true });
    fillInDetails(next, details);
    if (keepsGuidance) addGuidance(next, present);
    if (existsSync(path.join(present, "spelling")))
      cpSync(path.join(present, "spelling"), path.join(next, "spelling"), { recursive: true });
    await compileContent({ root: draft, drafts: "check" });

    rmSync(present, { recursive: true, force: true });
    cpSync(next, present, { recursive: true });
  } finally {
    rmSync(draft, { recursive: true });
  }
}
