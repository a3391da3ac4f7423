import { readdirSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { inProject } from "../tools/paths";

/** The parts of `src`, from the top. A file imports only from its own part and from those after it. */
const layers = [
  "worker",
  "app",
  "scheduled",
  "routes",
  "client",
  "features",
  // Each folder in `features` is a part of its own, so no feature imports another.
  "features/*",
  "middleware",
  "sections",
  // As with features.
  "sections/*",
  "pages",
  "context",
  "alerts",
  "enquiries",
  "ui",
  "site",
  "schema",
  "db",
  "platform",
  "i18n",
];

/** A section's schema is a part of the content's, though it lies in the section's folder. */
const partOf = (file: string): string =>
  /^src\/sections\/([^/]+\/schema|schemas)(\.ts)?$/.test(file)
    ? "schema"
    : (/^src\/((?:features|sections)\/[^/]+(?=\/)|[^/.]+)/.exec(file)?.[1] ?? "");

const depthOf = (part: string): number => layers.indexOf(part.replace(/\/.*/, "/*"));

function mayImportInSrc(from: string, to: string): boolean {
  if (from === to) return true;
  // Only the three tables name a feature.
  if (to.startsWith("features/")) return from === "features";
  // Only the tables name a section, and a section may use the frame that all of them share.
  if (to.startsWith("sections/")) return from === "sections";
  if (from.startsWith("sections/") && to === "sections") return true;
  return depthOf(from) >= 0 && depthOf(to) > depthOf(from);
}

/** Only the list of commands imports these. So the deploy depends on no test, and the compiler not on the upgrade. */
const leaves = ["test/", "tools/upgrade/"];

function mayImport(file: string, target: string): boolean {
  if (file.startsWith("tools/"))
    return file === "tools/cli.ts" || leaves.every((leaf) => file.startsWith(leaf) || !target.startsWith(leaf));
  if (!target.startsWith("src/")) return target.startsWith(".generated/");
  return mayImportInSrc(partOf(file), partOf(target));
}

/** `file` is a path from the project's root. */
export function forbiddenImportsIn(file: string, source: string): string[] {
  return ts
    .preProcessFile(source)
    .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
    .map(({ fileName }) => path.posix.join(path.posix.dirname(file), fileName))
    .filter((target) => !mayImport(file, target))
    .map((target) => `${file} may not import ${target}`);
}

export function sourceFiles(): string[] {
  return ["src", "tools"]
    .flatMap((folder) =>
      readdirSync(inProject(folder), { recursive: true, encoding: "utf8" }).map((name) => `${folder}/${name}`),
    )
    .filter((file) => /\.tsx?$/.test(file) && !/\.(test|spec|d)\.tsx?$/.test(file));
}
