import { offlineCacheName, offlinePages } from "../../../client/storage-names";

declare const self: ServiceWorkerGlobalScope;

// With the uplink cut and Wi-Fi still up, a request hangs instead of failing.
const patienceMs = 4000;

/** The home page too, since that is what people type, and what the Home Screen opens. */
const entrances = /^(?:\/|\/no\/?|(?:\/no)?\/incident\/?)$/;

const saved = (path: string): Promise<Response | undefined> =>
  caches.match(path, { cacheName: offlineCacheName, ignoreVary: true });

/** The copy in the language asked for, or else in the other, which is better than no page. */
async function savedPage({ pathname, searchParams }: URL): Promise<Response | undefined> {
  const language = pathname.startsWith("/no") ? "no" : (searchParams.get("lang") ?? navigator.language);
  const { en, no } = offlinePages;
  const [first, second] = /^n[obn]\b/.test(language) ? [no, en] : [en, no];
  return (await saved(first)) ?? saved(second);
}

/** Nothing, if the server fails or stops partway. Pages are streamed, so a good start proves little. */
async function whole(response: Response): Promise<Response | undefined> {
  if (response.status >= 500) return undefined;
  const text = await response.clone().text();
  return response.ok && !text.includes("</html>") ? undefined : response;
}

async function networkFirst(request: Request): Promise<Response> {
  const live = fetch(request);
  const answer = await Promise.race([
    live.then(whole).catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, patienceMs)),
  ]);
  return answer ?? (await savedPage(new URL(request.url))) ?? live;
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.mode === "navigate" && entrances.test(pathname)) event.respondWith(networkFirst(request));
  // These have hashed names, so a saved one is never an old one.
  else if (/^\/(assets|media)\//.test(pathname))
    event.respondWith(saved(pathname).then((file) => file ?? fetch(request)));
});
