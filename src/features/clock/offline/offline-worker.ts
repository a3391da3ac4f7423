import { languageDetails, languages } from "../../../i18n/languages";
import { offlineCacheName } from "../../../platform/device-storage";
import { incidentPath, isHashedFile, isWholePage } from "./saved-pages";

declare const self: ServiceWorkerGlobalScope;

// With the uplink cut and Wi-Fi still up, a request hangs instead of failing.
const patienceMs = 4000;

/** The home page too, since that is what people type, and what the Home Screen opens. */
const entrances = languages.flatMap((language) => [languageDetails[language].prefix, incidentPath(language)]);

const saved = (path: string): Promise<Response | undefined> =>
  caches.match(path, { cacheName: offlineCacheName, ignoreVary: true });

/** The copy in the language of the path, of `lang` or of the browser, or else any, which is better than no page. */
async function savedPage({ pathname, searchParams }: URL): Promise<Response | undefined> {
  const wishes = [pathname.split("/")[1], searchParams.get("lang"), ...navigator.languages, ...languages];
  for (const wish of wishes.map((text) => text?.split("-")[0])) {
    const language = languages.find((one) => wish === one || wish === languageDetails[one].tag);
    const copy = language && (await saved(incidentPath(language)));
    if (copy) return copy;
  }
  return undefined;
}

async function isUsable(response: Response): Promise<boolean> {
  return response.type === "opaqueredirect" || (response.ok && isWholePage(await response.clone().text()));
}

async function networkFirst(request: Request): Promise<Response> {
  const live = fetch(request);
  const usable = await Promise.race([
    live.then(isUsable).catch(() => false),
    new Promise<false>((resolve) => setTimeout(resolve, patienceMs, false)),
  ]);
  return usable ? live : ((await savedPage(new URL(request.url))) ?? live);
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.mode === "navigate" && entrances.includes(pathname.replace(/\/$/, "")))
    event.respondWith(networkFirst(request));
  else if (isHashedFile(pathname)) event.respondWith(saved(pathname).then((file) => file ?? fetch(request)));
});
