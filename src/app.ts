import { Hono } from "hono/tiny";
import type { App } from "./context";
import { canonicalPath } from "./middleware/canonical-path";
import { carryOver } from "./middleware/carry-over";
import { discardUnreadBody } from "./middleware/discard-body";
import { detectLanguage, rememberLanguage } from "./middleware/language";
import { lazy } from "./middleware/lazy";
import { redirectOldQueries } from "./middleware/old-urls";
import { pageCache } from "./middleware/page-cache";
import { hidePreviews, securityHeaders } from "./middleware/security-headers";
import { inEachLanguage } from "./site/paths";

const api = lazy(async () => (await import("./routes/api")).api);
const desk = lazy(async () => (await import("./routes/desk")).desk);
const feeds = lazy(async () => (await import("./routes/feeds")).feeds);
const pages = lazy(async () => (await import("./routes/pages")).pages);

// The tiny preset's router needs no building, which suits a few routes in an isolate that may serve one request.
export const app = new Hono<App>()
  .use(securityHeaders, hidePreviews, discardUnreadBody, canonicalPath, detectLanguage)
  .use("/api/*", api)
  .on("POST", inEachLanguage("/news"), api)
  .use("/desk/*", desk)
  .use("/:file{.+\\.(?:xml|txt|ics|webmanifest)}", feeds)
  .use(redirectOldQueries, carryOver, rememberLanguage, pageCache, pages)
  .onError(async (error, c) => (await import("./routes/errors")).answerError(error, c));
