import { writeFileSync } from "node:fs";
import { runCommand } from "./command";
import { pagesCmsConfig } from "./content/pages-cms/config";
import { inProject } from "./paths";
import { generateMigration } from "./release/migration";

await runCommand(() => {
  writeFileSync(inProject(".pages.yml"), pagesCmsConfig());
  generateMigration(process.argv.slice(2));
});
