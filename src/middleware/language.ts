import { getCookie, setCookie } from "hono/cookie";
import type { AppContext, Middleware } from "../context";
import { asLanguage, type Language, onlyLanguage } from "../i18n/languages";
import { negotiate } from "../i18n/negotiate";
import { languageCookie } from "../platform/device-storage";
import { splitPath } from "../site/paths";
import { withoutPunctuation } from "../site/query";

const languageParameter = (c: AppContext): Language | undefined =>
  asLanguage(withoutPunctuation(c.req.query("lang") ?? ""));

/** The path, then `?lang=`, then the cookie, then `Accept-Language`. Hono's detector knows no `nb` or `nn`. */
export function languageOf(c: AppContext): Language {
  return (
    splitPath(c.req.path).language ??
    languageParameter(c) ??
    asLanguage(getCookie(c, languageCookie)) ??
    negotiate(c.req.header("Accept-Language"))
  );
}

export const detectLanguage: Middleware = (c, next) => {
  c.set("language", languageOf(c));
  return next();
};

/** Nothing is stored until the visitor chooses in the language menu. A prefetch is no choice, nor a link with `once`. */
export const rememberLanguage: Middleware = async (c, next) => {
  await next();
  const language = c.get("language");
  const isChosen = languageParameter(c) === language && !c.req.query("once") && !c.req.header("Sec-Purpose");
  if (onlyLanguage || !isChosen || c.req.method !== "GET" || c.res.status >= 400) return;
  setCookie(c, languageCookie, language, {
    path: "/",
    httpOnly: true,
    sameSite: "Lax",
    secure: c.req.url.startsWith("https:"),
    maxAge: 365 * 24 * 60 * 60,
  });
};
