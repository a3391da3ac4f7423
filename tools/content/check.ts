import { languages } from "../../src/i18n/languages";
import { runCommand } from "../command";
import { writeJsonSchemas } from "./json-schemas";
import { readSources } from "./read";
import { resolveEntries } from "./resolve";

await runCommand(async () => {
  writeJsonSchemas();
  const sources = await readSources();
  for (const language of languages)
    await resolveEntries(sources, language, async () => ({ src: "", width: 0, height: 0 }));
  console.log(`No mistakes in ${sources.length} entries.`);
});
