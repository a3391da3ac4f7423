import offlineWorker from "./offline-worker?worker&url";

declare const self: ServiceWorkerGlobalScope;

self.addEventListener("install", () => self.skipWaiting());

// Every page registers this script with no query. It then has no fetch listener, so no navigation waits for it.
if (self.location.search === "?offline") importScripts(offlineWorker);
