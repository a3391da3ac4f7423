import { languageDetails, languages } from "../../../i18n/languages";
import { offlineCacheName } from "../../../platform/device-storage";
import { incidentPath, isHashedFile, isWholePage } from "./saved-pages";

declare const self: ServiceWorkerGlobalScope;

// With the uplink cut and Wi-Fi still up, a request hangs instead of failing.
const timeoutMs = 4000;

/** The copy also answers for the home page, which is what people type and what the Home Screen opens. */
const offlinePaths = languages.flatMap((language) => [languageDetails[language].prefix, incidentPath(language)]);

const saved = (path: string): Promise<Response | undefined> =>
  caches.match(path, { cacheName: offlineCacheName, ignoreVary: true });

/** The copy in the language of the path, of `lang` or of the browser, or else any, which is better than no page. */
async function savedPage({ pathname, searchParams }: URL): Promise<Response | undefined> {
  const preferences = [pathname.split("/")[1], searchParams.get("lang"), ...navigator.languages, ...languages];
  for (const code of preferences.map((text) => text?.split("-")[0] ?? "")) {
    const language = languages.find((one) => languageDetails[one].codes.includes(code));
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
    new Promise<false>((resolve) => setTimeout(resolve, timeoutMs, false)),
  ]);
  return usable ? live : ((await savedPage(new URL(request.url))) ?? live);
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.mode === "navigate" && offlinePaths.includes(pathname.replace(/\/$/, "")))
    event.respondWith(networkFirst(request));
  else if (isHashedFile(pathname)) event.respondWith(saved(pathname).then((file) => file ?? fetch(request)));
});
