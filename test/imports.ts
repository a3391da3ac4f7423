import { readdirSync, readFileSync } from "node:fs";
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

const partOf = (file: string): string => /^(features\/[^/]+(?=\/)|[^/.]+)/.exec(file)?.[0] ?? "";

const depthOf = (part: string): number => layers.indexOf(part.replace(/\/.*/, "/*"));

function mayImport(from: string, to: string): boolean {
  if (from === to) return true;
  // Only the three tables name a feature.
  if (to.startsWith("features/")) return from === "features";
  return depthOf(from) >= 0 && depthOf(to) > depthOf(from);
}

/** `file` is relative to `src`. */
export function forbiddenImportsIn(file: string, source: string): string[] {
  return ts
    .preProcessFile(source)
    .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
    .map(({ fileName }) => path.posix.join(path.posix.dirname(file), fileName))
    .filter((target) => !target.startsWith("../.generated/") && !mayImport(partOf(file), partOf(target)))
    .map((target) => `src/${file} may not import ${target}`);
}

export function forbiddenImports(): string[] {
  return readdirSync(inProject("src"), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file) && !/\.(test|spec|d)\.tsx?$/.test(file))
    .flatMap((file) => forbiddenImportsIn(file, readFileSync(inProject("src", file), "utf8")));
}
