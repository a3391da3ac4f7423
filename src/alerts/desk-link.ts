import { timingSafeEqual } from "hono/utils/buffer";
import { defaultLanguage } from "../i18n/languages";
import { siteIn } from "../site/site";
import { hmac } from "./hmac";

export const deskLinkDays = 30;

// A mail program may take the punctuation after a link for part of it.
const tokenShape = /^(\d{1,12})-([0-9a-f]{32})[\p{P}\p{S}\s]{0,8}$/u;

/** The first 128 bits of an HMAC, which keeps the link short enough to survive in a plain-text mail. */
async function signatureOf(secret: string, reference: string, expires: string): Promise<string> {
  const signature = await hmac(new TextEncoder().encode(secret), `desk ${reference} ${expires}`);
  return Array.from(new Uint8Array(signature, 0, 16), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The link that marks this one enquiry. There is none without `LINK_SECRET`. */
export async function deskLink(env: Env, reference: string): Promise<string | undefined> {
  if (!env.LINK_SECRET) return undefined;
  const origin = env.SITE_ORIGIN?.trim().replace(/\/$/, "") || siteIn(defaultLanguage).company.origin;
  const expires = String(Math.floor(Date.now() / 1000) + deskLinkDays * 86_400);
  return `${origin}/desk/${reference}?token=${expires}-${await signatureOf(env.LINK_SECRET, reference, expires)}`;
}

export async function checkDeskToken(
  secret: string,
  reference: string,
  token: string,
): Promise<"valid" | "invalid" | "expired"> {
  const [, expires, signature] = tokenShape.exec(token) ?? [];
  if (!expires || !signature) return "invalid";
  if (!(await timingSafeEqual(signature, await signatureOf(secret, reference, expires)))) return "invalid";
  return Number(expires) * 1000 < Date.now() ? "expired" : "valid";
}
