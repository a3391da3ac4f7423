import { isMap, visit } from "yaml";
import { languages } from "../../../src/i18n/languages";
import { hasSections } from "../../content/definitions";
import { hasFixedFields } from "../../content/old-format";
import { type ContentFiles, schemaLine } from "../content-files";
import { caseStudy, guide, offering, offeringEnd, textPage } from "./entries";
import { type Fields, OldPage } from "./old-page";
import { fixedPages } from "./pages";

const outdatedAdvice = /^# Delete a section's field to take it off the page\..*\n+/m;

/** The fields of an entry's files together, if the site has it. */
function fieldsOf(files: ContentFiles, entry: string): Fields | undefined {
  let fields: Fields | undefined;
  files.editEntry(entry, (document) => {
    fields = { ...document.toJS(), ...fields };
  });
  return fields;
}

function convert(page: OldPage, [folder, id = ""]: string[], other: (name: string) => Fields | undefined): void {
  if (folder === "cases") caseStudy(page, other("cases"));
  else if (folder === "guides") guide(page);
  else if (folder === "pages") (fixedPages[id] ?? textPage)(page, other);
  else {
    offering(page, { isService: folder === "services" });
    offeringEnd(page, other("services")?.solutions as Fields | undefined);
  }
  page.finish();
}

/** 3.0 left out a menu item whose section the home page lacked. Such a link now stops the build. */
function dropDeadMenuItems(files: ContentFiles): void {
  const ids = ((fieldsOf(files, "pages/home")?.sections ?? []) as Fields[]).map(({ id }) => `/#${id}`);
  const isDead = (href: string): boolean => href.startsWith("/#") && ![...ids, "/#contact"].includes(href);
  files.editEntry("navigation", (menus) =>
    visit(menus, {
      Map: (key, item) =>
        typeof key === "number" && isMap(item) && isDead(String(item.get("href"))) ? visit.REMOVE : undefined,
    }),
  );
}

/** Rewrites each page that has the fixed fields of 3.0 as a list of sections. */
export function convertToSections(files: ContentFiles): void {
  const names = files.matching(/^(pages|services|solutions|cases|guides)\/[^/]+\.(md|ya?ml)$/);
  const entries = [...new Set(names.map((name) => name.replace(/\..*/, "")))];
  const before = new Map(entries.map((entry) => [entry, fieldsOf(files, entry) ?? {}]));
  const isOld = (entry: string): boolean => files.filesOf(entry).some((name) => hasFixedFields(name, files.read(name)));
  // A page with nothing but text fits both formats, so the home page tells which it is in.
  const siteIsOld = isOld("pages/home");

  const allServices = before.has("pages/services") ? "/services" : "/#services";

  for (const [entry, fields] of before) {
    const [folder, id = ""] = entry.split("/");
    const isPlain = folder === "pages" && hasSections(id) && !fields.sections;
    if (!isOld(entry) && !(siteIsOld && isPlain)) continue;
    for (const name of files.filesOf(entry)) {
      const language = languages.find((code) => name.endsWith(`.${code}.md`));
      files.edit(name, (document) =>
        convert(new OldPage(document, fields, language), entry.split("/"), (other) => before.get(`pages/${other}`)),
      );
      const text = files
        .read(name)
        .replace(outdatedAdvice, "")
        .replace(/(?<=href: )\/services$/gm, allServices);
      files.write(name, text.replace(/^#.*\/schemas\/pages\/[\w-]+\.json\n+/, schemaLine(entry)));
    }
  }
  if (siteIsOld) dropDeadMenuItems(files);
}
