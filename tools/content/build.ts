import { mkdirSync } from "node:fs";
import type { Content } from "../../src/content/schema/resolved";
import { synonymsSchema } from "../../src/content/schema/synonyms";
import en from "../../src/i18n/en/index";
import { languages } from "../../src/i18n/languages";
import no from "../../src/i18n/no/index";
import { securityHeaders } from "../../src/middleware/security-policy";
import { buildIndex } from "../../src/site/search/build-index";
import { documentsOf } from "../../src/site/search/documents";
import { securityTxtExpiry } from "../../src/site/security-txt";
import { runCommand } from "../command";
import { inProject } from "../paths";
import { drawLogos } from "../pictures/logos";
import { removeUnusedMedia, writeIfChanged } from "../pictures/media";
import { makePicture, makeSiteMedia } from "../pictures/pictures";
import { cutFont } from "./font";
import { writeJsonSchemas } from "./json-schemas";
import { readSources } from "./read";
import { resolveEntries } from "./resolve";

const immutable = "  Cache-Control: public, max-age=31536000, immutable";

/** Cloudflare serves static files before the Worker, so they get their headers from this file. */
const staticHeaders = [
  "/*",
  ...Object.entries(securityHeaders).map(([name, value]) => `  ${name}: ${value}`),
  "/assets/*",
  immutable,
  "/media/*",
  immutable,
  "/speculation-rules.json",
  "  Content-Type: application/speculationrules+json",
  "",
].join("\n");

function warnOfExpiry({ company }: Content): void {
  const expiry = securityTxtExpiry(company.reviewed);
  const daysLeft = (expiry.getTime() - Date.now()) / 86_400_000;
  if (daysLeft > 60) return;
  console.warn(
    `src/content/company.yaml: reviewed: security.txt ${daysLeft < 0 ? "expired" : "expires"} on ${expiry.toISOString().slice(0, 10)}. Check the details and set a new date.`,
  );
}

async function buildContent(): Promise<void> {
  writeJsonSchemas();
  const sources = await readSources();
  const write = (name: string, value: unknown): void =>
    writeIfChanged(inProject(".generated", name), JSON.stringify(value));
  mkdirSync(inProject(".generated"), { recursive: true });

  const synonyms = synonymsSchema.parse(sources.find(({ group }) => group === "synonyms")?.value ?? {});
  const english = await resolveEntries(sources, "en", makePicture);
  for (const language of languages) {
    const entries = language === "en" ? english : await resolveEntries(sources, language, makePicture);
    const content: Content = { ...entries, year: new Date().getFullYear(), media: await makeSiteMedia(entries) };
    write(`content.${language}.bin`, content);
    write(
      `search.${language}.bin`,
      buildIndex(documentsOf(entries), synonyms[language], language === "en" ? [] : documentsOf(english)),
    );
    write(`logos.${language}.bin`, drawLogos(entries.company));
    if (language === "en") warnOfExpiry(content);
  }
  for (const weight of [400, 700]) {
    writeIfChanged(
      inProject(`.generated/schibsted-${weight}.woff2`),
      await cutFont(weight, JSON.stringify([sources, en, no])),
    );
  }
  writeIfChanged(inProject("public/_headers"), staticHeaders);
  removeUnusedMedia();
}

await runCommand(buildContent);
