import type { Context, MiddlewareHandler } from "hono";
import type { Language } from "./i18n/languages";

export interface App {
  Bindings: Env;
  Variables: {
    language: Language;
    /** A POST's body, from `decodeBody`. */
    submission?: Submission;
  };
}

export interface Submission {
  /** Left out for any other content type. */
  format?: "json" | "form";
  /** Left out when the body is not an object in that format. */
  fields?: Record<string, unknown>;
}

export type AppContext = Context<App>;
export type Middleware = MiddlewareHandler<App>;
