import { Document, isNode } from "yaml";
import { yamlStyle } from "../content/formats/yaml";
import { isOldHome } from "../content/old-format";
import { ContentFiles } from "./content-files";
import { type FindSample, moveFromCode } from "./from-code";
import { convertTypeScript } from "./from-typescript";
import { movePeople } from "./people";
import { convertToSections } from "./to-sections/convert";

/** The exhibit `test-days` is now one that is made from another page. */
function convertTestDays(files: ContentFiles): void {
  for (const name of files.matching(/^(services|solutions)\/.*\.ya?ml$/)) {
    files.edit(name, (fields) => {
      if (fields.getIn(["exhibit", "kind"]) !== "test-days") return;
      fields.setIn(["exhibit", "kind"], "page");
      fields.setIn(["exhibit", "href"], "/estimate");
    });
  }
}

/** It described tables and columns, which no page lists any more. Its words are kept as a comment. */
function retireDatabaseSection(files: ContentFiles): void {
  files.editEntry("pages/trust", (trust) => {
    const database = trust.get("database", true);
    if (!isNode(database)) return;
    const words = `No longer shown. Write \`records\` in its place.\n${new Document({ database }).toString(yamlStyle)}`;
    trust.comment = [trust.comment, words.trimEnd().replace(/^/gm, " ")].filter(Boolean).join("\n");
    trust.delete("database");
    files.notes.push(
      "pages/trust.yaml: `database` is now a comment at the end. To say what you store, write `records`.",
    );
  });
}

/** The changes that bring a site's content from any earlier release's format to today's. None is saved yet. */
export async function planUpgrade(root: string, findSample: FindSample): Promise<ContentFiles> {
  const files = new ContentFiles(root);
  await convertTypeScript(files);
  movePeople(files);
  convertTestDays(files);
  retireDatabaseSection(files);
  // Today's content may lack what this adds, and must not get it back on a second run.
  if (files.filesOf("pages/home").some((name) => isOldHome(files.read(name)))) moveFromCode(files, findSample);
  convertToSections(files);
  return files;
}
