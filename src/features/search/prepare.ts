import { defaultLanguage, type Language } from "../../i18n/languages";
import type { BuiltSite } from "../../schema/resolved";
import { type BuiltIndex, buildIndex, withSynonyms } from "./rules/build-index";
import { documentsOf, type SearchDocument } from "./rules/documents";
import { synonymsSchema } from "./schema";

export interface SearchData {
  index: BuiltIndex;
  documents: SearchDocument[];
}

export function prepareSearch(site: BuiltSite, language: Language): SearchData {
  const synonyms = synonymsSchema.parse(site.read("synonyms") ?? {});
  const documents = documentsOf(site, language);
  const own = withSynonyms(documents, synonyms[language], (phrase) =>
    site.warn("synonyms", `${language}.${phrase}`, "no page says this, so its synonyms find nothing"),
  );
  const english =
    language === defaultLanguage ? [] : withSynonyms(documentsOf(site, defaultLanguage), synonyms[defaultLanguage]);
  return { index: buildIndex(own, english), documents };
}
