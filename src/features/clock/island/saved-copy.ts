import { type Language, languages } from "../../../i18n/languages";
import { offlineCacheName, serviceWorkerPath } from "../../../platform/device-storage";
import { incidentPath, isHashedFile, isWholePage, offlineWorkerUrl } from "../offline/saved-pages";

const timeoutMs = 20_000;

/** Everything that a page's HTML needs from this site, by path. */
function filesOf(html: string): string[] {
  const page = new DOMParser().parseFromString(html, "text/html");
  const named = [...page.querySelectorAll("link, script, img, [data-scripts]")].flatMap((element) =>
    ["href", "src", "data-scripts"].flatMap((name) => element.getAttribute(name)?.split(" ") ?? []),
  );
  return [...new Set(named)].filter(isHashedFile);
}

/** Resolves once the whole body is here. */
async function download(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(path, { ...init, redirect: "error", signal: AbortSignal.timeout(timeoutMs) });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  await response.clone().blob();
  return response;
}

type Copy = [path: string, response: Response][];

/** The page with no query, and its files. The page comes last, so that it is never stored without them. */
async function downloadCopy(language: Language): Promise<Copy> {
  const path = incidentPath(language);
  // With the cookie, or without this header, a path with no prefix could come in another language.
  const response = await download(path, { credentials: "omit", headers: { "Accept-Language": language } });
  const html = await response.text();
  if (!isWholePage(html)) throw new Error(`${path} is not the whole page`);
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  const files: Copy = await Promise.all(filesOf(html).map(async (file) => [file, await download(file)]));
  return [...files, [path, new Response(html.replace("<html", "<html data-saved-copy"), { headers })]];
}

/** Makes one change at a time, across tabs, then drops what no saved page needs. It never waits for the network. */
const changeCache = (change: (cache: Cache) => Promise<unknown>): Promise<void> =>
  navigator.locks.request(offlineCacheName, async () => {
    const cache = await caches.open(offlineCacheName);
    await change(cache);
    const needed = new Set<string>();
    for (const path of languages.map(incidentPath)) {
      const html = await (await cache.match(path))?.text();
      if (html) for (const file of [path, ...filesOf(html)]) needed.add(file);
    }
    for (const file of await cache.keys()) if (!needed.has(new URL(file.url).pathname)) await cache.delete(file);
    if (needed.size > 0) return;
    await caches.delete(offlineCacheName);
    // With no copy the worker only passes requests on, so it does no harm if this fails.
    navigator.serviceWorker.register(serviceWorkerPath).catch(() => {});
  });

async function store(copy: Copy, cache: Cache): Promise<void> {
  for (const [path, response] of copy) await cache.put(path, response);
}

const isStored = async (language: Language): Promise<boolean> =>
  (await caches.match(incidentPath(language), { cacheName: offlineCacheName })) !== undefined;

/** A stored page is of no use until the worker that serves it is registered. */
export const isSaved = async (language: Language): Promise<boolean> =>
  (await isStored(language)) &&
  (await navigator.serviceWorker.getRegistration())?.active?.scriptURL.endsWith(offlineWorkerUrl) === true;

export async function saveCopy(language: Language): Promise<void> {
  const copy = await downloadCopy(language);
  await changeCache((cache) => store(copy, cache));
  const { installing, waiting } = await navigator.serviceWorker.register(offlineWorkerUrl);
  const worker = installing ?? waiting;
  while (worker && worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("The service worker did not start");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

/** In every language, as one would otherwise go on answering for the other. */
export const removeCopies = (): Promise<void> =>
  changeCache((cache) => Promise.all(languages.map((language) => cache.delete(incidentPath(language)))));

/** Brings each saved language up to date, unless this page is itself the saved copy. */
export async function refreshCopies(): Promise<void> {
  if ("savedCopy" in document.documentElement.dataset) return;
  for (const language of languages) {
    if (!(await isStored(language))) continue;
    const copy = await downloadCopy(language);
    // The visitor may have removed the copy during the download.
    await changeCache(async (cache) => (await isStored(language)) && store(copy, cache));
  }
}
