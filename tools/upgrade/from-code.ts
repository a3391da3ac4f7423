import { readFileSync } from "node:fs";
import { type Document, isMap, isPair, isScalar, visit, type YAMLMap } from "yaml";
import { parseYaml, yamlStyle } from "../content/formats/yaml";
import { firmSlugOf } from "../content/slug";
import { inProject } from "../paths";
import type { ContentFiles } from "./content-files";

/** Gives a file of the sample by its path from `src/content`, if it can be found. */
export type FindSample = (name: string) => string | undefined;

/** A file of `from-code`, without its links to the two pages that the first release did not have. */
function additionsIn(name: string, files: ContentFiles): Document {
  const additions = parseYaml(readFileSync(inProject("tools/upgrade/from-code", name), "utf8"));
  const absent = ["/estimate", "/supplier-facts"].filter((href) => files.filesOf(`pages${href}`).length === 0);
  const leadsNowhere = (node: unknown): boolean => isMap(node) && absent.includes(String(node.get("href")));
  visit(additions, (_, node) => (leadsNowhere(isPair(node) ? node.value : node) ? visit.REMOVE : undefined));
  return additions;
}

function addMissing(fields: unknown, additions: YAMLMap): void {
  if (!isMap(fields)) return;
  for (const pair of additions.items) {
    if (!fields.has(pair.key)) fields.add(pair.clone());
    else if (isMap(pair.value)) addMissing(fields.get(pair.key), pair.value);
  }
}

function addFields(files: ContentFiles): void {
  for (const { key, value } of (additionsIn("fields.yaml", files).contents as YAMLMap<unknown, YAMLMap>).items) {
    for (const name of files.matching(new RegExp(`^${String(key).replace("*", "[^.]+")}\\.ya?ml$`)))
      files.edit(name, ({ contents }) => addMissing(contents, value as YAMLMap));
  }
  for (const entry of ["navigation", "categories"])
    if (files.filesOf(entry).length === 0)
      files.write(`${entry}.yaml`, additionsIn(`${entry}.yaml`, files).toString(yamlStyle));
  files.notes.push(
    "The menus, the categories, the home page's headings and the footer's sentence are content now, in the release's words. If you had changed those in src/i18n, change them again in navigation.yaml, categories.yaml, pages/home.yaml and company.yaml.",
  );
}

function addPictures(files: ContentFiles, findSample: FindSample): void {
  /** Adds a file of the sample that the site lacks, and says whether the site now has it. */
  function supply(name: string): boolean {
    if (files.read(name)) return true;
    const text = findSample(name);
    if (text) files.write(name, text);
    else files.notes.push(`${name} was not found in the project's history. The site does without it until you add it.`);
    return !!text;
  }
  // A firm with a logo of its own must not get the sample's for dark grounds.
  const logos = files.read("logo.svg") ? [] : ["logo.svg", "logo-on-dark.svg", "icon.svg"];
  for (const name of [...logos, "brand.yaml"]) supply(name);
  for (const name of files.matching(/\.(md|ya?ml)$/)) {
    files.edit(name, (fields) =>
      visit(fields, {
        Pair(_, { key, value }) {
          const isDrawing = String(key) === "drawing" && isScalar(value) && value.value !== "terrain";
          if (isDrawing && !supply(`drawings/${value.value}.svg`)) value.value = "terrain";
        },
      }),
    );
  }
}

/** How the releases made `/about-<name>`. */
const earlierSlugOf = (name: string): string =>
  name
    .toLowerCase()
    .replaceAll("æ", "ae")
    .replaceAll("ø", "o")
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");

function keepFirmPath(files: ContentFiles): void {
  files.editEntry("company", (company) => {
    const name = String(company.get("name"));
    if (earlierSlugOf(name) === firmSlugOf(name)) return;
    files.editEntry("pages/firm", (firm) => {
      if (!firm.has("redirectFrom")) firm.set("redirectFrom", firm.createNode([]));
      firm.addIn(["redirectFrom"], `/about-${earlierSlugOf(name)}`);
    });
  });
}

/** The releases had the firm's look, its menus and some of its words in code. This writes them into the content. */
export function moveFromCode(files: ContentFiles, findSample: FindSample): void {
  addFields(files);
  addPictures(files, findSample);
  keepFirmPath(files);
  files.notes.push(
    "The newsletter box is hidden until pages/news.yaml names the service that sends it, as newsletter.provider.",
    "A closed enquiry is now deleted counting from the day it was closed, and an enquiry may hold a campaign. Make documents/privacy-policy and pages/trust.yaml say so.",
  );
}
