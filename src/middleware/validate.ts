import { zValidator } from "@hono/zod-validator";
import type { Context, MiddlewareHandler } from "hono";
import type { z } from "zod";
import type { App } from "../context";
import { problemMessage } from "../i18n/field-messages";
import { refuse } from "./refuse";

type Validated<Schema extends z.ZodType> = { out: Record<"json" | "form", z.output<Schema>> };

function refuseInvalid(result: { success: boolean; error?: z.core.$ZodError }, c: Context): Response | undefined {
  if (!result.error) return undefined;
  // Reversed, so that a field's first problem is the one that stays.
  const errors = result.error.issues.toReversed().map(({ path, message }) => {
    const name = String(path[0]);
    return [name, problemMessage(c.get("language"), name, message)];
  });
  return refuse(c, 422, { errors: Object.fromEntries(errors) });
}

/** One schema for JSON and for a plain form. The handler reads `c.req.valid(targetOf(c))`. */
export function validate<Schema extends z.ZodType>(schema: Schema): MiddlewareHandler<App, string, Validated<Schema>> {
  const validators: Record<"json" | "form", MiddlewareHandler> = {
    json: zValidator("json", schema as z.ZodType, refuseInvalid),
    form: zValidator("form", schema as z.ZodType, refuseInvalid),
  };
  return async (c, next) => {
    const { format, fields } = c.get("submission") ?? {};
    if (!format) return refuse(c, 415);
    if (!fields) return refuse(c, 400);
    return validators[format](c, next);
  };
}

export const targetOf = (c: Context): "json" | "form" => c.get("submission")?.format ?? "json";
