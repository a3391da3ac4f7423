import type { Middleware } from "../context";
import { formatOf } from "../middleware/body-format";
import { refuseMethod } from "../middleware/refuse";
import { inEachLanguage } from "../site/paths";
import { contact } from "./contact";
import { featureRoutes } from "./features";
import { routeGroup } from "./group";
import { health } from "./health";
import { subscribe } from "./subscribe";

const noStore: Middleware = async (c, next) => {
  await next();
  if (!c.res.headers.has("Cache-Control")) c.res.headers.set("Cache-Control", "no-store");
};

/** The news page takes a post only from a form. Any other gets 405, as on every page. */
const formsOnly: Middleware = async (c, next) => (formatOf(c) === "form" ? next() : refuseMethod(c, ["GET", "HEAD"]));

export const api = routeGroup()
  .use(noStore)
  .route("/api/contact", contact)
  .route("/api/subscribe", subscribe)
  .route("/api/health", health);

// The newsletter's form has no script. It posts to its own page, so that a refusal leaves the reader there.
for (const path of inEachLanguage("/news")) api.post(path, formsOnly).route(path, subscribe);

api.use(featureRoutes);
