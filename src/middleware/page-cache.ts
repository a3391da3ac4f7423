import type { Language } from "../i18n/languages";
import { localPath, splitPath } from "../site/paths";
import { languageOf } from "./language";
import { pageHeaders } from "./page-headers";
import { headersForEveryAnswer, isPreview } from "./security-headers";

interface KeptPage {
  /** workerd serves a Blob faster than bytes or a string. */
  body: Blob;
  etag: string;
  headers: Headers;
}

// Only routes that read no query get in, so this never holds more than three addresses for each line of the route table.
const kept: Record<Language, Map<string, KeptPage>> = { en: new Map(), no: new Map() };

// Off under `npm run dev`, and in the build that the benchmark uses to time a fresh render.
const keepsPages = import.meta.env.VITE_KEEP_PAGES !== "no";

export async function keepPage(language: Language, url: URL, body: Blob): Promise<void> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  const etag = `"${btoa(String.fromCharCode(...digest.subarray(0, 12)))}"`;
  const { path } = splitPath(url.pathname);
  for (const pathname of new Set([path, localPath(path, language)])) {
    const headers = new Headers({
      ...headersForEveryAnswer,
      ...pageHeaders(language, new URL(pathname, url)),
      ETag: etag,
    });
    if (keepsPages) kept[language].set(pathname, { body, etag, headers });
  }
}

export function keptPage(request: Request, language: Language, pathname: string): Response | undefined {
  const page = kept[language].get(pathname);
  if (!page) return undefined;
  // Cloudflare weakens the tag when it compresses, so `W/` may stand before it.
  const known = request.headers.get("If-None-Match");
  const unchanged = known !== null && (known === "*" || known.includes(page.etag));
  return new Response(unchanged ? null : page.body, { status: unchanged ? 304 : 200, headers: page.headers });
}

const urlParts = /^https?:\/\/([^/:]+)[^/]*([^?]*)(.*)/;

/** The common case, answered with headers built once and no middleware: a plain GET of a page already rendered. */
export function keptShortcut(request: Request): Response | undefined {
  if (request.method !== "GET") return undefined;
  // Parsing it as a URL would cost more than all the rest. An odd spelling finds no page, and takes the long way.
  const [, hostname = "", pathname = "", query = ""] = urlParts.exec(request.url) ?? [];
  if (isPreview(hostname) || query.includes("lang=")) return undefined;
  return keptPage(request, languageOf(request, pathname), pathname);
}
