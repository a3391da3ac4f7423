import { keepQuestionInView, openLinkedAnswer } from "./accordion";
import { headerEnhancements } from "./header";
import { watchIslands } from "./islands";
import { locationEnhancements } from "./location";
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
  ...headerEnhancements,
  ...locationEnhancements,
  keepQuestionInView,
  openLinkedAnswer,
  enhancePrintButtons,
  enhanceIncidentPage,
  registerServiceWorker,
]) {
  Promise.resolve()
    .then(enhance)
    .catch(() => {});
}
