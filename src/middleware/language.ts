import { parse, serialize } from "hono/utils/cookie";
import type { Middleware } from "../context";
import type { Language } from "../i18n/languages";
import { languageCookie } from "../i18n/languages";
import { negotiate } from "../i18n/negotiate";
import { splitPath } from "../site/paths";

export function languageOf({ headers }: Request, pathname: string, parameter?: string | null): Language {
  const fixed = splitPath(pathname).language;
  if (fixed) return fixed;
  const cookies = headers.get("Cookie");
  return negotiate({
    parameter,
    cookie: cookies ? parse(cookies, languageCookie.name)[languageCookie.name] : undefined,
    header: headers.get("Accept-Language"),
  });
}

export const chooseLanguage: Middleware = async (c, next) => {
  const { pathname, searchParams } = c.var.url;
  c.set("language", languageOf(c.req.raw, pathname, searchParams.get("lang")));
  await next();
};

/** Nothing is stored until the visitor follows a link of the selector. A prefetch is no choice. */
export const rememberChoice: Middleware = async (c, next) => {
  await next();
  const { url, language } = c.var;
  const chosen = c.req.method === "GET" && url.searchParams.get("lang") === language && !c.req.header("Sec-Purpose");
  // A link followed for the second time is answered with 304, and is a choice all the same.
  if (!chosen || c.res.status >= 400) return;
  const options = {
    path: "/",
    httpOnly: true,
    sameSite: "Lax",
    secure: url.protocol === "https:",
    maxAge: languageCookie.maxAgeSeconds,
  } as const;
  c.res.headers.append("Set-Cookie", serialize(languageCookie.name, language, options));
};
