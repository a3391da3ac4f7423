import type { Language } from "../i18n/languages";
import type { PageFile } from "./outline";
import { findPrivateFile, pageFileName } from "./private-files";
import { outlineIn, pageServing, type Site, siteIn, siteOf } from "./site";

interface LoadedPage extends Pick<PageFile, "route" | "readNext"> {
  /** The outline, plus what the page's private file adds. */
  site: Site;
}

/** No other path is looked up, so a visitor cannot spell the name of another private file. */
const pagePath = /^(\/|(\/[a-z0-9-]+)+)$/;

export async function loadPage(assets: Fetcher, language: Language, path: string): Promise<LoadedPage | undefined> {
  const file = pagePath.test(path) && (await findPrivateFile<PageFile>(assets, language, pageFileName(path)));
  if (!file) return undefined;

  const { route, pages, articles = [], readNext, formats, sharingImage } = file;
  const outline = outlineIn(language);
  const whole = {
    ...outline,
    routes: [...outline.routes, ...articles],
    formats: { ...outline.formats, ...formats },
    media: { ...outline.media, sharing: { [path]: sharingImage } },
  };
  const site = siteOf(whole, language, { ...pages, [route.kind]: route.entry });
  return { site, readNext, route: site.hasPassed(route.entry.closesAt) ? { ...route, unlisted: true } : route };
}

export async function loadPageServing(
  assets: Fetcher,
  language: Language,
  pathname: string,
): Promise<LoadedPage | undefined> {
  const route = pageServing(siteIn(language), pathname);
  return route && loadPage(assets, language, route.path);
}
