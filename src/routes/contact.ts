import { Hono } from "hono";
import { notifyOfNew } from "../alerts/notify";
import type { App } from "../context";
import { enquirySchema } from "../enquiries/schema";
import { storeEnquiry } from "../enquiries/store";
import { decodeBody } from "../middleware/decode-body";
import { limitBody } from "../middleware/limit-body";
import { limitRate } from "../middleware/rate-limit";
import { refuse } from "../middleware/refuse";
import { sameOrigin } from "../middleware/same-origin";
import { targetOf, validate } from "../middleware/validate";
import { log, logError } from "../platform/log";
import { siteIn, topicsOf } from "../site/site";

export const contact = new Hono<App>().post(
  "/",
  limitBody,
  decodeBody,
  sameOrigin,
  limitRate("FORM_LIMITER", { whenDown: "allow" }),
  validate(enquirySchema),
  async (c) => {
    const data = c.req.valid(targetOf(c));
    const language = c.get("language");
    const site = siteIn(language);
    const topic = topicsOf(site).find(({ id }) => id === data.topic)?.id ?? "general";
    const storing = storeEnquiry(c.env.DB, { ...data, topic }, language);

    // Registered before it is awaited, so that the work goes on if the visitor's connection drops.
    c.executionCtx.waitUntil(
      storing.then(
        ({ enquiry, isRepeat }) => {
          log("enquiry.stored", { id: enquiry.id, topic, status: enquiry.status, isRepeat });
          return isRepeat || enquiry.status === "spam" ? undefined : notifyOfNew(c.env, enquiry);
        },
        (error) => logError("enquiry.not_stored", error),
      ),
    );

    const stored = await storing.catch(() => undefined);
    if (!stored) return refuse(c, 503);
    const { reference } = stored.enquiry;
    return targetOf(c) === "form"
      ? c.redirect(site.to(`/contact/sent?reference=${reference}`), 303)
      : c.json({ reference }, 201);
  },
);
