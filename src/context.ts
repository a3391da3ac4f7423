import type { Context, MiddlewareHandler } from "hono";
import type { Language } from "./i18n/languages";

export interface App {
  Bindings: Env;
  Variables: {
    url: URL;
    language: Language;
    body: Uint8Array | "too large" | "unreadable";
  };
}

export type AppContext = Context<App>;
export type Middleware = MiddlewareHandler<App>;
export type Handler = (c: AppContext) => Response | Promise<Response>;
