import type { Language } from "../i18n/languages";
import { outlineIn } from "./load";
import type { PageFile } from "./outline";
import { findPrivateFile, pageFileName } from "./private-files";
import type { Route } from "./routes";
import { pageServing, type Site, siteIn, siteOf } from "./site";

interface LoadedPage {
  /** The outline, plus what the page's private file adds. */
  site: Site;
  route: Route;
}

/** No other path is looked up, so a visitor cannot spell the name of another private file. */
const pagePath = /^(\/|(\/[a-z0-9-]+)+)$/;

export async function loadPage(assets: Fetcher, language: Language, path: string): Promise<LoadedPage | undefined> {
  const file = pagePath.test(path) && (await findPrivateFile<PageFile>(assets, language, pageFileName(path)));
  if (!file) return undefined;
  const { entry, pages, formats, sharing, ...lists } = file;
  const outline = outlineIn(language);
  const site = siteOf(
    {
      ...outline,
      ...lists,
      pages: { ...outline.pages, ...pages },
      formats: { ...outline.formats, ...formats },
      media: { ...outline.media, sharing },
    },
    language,
  );
  const listed = site.routes.get(path);
  // Merged, because only the outline's entry says whether a job has closed.
  return listed && { site, route: { ...listed, entry: { ...listed.entry, ...entry } } as Route };
}

export async function loadPageServing(
  assets: Fetcher,
  language: Language,
  pathname: string,
): Promise<LoadedPage | undefined> {
  const route = pageServing(siteIn(language), pathname);
  return route && loadPage(assets, language, route.path);
}
