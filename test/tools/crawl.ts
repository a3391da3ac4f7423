/** Every page and file that links lead to from these paths, by its path. */
export async function crawl(url: string, paths: string[]): Promise<Map<string, { status: number; text: string }>> {
  const pages = new Map<string, { status: number; text: string }>();
  const waiting = new Set(paths);
  for (const address of waiting) {
    // A kept connection would time out unseen while a later test runs a command.
    const response = await fetch(url + address, { headers: { Connection: "close" } });
    const text = await response.text();
    pages.set(address, { status: response.status, text });
    for (const [, link = ""] of text.matchAll(/href="(\/[^"?#]*)/g))
      if (!/^\/(assets|media)\//.test(link)) waiting.add(link);
  }
  return pages;
}
