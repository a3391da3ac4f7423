import { bodyLimit } from "hono/body-limit";
import { every } from "hono/combine";
import type { AppContext, Middleware } from "../context";
import { bodyTypeOf, keepPosted, largestBodyBytes } from "./body-format";
import { refuse } from "./refuse";

export const mostFields = 1000;

function refuseUnparsed(c: AppContext): Promise<Response> {
  keepPosted(c, {});
  return refuse(c, 413);
}

/** A parser's work grows with the fields more than with the bytes, so they are counted before any parser runs. */
const limitFields: Middleware = async (c, next) => {
  const fieldMark = bodyTypeOf(c)?.fieldMark;
  // Read as bytes: Hono keeps the first reading, and makes the later ones from it.
  const text = new TextDecoder().decode(await c.req.arrayBuffer());
  const fields = fieldMark ? text.split(fieldMark, mostFields + 2).length - 1 : 0;
  return fields > mostFields ? refuseUnparsed(c) : next();
};

export const limitBody: Middleware = every(
  bodyLimit({ maxSize: largestBodyBytes, onError: refuseUnparsed }),
  limitFields,
);
