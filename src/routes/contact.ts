import { Hono } from "hono/tiny";
import { receiveEnquiry } from "../alerts/receive";
import type { App, AppContext } from "../context";
import { type NewEnquiry, newEnquiry } from "../enquiries/new-enquiry";
import { enquirySchema, type PostedEnquiry } from "../enquiries/schema";
import { findTopic, jobIds } from "../enquiries/topics";
import { referringCampaign } from "../middleware/carry-over";
import { limitBody } from "../middleware/limit-body";
import { limitRate } from "../middleware/rate-limit";
import { refuse } from "../middleware/refuse";
import { sameOrigin } from "../middleware/same-origin";
import { targetOf, validate } from "../middleware/validate";
import { withTimeout } from "../platform/timeout";
import { loadPage } from "../site/load-page";
import { pathOnly, splitPath } from "../site/paths";
import { siteIn } from "../site/site";

const longestLookUpMs = 1000;

/** The path, if it is a page of this site. A file that cannot be read costs the visitor no enquiry. */
async function ownPage(c: AppContext, link: string): Promise<string | null> {
  const { path } = splitPath(pathOnly(link));
  // The script's table lacks the older articles.
  if (siteIn(c.var.language).routes.has(path)) return path;
  const page = await withTimeout(longestLookUpMs, loadPage(c.env.ASSETS, c.var.language, path)).catch(() => {});
  return page ? path : null;
}

/** A stored topic is always one of ours, since it goes into subjects, chat and the lasting counts. */
function subjectOf({ topic, kind, attachment }: PostedEnquiry): Pick<NewEnquiry, "topic" | "kind" | "attachment"> {
  const id = findTopic(topic)?.id ?? "general";
  if (jobIds().includes(id)) return { topic: id, kind: "application", attachment };
  if (kind !== "application") return { topic: id, kind: "enquiry", attachment };
  // A deploy removed the vacancy while its form was open.
  return { topic: "general", kind, attachment: attachment || `Vacancy: ${topic}` };
}

export const contact = new Hono<App>().post(
  "/",
  limitBody,
  sameOrigin,
  limitRate("FORM_LIMITER", { whenDown: "allow" }),
  validate(enquirySchema),
  async (c) => {
    const posted = c.req.valid(targetOf(c));
    const { language } = c.var;
    const source = {
      sourcePage: await ownPage(c, posted.sourcePage),
      campaign: posted.campaign || referringCampaign(c),
    };
    const arriving = newEnquiry({ ...posted, ...subjectOf(posted), ...source }, language);
    const stored = await receiveEnquiry(c.env, c.executionCtx, arriving);
    if (!stored) return refuse(c, 503);
    const { reference, topic } = stored;
    if (targetOf(c) === "json") return c.json({ reference }, 201);
    const site = siteIn(language);
    const job = site.jobs.some(({ id }) => id === topic) ? `&job=${topic}` : "";
    return c.redirect(site.to(`/contact/sent?reference=${reference}${job}`), 303);
  },
);
