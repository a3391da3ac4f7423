import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { tryDecode } from "hono/utils/url";
import type { Referable } from "../../src/schema/blocks";
import { securityTxtPath, splitPath, toCanonicalPath } from "../../src/site/paths";
import { privateFolder } from "../../src/site/private-files";
import type { Place } from "./problems";
import { never } from "./publication";

/** A link in an entry, or a field that names another entry. */
export interface Link extends Place {
  field: string;
  /** A URL, or an id if there is a `to`. */
  target: string;
  to?: Referable;
  /** Its field can be left out if the target is gone. A link in a sentence cannot: somebody must reword the sentence. */
  isRemovable?: true;
}

/** A page that can be linked to. */
export interface LinkablePage {
  firstDay: string;
  /** The ids on the page. Undefined when they are not known. */
  anchors: string[] | undefined;
  /** The ids of its sections that have nothing to show yet. */
  waiting?: string[];
}

/** All that a link can lead to, by path. */
export interface Destinations {
  pages: Map<string, LinkablePage>;
  files: Set<string>;
}

const leavesTheSite = /^(https?:\/\/[^/]|mailto:.|tel:.)/i;

const writtenByWorker = ["/sitemap.xml", "/robots.txt", securityTxtPath];

/** The files that are served as they are, or written by the Worker, by their paths. */
export function publicFilesIn(root: string): Set<string> {
  const folder = path.join(root, "public");
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  const own = names.map((name) => `/${name.replaceAll(path.sep, "/")}`).filter((name) => /\.\w+$/.test(name));
  const isBuilt = (name: string): boolean => name.startsWith("/media/") || name.startsWith(`${privateFolder}/`);
  return new Set([...own.filter((name) => !isBuilt(name)), ...writtenByWorker]);
}

export function splitLink(href: string): { pathname: string; rest: string; anchor: string } {
  const [pathname = ""] = href.split(/[?#]/);
  const anchor = tryDecode(href.split("#")[1] ?? "", decodeURIComponent);
  return { pathname: tryDecode(pathname, decodeURIComponent), rest: href.slice(pathname.length), anchor };
}

export const isFile = (href: string, files: Set<string>): boolean => files.has(splitLink(href).pathname);

/** A picture in `src/content`, which a text may link to so that it can be seen in full size. */
export const isOwnPicture = (href: string): boolean =>
  /^(\/src\/content\/|(?!\/))[^:]+\.(png|jpe?g|webp|avif|gif|svg)$/i.test(href);

/** A link as people write it, in the one form that the site serves. */
export function canonicalLink(href: string, files: Set<string>): string {
  if (/^www\./i.test(href)) return `https://${href}`;
  if (href.startsWith("tel:")) return href.replace(/\s/g, "");
  const { pathname, rest } = splitLink(href);
  const inPublic = `/${pathname.replace(/^[./]*(public\/)?/, "")}`;
  if (files.has(pathname)) return href;
  // macOS may have saved `å` as two characters.
  const file = [inPublic.normalize(), inPublic.normalize("NFD")].find((name) => files.has(name));
  if (file) return encodeURI(file) + rest;
  if (!/^\/(?!\/)/.test(href) || /\.(?!xml$)\w+$/.test(pathname)) return href;
  return splitPath(toCanonicalPath(pathname)).path + rest;
}

/** What is wrong with a link from the page at `from`, which is on the site from `firstDay`. */
export function linkMistake(
  href: string,
  from: { path: string; firstDay: string },
  { pages, files }: Destinations,
): string | undefined {
  const { pathname, anchor } = splitLink(href);
  if (leavesTheSite.test(href) && !URL.canParse(href))
    return `links to "${href}", which no browser can open. Correct it, or write it between \`backticks\` with no link`;
  if (leavesTheSite.test(href) || files.has(pathname) || pathname === "/feed.xml") return undefined;
  if (!/^(#|\/(?!\/))/.test(href))
    return `links to "${href}". Start a link with / for a page here or a file in public, or with https:// for another site`;

  const target = pages.get(pathname || from.path);
  if (!target) {
    return /\.\w+$/.test(pathname)
      ? `links to ${href}, but there is no file public${pathname}. Add it there or to src/content/files, or check its name and capitals`
      : `links to ${href}, which is no page. Correct the link, or remove it`;
  }
  if (target.firstDay > from.firstDay) {
    const state = target.firstDay === never ? "is a draft" : `is not published until ${target.firstDay}`;
    return `links to ${href}, which ${state}. Remove the link until then`;
  }
  if (!anchor || !target.anchors || target.anchors.includes(anchor)) return undefined;
  const choices = target.anchors.map((id) => `#${id}`).join(", ");
  return `links to ${href}, but the page has no such heading. ${choices ? `Choose from ${choices}` : "Remove the # and what follows it"}`;
}

/** The site serves these whether or not a text links to them. */
const ownFiles = [...writtenByWorker, "/licences.txt", "/favicon.ico"];

/** The file in `public` that a link leads to, even if it is written with the site's own address. */
export function publicFileOf(href: string, origin: string, files: Set<string>): string | undefined {
  const { pathname } = splitLink(href.startsWith(`${origin}/`) ? href.slice(origin.length) : href);
  return files.has(pathname) && !ownFiles.includes(pathname) ? pathname : undefined;
}
