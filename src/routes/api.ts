import type { Middleware } from "../context";
import { brandAssets } from "./brand-assets";
import { contact } from "./contact";
import { routeGroup } from "./group";
import { health } from "./health";
import { subscribe } from "./subscribe";

const noStore: Middleware = async (c, next) => {
  await next();
  if (!c.res.headers.has("Cache-Control")) c.res.headers.set("Cache-Control", "no-store");
};

export const api = routeGroup()
  .use(noStore)
  .route("/api/contact", contact)
  .route("/api/subscribe", subscribe)
  // The newsletter's form has no script. It posts to its own page, so that a refusal leaves the reader there.
  .route("/news", subscribe)
  .route("/no/news", subscribe)
  .route("/api/brand-assets", brandAssets)
  .route("/api/health", health);
