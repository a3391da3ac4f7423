import { bodyLimit } from "hono/body-limit";
import type { Middleware } from "../context";
import { largestBodyBytes } from "./body-format";
import { refuse } from "./refuse";

export const limitBody: Middleware = bodyLimit({ maxSize: largestBodyBytes, onError: (c) => refuse(c, 413) });
