import { featureData } from "../../src/features/schemas";
import { dictionaryIn } from "../../src/i18n/dictionaries";
import { defaultLanguage, type Language, languages } from "../../src/i18n/languages";
import { securityHeadersOf } from "../../src/platform/security-policy";
import type { Brand } from "../../src/schema/brand";
import type { BuiltSite, Content } from "../../src/schema/resolved";
import { privateFolder, privatePath } from "../../src/site/private-files";
import { expiryWarning } from "../../src/site/security-txt";
import { publishEditor } from "../editor/publish";
import { removeStaleOutput, writeOutput } from "../output";
import { inSite } from "../paths";
import { makeSiteMedia } from "../pictures/site-media";
import { coloursCss } from "./colours";
import { compileContent } from "./compile";
import { cutFont, lettersIn } from "./font";
import { writeJsonSchemas } from "./json-schemas";
import { printWarnings } from "./problems";
import type { Source } from "./read";
import { oldParametersOf } from "./redirects";
import { cacheRulesOf, outlineOf, privateFilesOf } from "./split";

const immutable = "  Cache-Control: public, max-age=31536000, immutable";

/** Cloudflare serves static files before the Worker, so they get their headers from this file. */
const staticHeaders = (securityHeaders: Record<string, string>): string[] => [
  "/*",
  ...Object.entries(securityHeaders).map(([name, value]) => `  ${name}: ${value}`),
  "/assets/*",
  immutable,
  "/media/*",
  immutable,
  // Opened by itself, an SVG file is a document. It may use its own styles, but can run no script and reach nothing.
  "/media/*.svg",
  "  ! Content-Security-Policy",
  "  Content-Security-Policy: sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; frame-ancestors 'none'",
  "/speculation-rules.json",
  "  Content-Type: application/speculationrules+json",
  "",
];

const generate = (name: string, data: string | Buffer): void => writeOutput(`.generated/${name}`, data);

const writePrivate = (language: Language, name: string, value: unknown): void =>
  writeOutput(`public${privatePath(language, name)}`, JSON.stringify(value));

/** Calls `onPages` when the pages can be seen. Nothing is awaited after that, so the next build may then be asked for. */
export async function buildContent(drafts: "show" | "ignore", onPages?: () => void): Promise<void> {
  writeJsonSchemas();
  const built = await compileContent({ root: inSite(), drafts, publishes: true });
  const { sources, identity, warnings, passages, ...compiled } = built;
  const sourceOf = (name: string): Source | undefined => sources.find(({ group }) => group === name);
  const site: BuiltSite = {
    content: compiled,
    passagesAt: (path, language) => passages[language].get(path) ?? [],
    read: (name) => sourceOf(name)?.value,
    warn: (name, field, message) =>
      warnings.push({ file: name, ...sourceOf(name)?.locate(field), field, message, isWarning: true }),
  };

  const { company } = compiled[defaultLanguage];
  const brand: Brand = sourceOf("brand")?.value ?? {};
  for (const language of languages) {
    const entries = compiled[language];
    const content: Content = { ...entries, media: await makeSiteMedia(entries, identity) };
    // The whole, for tests and tools. The Worker gets it in parts.
    generate(`content.${language}.bin`, JSON.stringify(content));
    generate(`outline.${language}.bin`, JSON.stringify(outlineOf(content)));
    generate(`dictionary.${language}.bin`, JSON.stringify(dictionaryIn(language)));
    if (!company.languages.includes(language)) continue;
    for (const [name, value] of Object.entries({ ...privateFilesOf(content, language), logos: identity.kit }))
      writePrivate(language, name, value);
  }

  const securityHeaders = securityHeadersOf(company);
  const letters = lettersIn(JSON.stringify([compiled, languages.map(dictionaryIn)]));
  generate(".env", `VITE_ONLY_LANGUAGE=${company.languages.length === 1 ? company.languages[0] : ""}`);
  generate("cache-rules.bin", JSON.stringify(cacheRulesOf(compiled[defaultLanguage])));
  generate("old-parameters.txt", oldParametersOf(compiled[defaultLanguage].redirects).join("\n"));
  generate("colours.css", coloursCss(identity.palette));
  generate("word-breaks.txt", brand.breakWordsAfter?.join("\n") ?? "");
  generate("hsts.txt", securityHeaders["Strict-Transport-Security"]);
  for (const weight of [400, 700]) generate(`schibsted-${weight}.woff2`, await cutFont(weight, letters));
  const editorHeaders = await publishEditor(inSite(), sources, compiled[defaultLanguage], drafts === "show");
  writeOutput("public/_headers", [...staticHeaders(securityHeaders), ...editorHeaders].join("\n"));
  onPages?.();
  for (const language of company.languages)
    for (const [name, prepare] of Object.entries(featureData)) writePrivate(language, name, prepare(site, language));
  // A page exists for as long as its private file does.
  for (const folder of ["public/media", `public${privateFolder}`]) removeStaleOutput(folder);

  const expiry = expiryWarning(company.reviewed, new Date());
  if (expiry) site.warn("company", "reviewed", expiry);
  printWarnings(warnings);
}
