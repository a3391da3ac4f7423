import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import type { Entries } from "../../src/schema/resolved";
import type { Source } from "../content/read";
import { writeOutput } from "../output";
import { inProject } from "../paths";
import type { Choices } from "./fields";
import { type Company, settingsOf } from "./settings";

const browser = inProject("tools/editor/browser");

/** The folder of the editor's page and scripts. They hold nothing of the site, so they are seldom made again. */
async function bundle(): Promise<string> {
  const own = readdirSync(browser).map((name) => path.join(browser, name));
  const inputs = [...own, inProject("tools/content/formats/day.ts"), inProject("package-lock.json")];
  const hash = inputs.reduce((sum, file) => sum.update(readFileSync(file)), createHash("sha256")).digest("hex");
  const folder = inProject("node_modules/.cache/editor", hash.slice(0, 16));
  if (existsSync(folder)) return folder;

  const { build } = await import("vite");
  // Renamed into place, so that an interrupted build leaves nothing to be taken for a finished one.
  const outDir = `${folder}-${process.pid}`;
  await build({
    configFile: false,
    root: browser,
    base: "/admin/",
    logLevel: "error",
    build: {
      outDir,
      reportCompressedSize: false,
      license: { fileName: "licences.txt" },
      // Most of its size is the grammars of a code field, which no form has.
      rolldownOptions: { external: /^@shikijs\// },
    },
  });
  if (existsSync(folder)) rmSync(outDir, { recursive: true });
  else renameSync(outDir, folder);
  return folder;
}

/** Offered beside those that the site has. All of Lucide's, in every icon field, would be megabytes. */
const commonIcons =
  `activity award bell book-open briefcase bug building-2 calendar chart-line check clipboard-check clock
  cloud code database download eye file-text flag globe graduation-cap handshake key-round laptop layers lightbulb lock
  mail map-pin message-circle network phone radar scale search server settings shield shield-check siren smartphone star
  target triangle-alert users wrench zap`.split(/\s+/);

/** The settings are public, so they name only what is on the site. */
function choicesIn(root: string, sources: Source[], { services, solutions, people, categories }: Entries): Choices {
  const icons = JSON.stringify(sources.map(({ value }) => value)).match(/(?<="icon":")[\w-]+/g) ?? [];
  const folder = path.join(root, "src/content/drawings");
  const drawings = existsSync(folder) ? readdirSync(folder) : [];
  const persons = people.map(({ id, name }) => ({ label: name, value: id }));
  return {
    offerings: [...services, ...solutions].map(({ id, title }) => ({ label: title, value: id })),
    categories: Object.entries(categories).map(([id, { title }]) => ({ label: title, value: id })),
    people: persons,
    author: persons,
    icon: [...new Set([...commonIcons, ...icons])].sort(),
    drawing: [
      { label: "A contour map", value: "terrain" },
      ...drawings.map((file) => path.parse(file).name).map((value) => ({ label: value, value })),
    ],
  };
}

/** Styles may be inline, as the editor's are, and scripts may not. */
const policy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self' data:",
  "img-src 'self' blob: data: https://avatars.githubusercontent.com",
  "connect-src 'self' blob: data: https://api.github.com https://www.githubstatus.com",
  "manifest-src blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

function headersOf({ signInService }: Company): string[] {
  const replace = (name: string, value: string): string[] => [`  ! ${name}`, `  ${name}: ${value}`];
  return [
    "/admin/*",
    "  X-Robots-Tag: noindex",
    ...replace("Content-Security-Policy", policy),
    // The service's window hands the token to the one that opened it.
    ...(signInService ? replace("Cross-Origin-Opener-Policy", "same-origin-allow-popups") : []),
  ];
}

/**
 * Writes the editor to `public/admin`, under `npm run dev` or once the company file names a repository.
 * Returns its lines of `_headers`.
 */
export async function publishEditor(
  root: string,
  sources: Source[],
  entries: Entries,
  isDev: boolean,
): Promise<string[]> {
  const company = sources.find(({ group }) => group === "company")?.value as Company;
  const folder = path.join(root, "public/admin");
  const pageIn = (place: string): string | false =>
    existsSync(path.join(place, "index.html")) && readFileSync(path.join(place, "index.html"), "utf8");
  const made = (isDev || company.repository) && (await bundle());
  // The page names its scripts by their hashes.
  const isCurrent = made && pageIn(made) === pageIn(folder);
  if (!isCurrent && existsSync(path.join(folder, "settings.json"))) rmSync(folder, { recursive: true });
  if (!made) return [];

  if (!isCurrent) cpSync(made, folder, { recursive: true });
  const settings = settingsOf(company, sources, choicesIn(root, sources, entries));
  writeOutput(path.join(folder, "settings.json"), JSON.stringify(settings));
  return headersOf(company);
}
