import type { AppContext } from "../context";

export interface Submission {
  /** Undefined for a content type that is neither. */
  format: "json" | "form" | undefined;
  /** Undefined when the body cannot be read as that format. */
  fields: Record<string, unknown> | undefined;
}

function formatOf(contentType = ""): Submission["format"] {
  const type = contentType.split(";")[0]?.trim().toLowerCase();
  if (type === "application/json") return "json";
  return type === "application/x-www-form-urlencoded" || type === "multipart/form-data" ? "form" : undefined;
}

/** Never throws, so that a post refused for any reason can still get its text back. */
export async function readSubmission(c: AppContext): Promise<Submission> {
  const format = formatOf(c.req.header("Content-Type"));
  const { body } = c.var;
  if (!format || typeof body === "string") return { format, fields: undefined };
  try {
    // Fatal, because a program's JSON in another encoding would be stored as question marks. Our forms send UTF-8.
    const content = format === "json" ? new TextDecoder("utf-8", { fatal: true, ignoreBOM: false }).decode(body) : body;
    // The original's stream is spent, and the validator reads the request.
    c.req.raw = new Request(c.req.url, { method: "POST", headers: c.req.raw.headers, body: content as BodyInit });
    const fields: unknown = format === "json" ? await c.req.json() : Object.fromEntries(await c.req.formData());
    const isRecord = typeof fields === "object" && fields !== null && !Array.isArray(fields);
    return { format, fields: isRecord ? (fields as Record<string, unknown>) : undefined };
  } catch {
    return { format, fields: undefined };
  }
}
