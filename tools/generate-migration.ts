import { runCommand } from "./command";
import { generateMigration } from "./release/migration";

await runCommand(() => generateMigration(process.argv.slice(2)));
