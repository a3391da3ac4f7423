import { runTool } from "./command";
import { checkGenerated } from "./generate/check";

export function step(name: string): void {
  console.log(`\n▸ ${name}`);
}

/** What `npm test` and `npm run deploy` both ask of the source. */
export function runStaticChecks(): void {
  step("Migrations and generated types");
  checkGenerated();
  step("Linter");
  runTool("biome", ["check", "--error-on-warnings"]);
  step("Type checker");
  runTool("tsc", []);
  runTool("tsc", ["--project", "src/client"]);
}
