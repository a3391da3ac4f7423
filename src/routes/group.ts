import { methodNotAllowed } from "hono/method-not-allowed";
import { Hono } from "hono/tiny";
import type { App, AppContext } from "../context";
import { features } from "../features/routes";
import { detectLanguage } from "../middleware/language";
import { refuseMethod } from "../middleware/refuse";
import { renderer } from "../middleware/renderer";
import { answerError } from "./errors";
import { servePage } from "./pages";

/** Hono calls this after the 404 page has begun. That page is dropped first, or the answer would keep its headers. */
async function onMethodNotAllowed(c: AppContext, allowed: string[]): Promise<Response> {
  await c.res.body?.cancel();
  c.res = undefined;
  return refuseMethod(c, allowed);
}

/** The start of each group of routes that app.ts hands requests to. */
export function routeGroup(): Hono<App> {
  const group = new Hono<App>();
  return group
    .use(detectLanguage, renderer(features), methodNotAllowed({ app: group, onMethodNotAllowed }))
    .notFound(servePage)
    .onError(answerError);
}
