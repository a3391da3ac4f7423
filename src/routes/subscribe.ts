import { Hono } from "hono/tiny";
import { receiveSignup } from "../alerts/receive";
import type { App } from "../context";
import { honeypotName } from "../enquiries/fields";
import { subscriptionSchema } from "../enquiries/schema";
import { limitBody } from "../middleware/limit-body";
import { limitRate } from "../middleware/rate-limit";
import { refuse } from "../middleware/refuse";
import { sameOrigin } from "../middleware/same-origin";
import { targetOf, validate } from "../middleware/validate";
import { siteIn } from "../site/site";

/** The answer is the same for a new address and a known one, so it tells nobody who subscribes. */
export const subscribe = new Hono<App>().post(
  "/",
  limitBody,
  sameOrigin,
  limitRate("FORM_LIMITER", { whenDown: "allow", route: "/api/subscribe" }),
  validate(subscriptionSchema),
  async (c) => {
    const data = c.req.valid(targetOf(c));
    const language = c.get("language");
    const { newsletter, to } = siteIn(language);
    if (!newsletter) return c.notFound();
    const consent = { email: data.email, language, consentText: newsletter.consent };
    // A sign-up that the honeypot catches is answered as usual, but not stored: no person has consented.
    const isTaken = data[honeypotName] || (await receiveSignup(c.env, c.executionCtx, consent));
    if (!isTaken) return refuse(c, 503);
    return targetOf(c) === "form" ? c.redirect(to("/subscribed"), 303) : c.json({ message: newsletter.thanks }, 201);
  },
);
