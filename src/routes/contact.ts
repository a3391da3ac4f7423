import { notifyOfNew } from "../alerts/notify";
import { enquirySchemaIn } from "../enquiries/schema";
import { storeEnquiry } from "../enquiries/store";
import { formHandler } from "../middleware/validate";
import { log, logError } from "../platform/log";
import { siteIn, topicsOf } from "../site/site";

export const receiveEnquiry = formHandler({
  page: "/contact",
  limit: { binding: "FORM_LIMITER", whenDown: "allow" },
  schemaIn: enquirySchemaIn,
  async accept(c, { data, isPlain, refuse }) {
    const { language } = c.var;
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
    if (!stored) return refuse(503);
    const { reference } = stored.enquiry;
    return isPlain ? c.redirect(site.to(`/contact/sent?reference=${reference}`), 303) : c.json({ reference }, 201);
  },
});
