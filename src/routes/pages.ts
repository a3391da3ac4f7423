import { every } from "hono/combine";
import type { Middleware } from "../context";
import { features } from "../features/routes";
import { renderer } from "../middleware/renderer";
import { servePage } from "./serve-page";

/** Most requests end here, so it runs in the app's own context and needs no second router. */
export const pages: Middleware = every(renderer(features), servePage);
