import { Hono } from "hono/tiny";
import type { App, Middleware } from "./context";
import { canonicalPath } from "./middleware/canonical-path";
import { carryOver } from "./middleware/carry-over";
import { discardUnreadBody } from "./middleware/discard-body";
import { detectLanguage, languageOf, rememberLanguage } from "./middleware/language";
import { redirectOldQueries } from "./middleware/old-urls";
import { pageCache } from "./middleware/page-cache";
import { hidePreviews, securityHeaders } from "./middleware/security-headers";
import { inEachLanguage } from "./site/paths";

// Each is imported on first use. So a cached page loads no React or content, and a rendered page no zod or Drizzle.
const api: Middleware = async (c) => (await import("./routes/api")).api.fetch(c.req.raw, c.env, c.executionCtx);
const desk: Middleware = async (c) => (await import("./routes/desk")).desk.fetch(c.req.raw, c.env, c.executionCtx);
const feeds: Middleware = async (c) => (await import("./routes/feeds")).feeds.fetch(c.req.raw, c.env, c.executionCtx);
const features: Middleware = async (c, next) => (await import("./routes/features")).featureRoutes(c, next);
const pages: Middleware = async (c, next) => (await import("./routes/pages")).pages(c, next);

const noStore: Middleware = async (c, next) => {
  await next();
  if (!c.res.headers.has("Cache-Control")) c.res.headers.set("Cache-Control", "no-store");
};

// The tiny preset's router needs no building, which suits a few routes in an isolate that may serve one request.
export const app = new Hono<App>()
  .use(securityHeaders, hidePreviews, discardUnreadBody, canonicalPath)
  .use("/api/*", noStore)
  .use("/api/:name{contact|subscribe|health}", api)
  .on("POST", inEachLanguage("/news"), noStore, api)
  .use("/api/*", features)
  .use("/:file{.+\\.ics}", features)
  .use("/desk/*", desk)
  .use("/:file{.+\\.(?:xml|txt|webmanifest)}", feeds)
  .use(detectLanguage, redirectOldQueries, carryOver, rememberLanguage, pageCache, pages)
  .onError(async (error, c) => {
    c.set("language", languageOf(c));
    return (await import("./routes/errors")).answerError(error, c);
  });
