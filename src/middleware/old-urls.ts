import builtNames from "../../.generated/old-parameters.txt?raw";
import type { AppContext, Middleware } from "../context";
import { localPath, splitPath } from "../site/paths";
import { readPrivateFile } from "../site/private-files";
import { languagePrefix, moveByQuery, type Redirects } from "../site/redirects";

const oldParameters = builtNames.split("\n").filter(Boolean);

/** The redirect that `findMove` picks from the table, if any. */
export async function redirectBy(c: AppContext, findMove: typeof moveByQuery): Promise<Response | undefined> {
  const url = new URL(c.req.url);
  const move = findMove(await readPrivateFile<Redirects>(c.env.ASSETS, c.var.language, "redirects"), url);
  if (!move) return undefined;

  // A target keeps the old URL's language, unless it names one or is a file, which has no twin under `/no`.
  const { language } = splitPath(url.pathname);
  const isFixed = languagePrefix.test(move.to) || /^(?!\/feed\.xml)[^?#]*\./.test(move.to);
  const target = new URL(language && !isFixed ? localPath(move.to, language) : move.to, url);
  const own = new Set(target.searchParams.keys());
  for (const [name, value] of move.rest) if (!own.has(name)) target.searchParams.append(name, value);
  // A path that starts with two slashes would be read as another host, so it keeps its origin.
  const isLocal = target.origin === url.origin && !target.pathname.startsWith("//");
  return c.redirect(isLocal ? target.href.slice(url.origin.length) : target.href, 301);
}

/** Stands before the page cache, which would answer `/?p=123` with the home page. Other requests read no table. */
export const redirectOldQueries: Middleware = async (c, next) => {
  const isRead = c.req.method === "GET" || c.req.method === "HEAD";
  const mayBeOld = isRead && oldParameters.some((name) => c.req.query(name) !== undefined);
  return (mayBeOld && (await redirectBy(c, moveByQuery))) || next();
};
