import builtRules from "../../.generated/cache-rules.bin";
import type { AppContext, Middleware } from "../context";
import { logError } from "../platform/log";
import { withTimeout } from "../platform/timeout";
import { splitPath } from "../site/paths";
import { type QueryLimits, readQuery } from "../site/query";
import { pageHeaders } from "./page-headers";

// Not `hono/cache`: it would store a render that failed after its head had left, and it throws when the cache does.

/** From the content build, so that a cached page waits for no content. */
export interface CacheRules {
  /** By path, the parameters that a page reads. */
  reads: Record<string, QueryLimits>;
  uncached: string[];
  /** The instants at which a job or the notice closes, and pages change with no build. */
  closings: number[];
}

const rules: CacheRules = JSON.parse(new TextDecoder().decode(builtRules));
const build: string = import.meta.env.VITE_BUILD_ID;
const longestLookupMs = 250;
const lifetimeSeconds = 7 * 24 * 60 * 60;

// A page is up to some 100 kB, and a crawler may ask for every article.
const mostPagesInMemory = 200;

// workerd serves a Blob faster than bytes or a string.
const memory = new Map<string, Blob>();

function remember(key: string, page: Blob): void {
  if (memory.size >= mostPagesInMemory) memory.clear();
  memory.set(key, page);
}

const urlOf = (c: AppContext, key: string): string => `${new URL(c.req.url).origin}/${key}`;

async function readDataCentre(c: AppContext, key: string): Promise<Blob | undefined> {
  const cache = await caches.open("pages");
  const page = await (await cache.match(urlOf(c, key)))?.blob();
  if (page) remember(key, page);
  return page;
}

async function store(c: AppContext, key: string, page: Blob): Promise<void> {
  // A render that failed never reaches the closing tag.
  if (!(await page.slice(-20).text()).endsWith("</html>")) return;
  remember(key, page);
  const cache = await caches.open("pages");
  await cache.put(urlOf(c, key), new Response(page, { headers: { "Cache-Control": `max-age=${lifetimeSeconds}` } }));
}

/** Not `response.clone()`, which holds the head back until the body is rendered. A cut-off stream never finishes. */
function copyWhenFinished(use: (copy: Blob) => void): TransformStream {
  const chunks: BlobPart[] = [];
  return new TransformStream({
    transform(chunk, controller) {
      chunks.push(chunk);
      controller.enqueue(chunk);
    },
    flush: () => use(new Blob(chunks)),
  });
}

/** Workers Logs attach the URL to a line, and its query may hold a visitor's search or the time of an incident. */
function logUnlessQuery(c: AppContext, error: unknown): undefined {
  if (!c.req.url.includes("?")) logError("page_cache.failed", error);
}

/** Memory, then the data centre's cache, then the route. A cache that fails or stalls only costs a render. */
export const pageCache: Middleware = async (c, next) => {
  if ((c.req.method !== "GET" && c.req.method !== "HEAD") || import.meta.env.MODE === "development") return next();
  const { path } = splitPath(c.req.path);
  if (rules.uncached.includes(path)) return next();
  const reads = rules.reads[path];
  if (reads && readQuery(new URL(c.req.url).searchParams, reads).size > 0) return next();

  // All else that a page depends on. The data centre's cache outlives a deploy, so the build is part of it.
  const closed = rules.closings.filter((instant) => instant <= Date.now()).length;
  const version = `${build}-${closed}-${c.get("language")}`;
  // Encoded, so that no path can spell another's key.
  const key = `${version}/${encodeURIComponent(path)}`;

  const page =
    memory.get(key) ??
    (await withTimeout(longestLookupMs, readDataCentre(c, key)).catch((error) => logUnlessQuery(c, error)));
  if (page) {
    const etag = `"${version}"`;
    // Cloudflare weakens the tag when it compresses, so `W/` may stand before it.
    const known = c.req.header("If-None-Match");
    const isUnchanged = known === "*" || known?.includes(etag);
    const headers = { ...pageHeaders(c), ETag: etag };
    return new Response(isUnchanged ? null : page, { status: isUnchanged ? 304 : 200, headers });
  }

  await next();
  if (c.res.status !== 200) return;
  const copy = copyWhenFinished((rendered) =>
    c.executionCtx.waitUntil(store(c, key, rendered).catch((error) => logUnlessQuery(c, error))),
  );
  c.res = new Response(c.res.body?.pipeThrough(copy), c.res);
};
