import { offlineCacheName, serviceWorkerPath } from "./storage-names";

// The worker that answers requests gets only these scopes, so no other page ever waits for it.
const scopes = ["/incident", "/no/incident"];

function filesInUse(): string[] {
  const linked = [...document.querySelectorAll<HTMLLinkElement & HTMLScriptElement>("link[href], script[src]")].map(
    (tag) => tag.href ?? tag.src,
  );
  return [...new Set([...linked, import.meta.url])].filter((address) =>
    /^\/(assets|media)\//.test(new URL(address).pathname),
  );
}

async function activated(registration: ServiceWorkerRegistration): Promise<void> {
  const worker = registration.installing ?? registration.waiting;
  while (worker && worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("The service worker did not start");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

/** Keeps the page without its query: what a visitor enters is never stored. */
async function save(page: string): Promise<void> {
  const cache = await caches.open(offlineCacheName);
  const wanted = [new URL(page, location.href).href, ...filesInUse()];
  await cache.addAll(wanted);
  for (const old of await cache.keys()) if (!wanted.includes(old.url)) await cache.delete(old);
  await Promise.all(
    scopes.map(async (scope) =>
      activated(await navigator.serviceWorker.register(`${serviceWorkerPath}?offline`, { scope })),
    ),
  );
}

async function remove(): Promise<void> {
  for (const registration of await navigator.serviceWorker.getRegistrations()) {
    if (scopes.includes(new URL(registration.scope).pathname)) await registration.unregister();
  }
  await caches.delete(offlineCacheName);
}

export async function enhanceOfflineButton(box: HTMLElement): Promise<void> {
  const { offline: page = "", ...labels } = box.dataset;
  const button = box.querySelector("button") as HTMLButtonElement;
  const status = box.querySelector("[role=status]") as HTMLElement;
  let saved = false;
  const show = (isSaved: boolean, message: string | undefined): void => {
    saved = isSaved;
    button.textContent = (saved ? labels.remove : labels.save) ?? "";
    status.textContent = message ?? "";
  };

  // One at a time, so that a removal is not undone by a save that is still running.
  let queue: Promise<unknown> = (async () => {
    if (!(await caches.has(offlineCacheName))) return;
    show(true, "");
    await save(page);
  })().catch(() => {});

  button.addEventListener("click", () => {
    const removing = saved;
    queue = queue.then(async () => {
      try {
        await (removing ? remove() : save(page));
        show(!removing, removing ? labels.removed : labels.saved);
      } catch {
        await remove().catch(() => {});
        show(false, labels.failed);
      }
    });
  });
}
