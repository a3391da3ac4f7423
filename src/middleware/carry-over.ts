import type { AppContext, Middleware } from "../context";
import { campaignIn } from "../enquiries/campaign";

const longestReferrer = 1000;

/** The campaign of the page of this site that the request came from. */
export function referringCampaign(c: AppContext): string {
  const referrer = c.req.header("Referer");
  if (!referrer || referrer.length > longestReferrer) return "";
  return referrer.startsWith(`${new URL(c.req.url).origin}/`) ? campaignIn(new URL(referrer).searchParams) : "";
}

/**
 * A cached page cannot put its own query into its links, and nothing is kept on the device. So the campaign passes
 * from `Referer` into the next page's URL.
 */
export const carryOver: Middleware = async (c, next) => {
  const isNavigation = c.req.method === "GET" && c.req.header("Accept")?.includes("text/html");
  if (!isNavigation || !c.req.header("Referer")?.includes("?")) return next();
  const url = new URL(c.req.url);
  const campaign = referringCampaign(c);
  if (!campaign || campaignIn(url.searchParams)) return next();
  // Not as `utm_*`, or a rule that strips those on the way here would cause a loop.
  url.searchParams.set("campaign", campaign);
  return c.redirect(url, 302);
};
