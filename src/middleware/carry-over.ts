import type { AppContext, Middleware } from "../context";
import { campaignIn } from "../enquiries/campaign";
import { splitPath } from "../site/paths";

/** The query of the page of this site that the request came from. */
function referringQuery(c: AppContext): URLSearchParams {
  const referrer = c.req.header("Referer");
  return referrer?.startsWith(`${new URL(c.req.url).origin}/`) ? new URL(referrer).searchParams : new URLSearchParams();
}

export const referringCampaign = (c: AppContext): string => campaignIn(referringQuery(c));

/**
 * A cached page cannot put its own query into its links, and nothing is kept on the device. So what an enquiry needs
 * to know passes from `Referer` into the next page's URL: the campaign, and the service that led to a case.
 */
export const carryOver: Middleware = async (c, next) => {
  const isNavigation = c.req.method === "GET" && c.req.header("Accept")?.includes("text/html");
  if (!isNavigation || !c.req.header("Referer")?.includes("?")) return next();
  const url = new URL(c.req.url);
  const query = url.searchParams;
  const asked = String(query);

  // Not as `utm_*`, or a rule that strips those on the way here would cause a loop.
  const campaign = referringCampaign(c);
  if (campaign && !campaignIn(query)) query.set("campaign", campaign);
  const service = referringQuery(c).get("service");
  if (service && splitPath(url.pathname).path === "/contact") query.set("topic", service);

  return String(query) === asked ? next() : c.redirect(url, 302);
};
