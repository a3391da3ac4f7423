import { withoutAmp } from "./query";

/** In the browser: the query of the page's URL, as the server reads it. */
export const currentQuery = (): URLSearchParams => withoutAmp(new URLSearchParams(location.search));

/** Takes `names` out of the page's URL and adds `values`, without loading it. Others, such as a campaign, stay. */
export function replaceParameters(names: readonly string[], values: Iterable<string[]> = []): void {
  const url = new URL(location.href);
  const others = [...currentQuery()].filter(([name]) => !names.includes(name));
  url.search = String(new URLSearchParams([...others, ...values]));
  history.replaceState(history.state, "", url);
}
