import type { AppContext } from "../context";
import { asLanguage } from "../i18n/languages";

export const largestBodyBytes = 256 * 1024;

/** `fieldMark` matches once for each field, so that they can be counted without parsing. */
const bodyTypes = [
  { mediaType: "application/json", format: "json", fieldMark: /(?<!\\)"\s*:/ },
  { mediaType: "application/x-www-form-urlencoded", format: "form", fieldMark: /^.|&/s },
  { mediaType: "multipart/form-data", format: "form", fieldMark: /\ncontent-disposition:/i },
] as const;

export function bodyTypeOf(c: AppContext): (typeof bodyTypes)[number] | undefined {
  const sent = c.req.header("Content-Type")?.split(";")[0]?.trim().toLowerCase();
  return bodyTypes.find(({ mediaType }) => mediaType === sent);
}

export const formatOf = (c: AppContext): "json" | "form" | undefined => bodyTypeOf(c)?.format;

/** Keeps the posted fields, so that a refusal can give them back, and answers in the language that they name. */
export function keepPosted(c: AppContext, body: unknown): void {
  const fields: Record<string, unknown> = Object(body);
  c.set("posted", fields);
  c.set("language", asLanguage(fields.language) ?? c.get("language"));
}
