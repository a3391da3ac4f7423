import { z } from "zod";
import type { AppContext, Middleware } from "../context";
import { asLanguage } from "../i18n/languages";
import { formatOf } from "./body-format";

/** Throws unless the body is UTF-8, percent-encoded bytes included. */
async function assertUtf8(c: AppContext): Promise<void> {
  const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: false }).decode(await c.req.arrayBuffer());
  if (!/urlencoded/i.test(c.req.header("Content-Type") ?? "")) return;
  for (const [encoded] of text.matchAll(/(?:%[0-9a-f]{2})+/gi)) decodeURIComponent(encoded);
}

async function fieldsOf(c: AppContext, format: "json" | "form"): Promise<Record<string, unknown>> {
  // Read as bytes first: Hono keeps the first reading, and makes the later ones from it.
  await c.req.arrayBuffer();
  const body: unknown = format === "json" ? await c.req.json() : Object.fromEntries(await c.req.formData());
  const fields = z.record(z.string(), z.unknown()).parse(body);
  // The parsers turn a byte that is not UTF-8 into U+FFFD, and "Bjørn" would be stored as "Bj�rn".
  if (Object.values(fields).some((value) => typeof value === "string" && value.includes("\ufffd"))) await assertUtf8(c);
  return fields;
}

/** Comes before the other checks, so that any refusal is in the form's language and can give the text back. */
export const decodeBody: Middleware = async (c, next) => {
  const format = formatOf(c);
  const fields = format && (await fieldsOf(c, format).catch(() => undefined));
  c.set("submission", { format, fields });
  c.set("language", asLanguage(fields?.language) ?? c.get("language"));
  await next();
};
