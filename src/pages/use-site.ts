import { useRequestContext } from "@hono/react-renderer";
import { createContext, use } from "react";
import type { App } from "../context";
import { retention } from "../enquiries/retention";
import { type LanguageTools, toolsIn, useLanguage } from "../i18n/language-provider";
import type { Site } from "../site/site";

export interface PageTools extends LanguageTools {
  site: Site;
  to: Site["to"];
}

export const pageToolsOf = (site: Site): PageTools => ({ ...toolsIn(site.language), site, to: site.to });

export const SiteContext = createContext<Site | null>(null);

/** The content, strings, formats and paths of the page's language. */
export function useSite(): PageTools {
  const site = use(SiteContext);
  if (!site) throw new Error("useSite must be used within a Layout");
  return { ...useLanguage(), site, to: site.to };
}

/** In a preview, a form must not promise an answer. It is the same for every request, so the page can be cached. */
export function usePreviewNote(): string | undefined {
  const { t } = useLanguage();
  return useRequestContext<App>().env.IS_PREVIEW ? t.contact.preview({ days: retention.previewDays }) : undefined;
}
