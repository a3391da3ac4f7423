import type { AppContext, Handler } from "../context";
import { stringsIn } from "../i18n/strings";
import { siteIn } from "../site/site";
import { streamPage } from "./renderer";

export const isRead = (c: AppContext): boolean => c.req.method === "GET" || c.req.method === "HEAD";

/** A refused plain post leaves the browser at the API's address, so a person who comes back there gets the form's page. */
export const postOnly =
  (page: string): Handler =>
  (c) => {
    if (!c.req.header("Accept")?.includes("text/html")) return wrongMethod("POST")(c);
    const visit = { route: siteIn(c.var.language).routes.get(page), query: new URLSearchParams() };
    return streamPage(c, visit, { status: 405, headers: { Allow: "POST" } });
  };

export const wrongMethod =
  (allowed: string): Handler =>
  (c) =>
    c.json({ message: stringsIn(c.var.language).refusals[405](), errors: {} }, 405, { Allow: allowed });
