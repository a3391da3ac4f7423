import type { Context, MiddlewareHandler } from "hono";
import type { Language } from "./i18n/languages";

export interface App {
  Bindings: Env;
  Variables: {
    language: Language;
    /** A POST's fields, once its body has been parsed or found unfit for that. */
    posted?: Record<string, unknown>;
  };
}

export type AppContext = Context<App>;
export type Middleware = MiddlewareHandler<App>;
