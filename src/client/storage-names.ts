export const offlineCacheName = "incident-offline";

export const serviceWorkerPath = "/sw.js";
