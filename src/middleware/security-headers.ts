import type { Middleware } from "../context";
import { securityHeaders } from "./security-policy";

// Vite's hot reload needs inline styles and a worker of its own.
const { "Content-Security-Policy": _, ...withoutCsp } = securityHeaders;

export const headersForEveryAnswer: Record<string, string> =
  import.meta.env.MODE === "development" ? withoutCsp : securityHeaders;

/** A preview on workers.dev must not compete with the real site in search engines. */
export const isPreview = (hostname: string): boolean => hostname.endsWith(".workers.dev");

export const addSecurityHeaders: Middleware = async (c, next) => {
  c.set("url", new URL(c.req.url));
  await next();
  for (const [name, value] of Object.entries(headersForEveryAnswer)) c.res.headers.set(name, value);
  if (isPreview(c.var.url.hostname)) c.res.headers.set("X-Robots-Tag", "noindex");
};
