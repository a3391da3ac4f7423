import type { AppContext } from "../context";
import { stringsIn } from "../i18n/strings";
import { loadPageServing } from "../site/load-page";
import { formatOf, keepPosted, largestBodyBytes } from "./body-format";
import { referringCampaign } from "./carry-over";
import { streamPage } from "./renderer";

const longestUnencodedEcho = 10_000;

type RefusalStatus = 400 | 403 | 413 | 415 | 422 | 429 | 503;

interface Reason {
  /** In place of the status's usual message. */
  message?: string;
  errors?: Record<string, string>;
}

/**
 * The text to put back in the form. A program can fill a body with bare quotation marks, which grow sixfold as HTML, so such
 * text is cut. A browser's never is: it sends each mark as `%22`, so only a third as many fit.
 */
function typedText(c: AppContext): Record<string, string> {
  const fields = Object.entries(c.get("posted") ?? {});
  const texts = fields.filter((field): field is [string, string] => typeof field[1] === "string");
  const escapable = texts.reduce((count, [, text]) => count + (text.match(/["'&<>]/g)?.length ?? 0), 0);
  const isFromBrowser = escapable * "%22".length <= largestBodyBytes;
  return Object.fromEntries(
    texts.map(([name, text]) => [name, isFromBrowser ? text : text.slice(0, longestUnencodedEcho)]),
  );
}

/** JSON for a script or a program. A plain form gets its page again, with what was typed. */
export async function refuse(c: AppContext, status: RefusalStatus, reason: Reason = {}): Promise<Response> {
  // A post that is refused before `validate` has not been parsed. `limitBody` has made that cheap.
  if (!c.get("posted"))
    keepPosted(c, await (formatOf(c) === "json" ? c.req.json() : c.req.parseBody()).catch(() => {}));
  const language = c.get("language");
  const { message = stringsIn(language).refusals[status](), errors = {} } = reason;
  const page = formatOf(c) === "form" && (await loadPageServing(c.env.ASSETS, language, c.req.path));
  if (!page) return c.json({ message, errors }, status);
  // The page that comes back has the API's URL, so its form must hold the campaign itself.
  const typed = typedText(c);
  typed.campaign ||= referringCampaign(c);
  return streamPage(c, { ...page, query: new URLSearchParams(), refusal: { status, message, errors, typed } }, status);
}

/** A refused plain post leaves the browser at the API's URL, so a person who reopens that tab gets the form. */
export async function refuseMethod(c: AppContext, allowed: string[]): Promise<Response> {
  const language = c.get("language");
  const headers = { Allow: allowed.join(", ") };
  const page = c.req.header("Accept")?.includes("text/html")
    ? await loadPageServing(c.env.ASSETS, language, c.req.path)
    : undefined;
  if (page?.route.serves?.includes(c.req.path))
    return streamPage(c, { ...page, query: new URLSearchParams() }, 405, headers);
  return c.json({ message: stringsIn(language).refusals[405](), errors: {} }, 405, headers);
}
