import type { Hono } from "hono";
import type { ComponentType } from "react";
import type { App } from "../context";
import type { PageContext } from "./page-context";
import type { PageTools } from "./use-site";

/** What a folder of `src/features` gives the Worker. */
export interface Feature {
  Page: ComponentType<never>;
  /** Reads private files, and gives what it finds to the page as props. */
  load?: (context: PageContext, assets: Fetcher) => Promise<object>;
  /** Handles the paths under `serves` in its page's definition. */
  routes?: Hono<App>;
  /** For a page that `attaches`: its result for a query, as text that goes with an enquiry. */
  attachment?: (query: URLSearchParams, tools: PageTools) => string | undefined;
}

export type Features = Partial<Record<string, () => Promise<{ feature: Feature }>>>;
