import { offlineCacheName, offlinePages, offlineWorkerUrl, serviceWorkerPath } from "../../../client/storage-names";

const patienceMs = 20_000;

/** Everything that a page's HTML needs from this site, by path. */
function filesOf(html: string): string[] {
  const page = new DOMParser().parseFromString(html, "text/html");
  const named = [...page.querySelectorAll("link, script, img, [data-scripts]")].flatMap((element) =>
    ["href", "src", "data-scripts"].flatMap((name) => element.getAttribute(name)?.split(" ") ?? []),
  );
  return [...new Set(named)].filter((path) => /^\/(assets|media)\//.test(path));
}

async function download(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(path, { ...init, redirect: "error", signal: AbortSignal.timeout(patienceMs) });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response;
}

/** The page is stored last, so a save that fails leaves the old copy whole. What the visitor entered is never stored. */
async function store(path: string): Promise<void> {
  // Without the cookie and this header, `/incident` could come in either language.
  const language = path === offlinePages.no ? "no" : "en";
  const response = await download(path, { credentials: "omit", headers: { "Accept-Language": language } });
  const html = await response.text();
  if (!html.includes("data-scripts=") || !html.includes("</html>")) throw new Error(`${path} is not the whole page`);

  const cache = await caches.open(offlineCacheName);
  const storeFile = async (file: string): Promise<void> => {
    if (!(await cache.match(file))) await cache.put(file, await download(file));
  };
  const outcomes = await Promise.allSettled(filesOf(html).map(storeFile));
  if (outcomes.some(({ status }) => status === "rejected")) throw new Error(`A file of ${path} is missing`);

  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  await cache.put(path, new Response(html.replace("<html", "<html data-saved-copy"), { headers }));
}

async function activated({ installing, waiting }: ServiceWorkerRegistration): Promise<void> {
  const worker = installing ?? waiting;
  while (worker && worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("The service worker did not start");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

/** Keeps what the saved pages need and nothing else. With none saved, the worker goes back to doing nothing. */
async function tidy(): Promise<void> {
  const cache = await caches.open(offlineCacheName);
  const needed = new Set<string>();
  for (const path of Object.values(offlinePages)) {
    const html = await (await cache.match(path))?.text();
    if (html) for (const file of [path, ...filesOf(html)]) needed.add(file);
  }
  if (needed.size === 0) await caches.delete(offlineCacheName);
  else for (const file of await cache.keys()) if (!needed.has(new URL(file.url).pathname)) await cache.delete(file);

  const registration = await navigator.serviceWorker.register(needed.size > 0 ? offlineWorkerUrl : serviceWorkerPath);
  await activated(registration);
  // Copies saved by version 1.0 have a worker of their own under /incident, which would take precedence.
  for (const other of await navigator.serviceWorker.getRegistrations())
    if (other.scope !== registration.scope) await other.unregister();
}

/** One change at a time, across tabs too, so that tidying never deletes the files of a save under way. */
const alone = (change: () => Promise<void>): Promise<void> => navigator.locks.request(offlineCacheName, change);

const isStored = async (path: string): Promise<boolean> =>
  (await caches.match(path, { cacheName: offlineCacheName })) !== undefined;

/** A stored page is of no use until the worker that serves it is registered. */
export const isSaved = async (path: string): Promise<boolean> =>
  (await isStored(path)) &&
  (await navigator.serviceWorker.getRegistration())?.active?.scriptURL.endsWith(offlineWorkerUrl) === true;

export const saveCopy = (path: string): Promise<void> => alone(() => store(path).finally(tidy));

export const removeCopy = (path: string): Promise<void> =>
  alone(async () => {
    await (await caches.open(offlineCacheName)).delete(path);
    // The copy is gone, even if the worker cannot be swapped without a network.
    await tidy().catch(() => {});
  });

/** Brings each saved language up to date, unless this page is itself the saved copy. */
export async function refreshCopies(): Promise<void> {
  if ("savedCopy" in document.documentElement.dataset) return;
  for (const path of Object.values(offlinePages))
    await alone(async () => {
      if (await isStored(path)) await store(path).then(tidy);
    });
}
