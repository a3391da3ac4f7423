import { runTool } from "../command";
import { generateMigration } from "./migration";

export function generateBindings(): void {
  const flags = ["--include-runtime=false", "--strict-vars=false", "--env-file=.dev.vars.example"];
  runTool("wrangler", ["types", "src/bindings.d.ts", ...flags]);
}

export function generate(args: string[]): void {
  runTool("typesafe-i18n", ["--no-watch"]);
  generateBindings();
  generateMigration(args);
}
