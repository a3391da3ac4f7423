import { mkdirSync } from "node:fs";
import { featureData } from "../../src/features/schemas";
import { dictionaryIn } from "../../src/i18n/dictionaries";
import { defaultLanguage, languages } from "../../src/i18n/languages";
import { securityHeadersOf } from "../../src/platform/security-policy";
import type { BuiltSite, Content } from "../../src/schema/resolved";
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
import type { Source } from "./read";
import { cacheRulesOf, outlineOf, privateFilesOf } from "./split";
import { writePrivateFiles } from "./write-private";

const immutable = "  Cache-Control: public, max-age=31536000, immutable";

/** Cloudflare serves static files before the Worker, so they get their headers from this file. */
const staticHeaders = (securityHeaders: Record<string, string>): string[] => [
  "/*",
  ...Object.entries(securityHeaders).map(([name, value]) => `  ${name}: ${value}`),
  "/assets/*",
  immutable,
  "/media/*",
  immutable,
  // Opened by itself, a diagram is a document. It may use its own styles, but can run no script and reach nothing.
  "/media/diagram-*",
  "  ! Content-Security-Policy",
  "  Content-Security-Policy: sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; frame-ancestors 'none'",
  "/speculation-rules.json",
  "  Content-Type: application/speculationrules+json",
  "",
];

async function buildContent(): Promise<void> {
  writeJsonSchemas();
  const drafts = process.argv.includes("--drafts") ? "show" : "ignore";
  const { sources, identity, warnings, passages, ...compiled } = await compileContent({
    root: inSite(),
    drafts,
    makePicture,
  });
  const write = (name: string, value: unknown): void =>
    writeIfChanged(inSite(".generated", name), JSON.stringify(value));
  mkdirSync(inSite(".generated"), { recursive: true });

  const sourceOf = (name: string): Source | undefined => sources.find(({ group }) => group === name);
  const site: BuiltSite = {
    content: compiled,
    passagesOf: (entry) => passages.get(entry) ?? [],
    read: (name) => sourceOf(name)?.value,
    warn: (name, field, message) =>
      warnings.push({ file: name, ...sourceOf(name)?.locate(field), field, message, isWarning: true }),
  };
  for (const language of languages) {
    const entries = compiled[language];
    const content: Content = { ...entries, media: await makeSiteMedia(entries, identity) };
    // The whole, for tests and tools. The Worker gets it in parts.
    write(`content.${language}.bin`, content);
    write(`outline.${language}.bin`, outlineOf(content));
    write(`dictionary.${language}.bin`, dictionaryIn(language));
    if (language === defaultLanguage) write("cache-rules.bin", cacheRulesOf(content));
    const prepared = Object.entries(featureData).map(([name, prepare]) => [name, prepare(site, language)]);
    const logos = drawLogoKit(entries.company, identity);
    writePrivateFiles(language, { ...privateFilesOf(content), ...Object.fromEntries(prepared), logos });
  }
  writeIfChanged(inSite(".generated/colours.css"), coloursCss(identity.palette));
  writeIfChanged(inSite(".generated/word-breaks.txt"), identity.breakWordsAfter.join("\n"));
  const warning = expiryWarning(compiled.en.company.reviewed, new Date());
  if (warning) site.warn("company", "reviewed", warning);
  printWarnings(warnings);
  for (const weight of [400, 700]) {
    writeIfChanged(
      inSite(`.generated/schibsted-${weight}.woff2`),
      await cutFont(weight, JSON.stringify([compiled, languages.map(dictionaryIn)])),
    );
  }
  const securityHeaders = securityHeadersOf(compiled[defaultLanguage].company);
  writeIfChanged(inSite(".generated/hsts.txt"), securityHeaders["Strict-Transport-Security"]);
  writeIfChanged(inSite("public/_headers"), staticHeaders(securityHeaders).join("\n"));
  removeUnusedMedia();
}

await runCommand(buildContent);
