import type { Handler } from "../context";
import { isRead, wrongMethod } from "../middleware/methods";
import { keepPage, keptPage } from "../middleware/page-cache";
import { streamPage } from "../middleware/renderer";
import { splitPath } from "../site/paths";
import { siteIn } from "../site/site";

export const servePage: Handler = (c) => {
  const { url, language } = c.var;
  const route = siteIn(language).routes.get(splitPath(url.pathname).path);
  if (!route) return streamPage(c, { query: new URLSearchParams() }, { status: 404 });
  if (!isRead(c)) return wrongMethod("GET, HEAD")(c);

  const { reads } = route;
  const query = new URLSearchParams([...url.searchParams].filter(([name]) => reads?.includes(name)));
  const onFinished = reads ? undefined : (page: Blob) => keepPage(language, url, page);
  return keptPage(c.req.raw, language, url.pathname) ?? streamPage(c, { route, query }, { onFinished });
};
