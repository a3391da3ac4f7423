import { offlineCacheName, serviceWorkerPath } from "../client/storage-names";
import { languageCookie } from "../i18n/languages";
import { draftStorageKey } from "./island-names";

/** Everything the site can put on a device. The trust page lists it, and a browser test holds it true. */
export const deviceStorage = {
  cookie: languageCookie.name,
  draft: draftStorageKey,
  serviceWorker: serviceWorkerPath,
  cache: offlineCacheName,
} as const;
