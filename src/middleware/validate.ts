import { zValidator } from "@hono/zod-validator";
import type { Context, MiddlewareHandler } from "hono";
import type { z } from "zod";
import type { App, AppContext } from "../context";
import { problemMessage } from "../enquiries/field-messages";
import { bodyTypeOf, formatOf, keepPosted } from "./body-format";
import { refuse } from "./refuse";

type Validated<Schema extends z.ZodType> = { out: Record<"json" | "form", z.output<Schema>> };

/** The parsers turn a byte that is not UTF-8 into U+FFFD, and "Bjørn" would be stored as "Bj�rn". */
async function assertUtf8(c: AppContext): Promise<void> {
  const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: false }).decode(await c.req.arrayBuffer());
  if (bodyTypeOf(c)?.mediaType.endsWith("urlencoded")) decodeURIComponent(text);
}

function refuseInvalid(
  { data, error }: { data: unknown; error?: z.core.$ZodError },
  c: Context,
): Promise<Response> | undefined {
  keepPosted(c, data);
  if (!error) return undefined;
  // The body itself is wrong: it is not an object.
  if (error.issues.some(({ path }) => path.length === 0)) return refuse(c, 400);
  const errors = error.issues.map(({ path: [name], message }) => [
    name,
    problemMessage(c.get("language"), String(name), message),
  ]);
  return refuse(c, 422, { errors: Object.fromEntries(errors) });
}

/** One schema for JSON and for a plain form. The handler reads `c.req.valid(targetOf(c))`. */
export function validate<Schema extends z.ZodType>(schema: Schema): MiddlewareHandler<App, string, Validated<Schema>> {
  const validators: Record<"json" | "form", MiddlewareHandler> = {
    json: zValidator("json", schema as z.ZodType, refuseInvalid),
    form: zValidator("form", schema as z.ZodType, refuseInvalid),
  };
  return async (c, next) => {
    const format = formatOf(c);
    if (!format) return refuse(c, 415);
    try {
      await assertUtf8(c);
      // It throws for a body that it cannot parse. Hono catches what a later handler throws.
      return await validators[format](c, next);
    } catch {
      keepPosted(c, {});
      return refuse(c, 400);
    }
  };
}

export const targetOf = (c: Context): "json" | "form" => formatOf(c) ?? "json";
