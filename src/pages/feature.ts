import type { Hono } from "hono";
import type { ComponentType } from "react";
import type { App } from "../context";
import type { PageTools } from "./use-site";
import type { Visit } from "./visit";

/** What a folder of `src/features` gives the Worker. */
export interface Feature {
  Page: ComponentType<never>;
  /** Reads private files, for more props to its page. */
  load?: (visit: Visit, assets: Fetcher) => Promise<object>;
  /** Answers the paths that its page `serves`. */
  routes?: Hono<App>;
  /** If its page `attaches`: the answer that a query describes, as text for an enquiry. */
  attachment?: (query: URLSearchParams, tools: PageTools) => string | undefined;
  /** What a service shows when its exhibit is of the kind `page`, and leads here. */
  Exhibit?: ComponentType<{ caption: string }>;
}

export type Features = Partial<Record<string, () => Promise<{ feature: Feature }>>>;
