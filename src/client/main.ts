import { enhanceHeader } from "./header";
import { watchIslands } from "./islands";
import { enhanceLocation } from "./location";
import { serviceWorkerPath } from "./storage-names";

function enhancePrintButtons(): void {
  for (const button of document.querySelectorAll("[data-print]")) button.addEventListener("click", () => print());
}

async function enhanceIncidentPage(): Promise<void> {
  if (document.querySelector("[data-offline]")) (await import("./incident")).enhanceIncident();
}

async function registerServiceWorker(): Promise<void> {
  // Only the build makes that file.
  if (import.meta.env.PROD) await navigator.serviceWorker.register(serviceWorkerPath);
}

// The page works without any of these, so one that fails takes no other with it.
for (const enhance of [
  watchIslands,
  enhanceHeader,
  enhanceLocation,
  enhancePrintButtons,
  enhanceIncidentPage,
  registerServiceWorker,
]) {
  Promise.resolve()
    .then(enhance)
    .catch(() => {});
}
