import { writeFileSync } from "node:fs";
import { runTool } from "../command";
import { inProject } from "../paths";
import { generateMigration } from "./migration";
import { sectionReference } from "./reference";

export function generateBindings(): void {
  const flags = ["--include-runtime=false", "--strict-vars=false", "--env-file=.dev.vars.example"];
  runTool("wrangler", ["types", "src/bindings.d.ts", ...flags]);
}

export function generate(args: string[]): void {
  runTool("typesafe-i18n", ["--no-watch"]);
  generateBindings();
  writeFileSync(inProject("docs/sections.md"), sectionReference());
  generateMigration(args);
}
