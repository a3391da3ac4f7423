import { secureHeaders } from "hono/secure-headers";
import hsts from "../../.generated/hsts.txt?raw";
import type { Middleware } from "../context";
import { contentSecurityPolicy, deniedPermissions, securityHeaders as policy } from "../platform/security-policy";

export const securityHeaders: Middleware = secureHeaders({
  // Vite's hot reload needs inline styles and a worker of its own.
  ...(import.meta.env.MODE !== "development" && { contentSecurityPolicy }),
  permissionsPolicy: Object.fromEntries(deniedPermissions.map((permission) => [permission, false])),
  // In a file of its own, so that a cached page need not load the content.
  strictTransportSecurity: hsts,
  xFrameOptions: policy["X-Frame-Options"],
  referrerPolicy: policy["Referrer-Policy"],
  // Hono's other defaults are off, so that the trust page lists all that is sent.
  crossOriginResourcePolicy: false,
  originAgentCluster: false,
  xDnsPrefetchControl: false,
  xDownloadOptions: false,
  xPermittedCrossDomainPolicies: false,
  xXssProtection: false,
  removePoweredBy: false,
});

/** A preview on workers.dev must not compete with the real site in search engines. */
export const hidePreviews: Middleware = async (c, next) => {
  await next();
  if (/^https?:\/\/[^/]+\.workers\.dev\//.test(c.req.url)) c.res.headers.set("X-Robots-Tag", "noindex");
};
