import { timingSafeEqual } from "hono/utils/buffer";
import { siteIn } from "../site/site";

export const deskLinkDays = 30;

const tokenShape = /^(\d{1,12})-([0-9a-f]{32})$/;

const bytesOf = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

/** The first 128 bits of an HMAC, which keeps the link short enough to survive in a plain-text mail. */
async function signatureOf(secret: string, reference: string, expires: string): Promise<string> {
  const key = await crypto.subtle.importKey("raw", bytesOf(secret), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  const hmac = await crypto.subtle.sign("HMAC", key, bytesOf(`desk ${reference} ${expires}`));
  return Array.from(new Uint8Array(hmac, 0, 16), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The link that marks this one enquiry. There is none without `LINK_SECRET`. */
export async function deskLink(env: Env, reference: string, now: Date): Promise<string | undefined> {
  if (!env.LINK_SECRET) return undefined;
  const origin = env.SITE_ORIGIN?.trim().replace(/\/$/, "") || siteIn("en").company.origin;
  const expires = String(Math.floor(now.getTime() / 1000) + deskLinkDays * 86_400);
  return `${origin}/desk/${reference}?token=${expires}-${await signatureOf(env.LINK_SECRET, reference, expires)}`;
}

export const withDeskLinks = <Row extends { reference: string }>(
  env: Env,
  rows: Row[],
  now: Date,
): Promise<(Row & { deskLink: string | undefined })[]> =>
  Promise.all(rows.map(async (row) => ({ ...row, deskLink: await deskLink(env, row.reference, now) })));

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
