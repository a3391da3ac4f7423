import type { Hono } from "hono";
import type { App, Middleware } from "../context";
import { features } from "../features/routes";
import { defaultLanguage } from "../i18n/languages";
import { pageServing, siteIn } from "../site/site";
import { routeGroup } from "./group";

/** By a feature's routes, the group that serves them. */
const groups = new Map<Hono<App>, Hono<App>>();

/** Hands a request to the feature whose page serves its path. A feature with no page has no routes. */
export const featureRoutes: Middleware = async (c, next) => {
  const page = pageServing(siteIn(defaultLanguage), c.req.path);
  const { routes } = (page && (await features[page.kind]?.()))?.feature ?? {};
  if (!routes) return next();
  const group = groups.get(routes) ?? routeGroup().route("/", routes);
  groups.set(routes, group);
  return group.fetch(c.req.raw, c.env, c.executionCtx);
};
