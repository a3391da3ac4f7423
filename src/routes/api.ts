import type { Middleware } from "../context";
import { formatOf } from "../middleware/body-format";
import { refuseMethod } from "../middleware/refuse";
import { inEachLanguage } from "../site/paths";
import { contact } from "./contact";
import { routeGroup } from "./group";
import { health } from "./health";
import { subscribe } from "./subscribe";

/** The news page takes a post only from a form. Any other gets 405, as on every page. */
const formsOnly: Middleware = async (c, next) => (formatOf(c) === "form" ? next() : refuseMethod(c, ["GET", "HEAD"]));

export const api = routeGroup()
  .route("/api/contact", contact)
  .route("/api/subscribe", subscribe)
  .route("/api/health", health);

// The newsletter's form has no script. It posts to its own page, so that a refusal leaves the reader there.
for (const path of inEachLanguage("/news")) api.post(path, formsOnly).route(path, subscribe);
