const hydrate = async (root: HTMLElement): Promise<void> => (await import("./hydrate")).hydrate(root);

// Safari has no idle callback, and a busy browser may never be idle.
const whenIdle = (run: () => void): unknown =>
  requestAnimationFrame(() => window.requestIdleCallback?.(run, { timeout: 1000 }) ?? setTimeout(run));

/** Delays the submit of a form that needs its script until that has loaded. If it fails to load, the form is posted as it is. */
function holdSubmit(root: HTMLElement, start: () => Promise<void>): void {
  const form = root.querySelector("form[data-needs-script]");
  let isHeld = false;
  const hold = async (event: Event): Promise<void> => {
    if (root.hasAttribute("data-hydrated")) return;
    event.preventDefault();
    if (isHeld) return;
    isHeld = true;
    await start();
    form?.removeEventListener("submit", hold);
    // A form ignores a request made while its submit event is still running.
    setTimeout(() => root.querySelector("form")?.requestSubmit());
  };
  form?.addEventListener("submit", hold);
}

/** React is fetched only when an island nears the viewport, or is touched. */
export function watchIsland(root: HTMLElement): void {
  let hydration: Promise<void> | undefined;
  const start = (): Promise<void> => {
    observer.disconnect();
    // After a deploy this script's chunks are gone. The plain form still sends.
    hydration ??= hydrate(root).catch(console.error);
    return hydration;
  };
  const observer = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && start(), {
    rootMargin: "400px",
  });
  // After the first screen is drawn, so that React never competes with it for the network.
  whenIdle(() => (root.dataset.eager ? start() : observer.observe(root)));
  root.addEventListener("focusin", start);
  root.addEventListener("pointerdown", start);
  holdSubmit(root, start);
}
