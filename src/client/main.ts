import { serviceWorkerPath } from "../platform/device-storage";
import { keepQuestionInView, openLinkedAnswer } from "./accordion";
import { headerEnhancements } from "./header";
import { watchIslands } from "./islands";
import { locationEnhancements } from "./location";

/** On the window, since an island may add such a button later. */
function enhancePrintButtons(): void {
  addEventListener("click", ({ target }) => (target as Element).closest("[data-print]") && print());
}

async function registerServiceWorker(): Promise<void> {
  const { serviceWorker } = navigator;
  // Only the build makes that file. Registering it anew would replace the worker that serves a saved copy.
  if (import.meta.env.PROD && !(await serviceWorker.getRegistration())) await serviceWorker.register(serviceWorkerPath);
}

// The page works without any of these, so one that fails takes no other with it.
for (const enhance of [
  watchIslands,
  ...headerEnhancements,
  ...locationEnhancements,
  keepQuestionInView,
  openLinkedAnswer,
  enhancePrintButtons,
  // Private windows and plain HTTP have no service workers, and that is no error.
  () => registerServiceWorker().catch(() => {}),
]) {
  Promise.resolve().then(enhance).catch(console.error);
}
