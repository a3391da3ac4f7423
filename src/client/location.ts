const hashScrollDelayMs = 100;

/** The choice is in the cookie by now, and a shared link should not force it on anyone else. */
export function dropLanguageParameter(): void {
  const url = new URL(location.href);
  if (!url.searchParams.has("lang") || url.searchParams.has("once")) return;
  url.searchParams.delete("lang");
  history.replaceState(history.state, "", url);
}

/** The section that the visitor has scrolled to, unless the URL names a part of it. */
function placeOnPage(): string {
  const section = [...document.querySelectorAll("main section[id]")].findLast((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top < innerHeight / 2 && bottom > innerHeight / 4;
  });
  return scrollY > 0 && section && !section.querySelector(":target") ? section.id : location.hash;
}

/** The server never sees the place on the page, or a query that an island has changed. */
export function keepPlaceInLanguageLink(link: HTMLAnchorElement): void {
  const language = new URLSearchParams(link.search).get("lang") ?? "";
  const update = (): void => {
    const query = new URLSearchParams(location.search);
    query.set("lang", language);
    query.delete("once");
    link.search = String(query);
    link.hash = placeOnPage();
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
