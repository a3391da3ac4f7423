const hashScrollDelayMs = 100;

/** The choice is in the cookie by now, and a shared link should not force it on anyone else. */
function dropLanguageParameter(): void {
  const address = new URL(location.href);
  if (!address.searchParams.has("lang")) return;
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
}

/** The server never sees the hash, so the selector gets it here. */
function keepHashInSelector(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("[data-language-menu] a")) {
    const update = (): void => {
      link.hash = location.hash;
    };
    update();
    addEventListener("hashchange", update);
    link.addEventListener("click", update);
  }
}

/** The browser's own jump can come before the streamed page has settled. Back and reload keep their place. */
function scrollToHash(): void {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival?.type !== "navigate" || !location.hash) return;
  const timer = setTimeout(() => document.querySelector(":target")?.scrollIntoView(), hashScrollDelayMs);
  for (const type of ["wheel", "touchstart", "keydown"])
    addEventListener(type, () => clearTimeout(timer), { once: true, passive: true });
}

export function enhanceLocation(): void {
  dropLanguageParameter();
  keepHashInSelector();
  scrollToHash();
}
