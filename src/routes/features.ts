import type { Middleware } from "../context";
import { features } from "../features/routes";
import { pageServing, siteIn } from "../site/site";
import { routeGroup } from "./group";

/** Hands a request to the feature whose page serves its path. A feature with no page has no routes. */
export const featureRoutes: Middleware = async (c, next) => {
  const page = pageServing(siteIn(c.var.language), c.req.path);
  const { routes } = (page && (await features[page.kind]?.()))?.feature ?? {};
  return routes ? routeGroup().route("/", routes).fetch(c.req.raw, c.env, c.executionCtx) : next();
};
