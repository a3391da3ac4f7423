import { referringPath } from "../enquiries/form/referring-path";

const hashScrollDelayMs = 100;

/** The choice is in the cookie by now, and a shared link should not force it on anyone else. */
export function dropLanguageParameter(): void {
  const url = new URL(location.href);
  if (!url.searchParams.has("lang") || url.searchParams.has("once")) return;
  url.searchParams.delete("lang");
  history.replaceState(history.state, "", url);
}

/** The server never sees the hash or a query that an island has changed, and a cached page knows no referrer. */
export function keepPlaceInLanguageLink(link: HTMLAnchorElement): void {
  const language = new URLSearchParams(link.search).get("lang") ?? "";
  const update = (): void => {
    const query = new URLSearchParams(location.search);
    query.set("lang", language);
    query.delete("once");
    const from = referringPath();
    if (from) query.set("from", from);
    link.search = String(query);
    link.hash = location.hash;
  };
  // A link can also be copied, or opened in a new tab, without a click.
  for (const type of ["pointerdown", "focus", "click"]) link.addEventListener(type, update);
}

/** The browser's own jump can come before the streamed page has settled. Back and reload keep their place. */
export function scrollToHash(): void {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival?.type !== "navigate" || !location.hash) return;
  const timer = setTimeout(() => document.querySelector(":target")?.scrollIntoView(), hashScrollDelayMs);
  for (const type of ["wheel", "touchstart", "keydown"])
    addEventListener(type, () => clearTimeout(timer), { once: true, passive: true });
}
