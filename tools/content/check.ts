import { inSite } from "../paths";
import { compileContent } from "./compile";
import { writeJsonSchemas } from "./json-schemas";
import { printWarnings } from "./problems";
import { firstDayOf, never, osloDate } from "./publication";

export async function checkContent(): Promise<void> {
  writeJsonSchemas();
  const { sources, warnings } = await compileContent({ root: inSite(), drafts: "check" });
  printWarnings(warnings);
  const now = new Date();
  for (const source of sources) {
    const day = firstDayOf(source, now);
    if (day > osloDate(now)) console.log(`${source.file}: ${day === never ? "a draft" : `waits until ${day}`}`);
  }
  console.log(`No mistakes in ${sources.length} entries.`);
}
