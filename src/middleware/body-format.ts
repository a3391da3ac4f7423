import type { AppContext, Submission } from "../context";

export const largestBodyBytes = 256 * 1024;

export function formatOf(c: AppContext): Submission["format"] {
  const type = c.req.header("Content-Type")?.split(";")[0]?.trim().toLowerCase();
  if (type === "application/json") return "json";
  return type === "application/x-www-form-urlencoded" || type === "multipart/form-data" ? "form" : undefined;
}
