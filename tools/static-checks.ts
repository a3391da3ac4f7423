import { runTool, step } from "./command";
import { checkGenerated } from "./generate/check";

export { step };

/** What `npm test` asks of the source. */
export function runStaticChecks(): void {
  step("Migrations and generated types");
  checkGenerated();
  step("Linter");
  runTool("biome", ["check", "--error-on-warnings"]);
  step("Type checker");
  runTool("tsc", []);
  runTool("tsc", ["--project", "src/client"]);
}
