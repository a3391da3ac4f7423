import { isMap, isNode, visit, type YAMLMap } from "yaml";
import type { Language } from "../../src/i18n/languages";
import { parseYaml, yamlStyle } from "../content/formats/yaml";

function withPlainTexts(text: string, language: Language): string {
  const document = parseYaml(text);
  visit(document, {
    Map(_, map) {
      const own = map.has("en") && map.has("no") && map.get(language, true);
      return isNode(own) ? own : undefined;
    },
  });
  return document.toString(yamlStyle);
}

function overwrite(fields: YAMLMap, translation: YAMLMap): void {
  for (const { key, value } of translation.items) {
    const inner = fields.get(String(key), true);
    if (isMap(inner) && isMap(value)) overwrite(inner, value);
    else fields.set(String(key), value);
  }
}

/** Of a pair of Markdown files, the English one has the fields that hold for both. */
function withSharedFields(text: string, english: string): string {
  const partsOf = (file: string): string[] => /^---\n(.*?\n)---\n(.*)$/s.exec(file)?.slice(1) ?? [];
  const [[shared = ""], [own = "", body]] = [partsOf(english), partsOf(text)];
  const document = parseYaml(shared);
  overwrite(document.contents as YAMLMap, parseYaml(own).contents as YAMLMap);
  return `---\n${document.toString(yamlStyle)}---\n${body}`;
}

/** Our own files in two languages, by name, as a site in one language has them. */
export const inOneLanguage = (files: Map<string, string>, language: Language): Map<string, string> =>
  new Map(
    [...files].flatMap(([name, text]): [string, string][] => {
      if (!name.endsWith(".md")) return [[name, withPlainTexts(text, language)]];
      const english = files.get(name.replace(/\w+\.md$/, "en.md")) ?? text;
      return name.endsWith(`.${language}.md`) ? [[name, withSharedFields(text, english)]] : [];
    }),
  );
