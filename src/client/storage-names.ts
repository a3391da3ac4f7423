export const offlineCacheName = "incident-offline";

/** What can be saved for offline use, by language. */
export const offlinePages = { en: "/incident", no: "/no/incident" };

export const serviceWorkerPath = "/sw.js";

/** The same worker, told to answer from the saved copy. */
export const offlineWorkerUrl = `${serviceWorkerPath}?offline`;
