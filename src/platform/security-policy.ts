export const contentSecurityPolicy = {
  defaultSrc: ["'none'"],
  scriptSrc: ["'self'"],
  styleSrc: ["'self'"],
  // The arrow of a select is a data URL in the stylesheet; unlocked logos are blobs.
  imgSrc: ["'self'", "data:", "blob:"],
  fontSrc: ["'self'"],
  connectSrc: ["'self'"],
  manifestSrc: ["'self'"],
  workerSrc: ["'self'"],
  formAction: ["'self'"],
  baseUri: ["'none'"],
  frameAncestors: ["'none'"],
};

export const deniedPermissions = ["camera", "microphone", "geolocation", "payment", "usb"];

/** The defaults, which `securityHeadersOf` fits to the firm. */
export const securityHeaders = {
  "Content-Security-Policy": Object.entries(contentSecurityPolicy)
    .map(([directive, sources]) => [directive.replace(/[A-Z]/, "-$&").toLowerCase(), ...sources].join(" "))
    .join("; "),
  "Strict-Transport-Security": "max-age=31536000",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
  // Under `no-referrer` a form post carries `Origin: null`, which the origin check refuses.
  "Referrer-Policy": "strict-origin-when-cross-origin",
  "Permissions-Policy": deniedPermissions.map((permission) => `${permission}=()`).join(", "),
  "Cross-Origin-Opener-Policy": "same-origin",
} as const;

/** As they are sent with every answer. Static files get them through `_headers`, and the trust page lists them. */
export function securityHeadersOf(company: {
  httpsOnSubdomains?: boolean | undefined;
}): Record<keyof typeof securityHeaders, string> {
  const subdomains = company.httpsOnSubdomains ? "; includeSubDomains" : "";
  return { ...securityHeaders, "Strict-Transport-Security": securityHeaders["Strict-Transport-Security"] + subdomains };
}
