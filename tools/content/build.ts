import { mkdirSync } from "node:fs";
import { buildIndex, unusedPhrases, withSynonyms } from "../../src/features/search/rules/build-index";
import { documentsOf } from "../../src/features/search/rules/documents";
import { synonymsSchema } from "../../src/features/search/schema";
import en from "../../src/i18n/en/index";
import { languages } from "../../src/i18n/languages";
import no from "../../src/i18n/no/index";
import { securityHeaders } from "../../src/middleware/security-policy";
import type { Content } from "../../src/schema/resolved";
import { runCommand } from "../command";
import { inSite } from "../paths";
import { coloursCss } from "../pictures/identity";
import { drawLogoKit } from "../pictures/logo-kit";
import { removeUnusedMedia, writeIfChanged } from "../pictures/media";
import { makePicture, makeSiteMedia } from "../pictures/pictures";
import { compileContent } from "./compile";
import { expiryWarning } from "./expiry-warning";
import { cutFont } from "./font";
import { writeJsonSchemas } from "./json-schemas";
import { printWarnings } from "./problems";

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

async function buildContent(): Promise<void> {
  writeJsonSchemas();
  const drafts = process.argv.includes("--drafts") ? "show" : "ignore";
  const { sources, identity, warnings, ...compiled } = await compileContent({ root: inSite(), drafts, makePicture });
  printWarnings(warnings);
  const write = (name: string, value: unknown): void =>
    writeIfChanged(inSite(".generated", name), JSON.stringify(value));
  mkdirSync(inSite(".generated"), { recursive: true });

  const synonyms = synonymsSchema.parse(sources.find(({ group }) => group === "synonyms")?.value ?? {});
  for (const language of languages) {
    const entries = compiled[language];
    const content: Content = { ...entries, media: await makeSiteMedia(entries, identity) };
    write(`content.${language}.bin`, content);
    const documents = documentsOf(entries);
    const english = language === "en" ? [] : withSynonyms(documentsOf(compiled.en), synonyms.en);
    write(`search.${language}.bin`, buildIndex(withSynonyms(documents, synonyms[language]), english));
    for (const phrase of unusedPhrases(documents, synonyms[language]))
      console.warn(`src/content/synonyms.yaml: ${language}: no page says "${phrase}", so its synonyms find nothing.`);
    write(`logos.${language}.bin`, drawLogoKit(entries.company, identity));
  }
  writeIfChanged(inSite(".generated/colours.css"), coloursCss(identity.palette));
  writeIfChanged(inSite(".generated/word-breaks.txt"), identity.breakWordsAfter.join("\n"));
  const warning = expiryWarning(compiled.en.company.reviewed, new Date());
  if (warning) console.warn(`src/content/company.yaml: reviewed: ${warning}`);
  for (const weight of [400, 700]) {
    writeIfChanged(
      inSite(`.generated/schibsted-${weight}.woff2`),
      await cutFont(weight, JSON.stringify([compiled, en, no])),
    );
  }
  writeIfChanged(inSite("public/_headers"), staticHeaders);
  removeUnusedMedia();
}

await runCommand(buildContent);
