import { drizzle } from "drizzle-orm/d1";
import { Hono } from "hono/tiny";
import { alerterOf } from "../alerts/alerter";
import type { App } from "../context";
import { draftOf } from "../enquiries/draft";
import { receiveEnquiry } from "../enquiries/receive";
import { enquirySchema } from "../enquiries/schema";
import { kindOf } from "../enquiries/topics";
import { referringCampaign } from "../middleware/carry-over";
import { limitBody } from "../middleware/limit-body";
import { limitRate } from "../middleware/rate-limit";
import { refuse } from "../middleware/refuse";
import { sameOrigin } from "../middleware/same-origin";
import { targetOf, validate } from "../middleware/validate";
import { siteIn, topicsOf } from "../site/site";

export const contact = new Hono<App>().post(
  "/",
  limitBody,
  sameOrigin,
  limitRate("FORM_LIMITER", { whenDown: "allow" }),
  validate(enquirySchema),
  async (c) => {
    const posted = c.req.valid(targetOf(c));
    const data = { ...posted, campaign: posted.campaign || referringCampaign(c) };
    const language = c.get("language");
    const site = siteIn(language);
    const topic = topicsOf(site).find(({ id }) => id === data.topic)?.id ?? "general";
    const kind = kindOf(topic);
    const draft = draftOf({ ...data, topic, kind }, language);
    const enquiry = await receiveEnquiry(drizzle(c.env.DB), alerterOf(c.env), c.executionCtx, draft);
    if (!enquiry) return refuse(c, 503);
    const { reference } = enquiry;
    if (targetOf(c) === "json") return c.json({ reference }, 201);
    const job = site.jobs.some(({ id }) => id === topic) ? `&job=${topic}` : "";
    return c.redirect(site.to(`/contact/sent?reference=${reference}${job}`), 303);
  },
);
