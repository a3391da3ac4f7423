import { methodNotAllowed } from "hono/method-not-allowed";
import { Hono } from "hono/tiny";
import type { App } from "../context";
import { features } from "../features/routes";
import { detectLanguage } from "../middleware/language";
import { refuseMethod } from "../middleware/refuse";
import { renderer } from "../middleware/renderer";
import { answerError } from "./errors";

/** The start of each group that app.ts mounts. A group has a context of its own, so it finds the language again. */
export function routeGroup(): Hono<App> {
  const group = new Hono<App>();
  return group
    .use(detectLanguage, renderer(features), methodNotAllowed({ app: group, onMethodNotAllowed: refuseMethod }))
    .notFound((c) => c.body(null, 404))
    .onError(answerError);
}
