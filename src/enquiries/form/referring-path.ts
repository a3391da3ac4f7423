/** The page of this site whose Contact link led here. A change of language passes it on as `from`. */
export function referringPath(): string | undefined {
  // A visitor who scrolled down the home page to its form was not led there by a link.
  if (location.hash !== "#contact" && !location.pathname.endsWith("/contact")) return undefined;
  const referrer = document.referrer.startsWith(`${location.origin}/`) ? new URL(document.referrer) : undefined;
  return new URLSearchParams(location.search).get("from") ?? referrer?.pathname;
}
