import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { CommandError, quietWrangler } from "../command";
import { inProject } from "../paths";
import { sectionReference } from "./reference";

// Inside the project, so that the generators find node_modules; ignored by git, so that checking changes nothing.
const scratch = (...parts: string[]): string => inProject(".generated/check", ...parts);

function generate(program: string, args: string[]): string {
  const { stdout, stderr } = spawnSync(inProject("node_modules/.bin", program), args, {
    cwd: scratch(),
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe"],
  });
  return stdout + stderr;
}

function migrationsAreCurrent(): boolean {
  cpSync(inProject("migrations"), scratch("migrations"), { recursive: true });
  const output = generate("drizzle-kit", [
    "generate",
    "--dialect=sqlite",
    "--schema=../../src/db/schema.ts",
    "--out=migrations",
  ]);
  // drizzle-kit exits with 0 whatever happens, so its verdict is read as well.
  return (
    output.includes("No schema changes") &&
    readdirSync(scratch("migrations")).length === readdirSync(inProject("migrations")).length
  );
}

function dictionaryTypesAreCurrent(): boolean {
  const types = "src/i18n/i18n-types.ts";
  for (const file of [".typesafe-i18n.json", "src/i18n/en", "src/i18n/no", types])
    cpSync(inProject(file), scratch(file), { recursive: true });
  // Spoilt first, so that a generator that does nothing cannot pass.
  writeFileSync(scratch(types), `${readFileSync(scratch(types), "utf8")}\n// stale\n`);
  generate("typesafe-i18n", ["--no-watch"]);
  return readFileSync(scratch(types), "utf8") === readFileSync(inProject(types), "utf8");
}

/** Not `wrangler types --check`, which forgets `--env-file` and so misses the secrets. */
function bindingTypesAreCurrent(): boolean {
  const file = inProject("src/bindings.d.ts");
  const committed = readFileSync(file, "utf8");
  const options = { cwd: inProject(), env: { ...process.env, ...quietWrangler } };
  const { status } = spawnSync("npm", ["run", "generate:bindings"], options);
  const generated = readFileSync(file, "utf8");
  writeFileSync(file, committed);
  return status === 0 && generated === committed;
}

const isCurrent = {
  "migrations/": migrationsAreCurrent,
  "src/i18n/i18n-types.ts": dictionaryTypesAreCurrent,
  "src/bindings.d.ts": bindingTypesAreCurrent,
  "docs/sections.md": () => readFileSync(inProject("docs/sections.md"), "utf8") === sectionReference(),
};

export function checkGenerated(files = Object.keys(isCurrent) as (keyof typeof isCurrent)[]): void {
  rmSync(scratch(), { recursive: true, force: true });
  mkdirSync(scratch(), { recursive: true });
  const stale = files.filter((file) => !isCurrent[file]());
  rmSync(scratch(), { recursive: true });
  if (stale.length > 0) throw new CommandError(`Out of date: ${stale.join(" and ")}. Run npm run generate.`);
}
