import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { inProject } from "../paths";

/** What each part of `src` may import, besides itself and packages. A part imports only from those below it. */
const allowedImports: Record<string, string[]> = {
  worker: ["app", "scheduled"],
  app: ["routes", "middleware", "context"],
  scheduled: ["alerts", "enquiries", "platform"],
  routes: [
    "middleware",
    "context",
    "pages",
    "islands",
    "site",
    "content",
    "alerts",
    "enquiries",
    "compliance",
    "i18n",
    "db",
    "platform",
  ],
  middleware: ["context", "pages", "islands", "site", "i18n", "platform"],
  context: ["i18n"],
  pages: ["islands", "ui", "site", "content", "compliance", "estimate", "i18n"],
  client: ["islands"],
  islands: ["ui", "compliance", "estimate"],
  ui: [],
  alerts: ["enquiries", "site", "db", "i18n", "platform"],
  site: ["content", "compliance", "estimate", "i18n"],
  content: ["compliance", "estimate", "i18n"],
  enquiries: ["db", "i18n", "platform"],
  compliance: ["i18n"],
  estimate: [],
  i18n: [],
  db: [],
  platform: [],
};

/** Rules, names and types that a page, the browser and the Worker must agree on. Any part may import these files. */
const sharedFiles = [
  "client/storage-names",
  "content/schema/resolved",
  "db/statuses",
  "enquiries/fields",
  "enquiries/reference",
  "enquiries/retention",
  "islands/names",
  "middleware/security-policy",
  "site/device-storage",
  "site/query",
];

const partOf = (file: string): string => file.split(/[/.]/)[0] ?? "";

/** `file` is relative to `src`. */
export function forbiddenImportsIn(file: string, source: string): string[] {
  const allowed = [partOf(file), ...(allowedImports[partOf(file)] ?? [])];
  return ts
    .preProcessFile(source)
    .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
    .map(({ fileName }) => path.posix.join(path.posix.dirname(file), fileName))
    .filter((target) => !target.startsWith("../.generated/") && !sharedFiles.includes(target))
    .filter((target) => !allowed.includes(partOf(target)))
    .map((target) => `src/${file} may not import ${target}`);
}

export function forbiddenImports(): string[] {
  return readdirSync(inProject("src"), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file) && !/\.(test|d)\.tsx?$/.test(file))
    .flatMap((file) => forbiddenImportsIn(file, readFileSync(inProject("src", file), "utf8")));
}
