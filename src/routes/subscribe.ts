import { honeypotName } from "../enquiries/fields";
import { subscriptionSchemaIn } from "../enquiries/schema";
import { storeSubscriber } from "../enquiries/store";
import { formHandler } from "../middleware/validate";
import { logError } from "../platform/log";
import { siteIn } from "../site/site";

/** The answer is the same for a new address and a known one, so it tells nobody who subscribes. */
export const receiveSubscription = formHandler({
  page: "/news",
  limit: { binding: "FORM_LIMITER", whenDown: "allow" },
  schemaIn: subscriptionSchemaIn,
  async accept(c, { data, isPlain, refuse }) {
    const { language } = c.var;
    const { pages, to } = siteIn(language);
    try {
      // A script's consent is nobody's, so it is not recorded.
      if (!data[honeypotName])
        await storeSubscriber(c.env.DB, { email: data.email, language, consentText: pages.news.newsletter.consent });
    } catch (error) {
      logError("subscriber.not_stored", error);
      return refuse(503);
    }
    return isPlain ? c.redirect(to("/subscribed"), 303) : c.json({ message: pages.subscribed.hero.title }, 201);
  },
});
