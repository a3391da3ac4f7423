export const languageCookie = "language";

export const offlineCacheName = "incident-offline";

export const serviceWorkerPath = "/sw.js";

/** The `sessionStorage` entry that holds the enquiry form's unsent text, and the references of what was sent. */
export const formStorageKey = "enquiry-draft";

/** Everything the site can put on a device. The trust page lists it, and a browser test holds it true. */
export const deviceStorage = {
  cookie: languageCookie,
  draft: formStorageKey,
  serviceWorker: serviceWorkerPath,
  cache: offlineCacheName,
} as const;
