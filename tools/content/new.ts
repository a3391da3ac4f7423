import { parseArgs } from "node:util";
import { runCommand } from "../command";
import { inProject } from "../paths";
import { createEntry, usage } from "./create-entry";
import { todo } from "./templates";

await runCommand(() => {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { help: { type: "boolean" } } });
  if (values.help) return console.log(usage);
  const [kind = "", ...words] = positionals;
  const files = createEntry(inProject(), kind.toLowerCase(), words.join(" ").replace(/\s+/g, " ").trim());
  for (const file of files) console.log(`Wrote ${file}`);
  console.log(`Replace each ${todo}, see it with npm run dev, and delete the line "draft: true" to publish.`);
});
