import { z } from "zod";
import { date, href, link, list, text } from "./blocks";

/** A link, labelled with its page's title unless it has a label; or every entry of a folder. */
const item = z.union(
  [
    z.strictObject({ href, label: text.optional() }),
    z.strictObject({ all: z.enum(["services", "solutions", "cases", "guides", "documents"]) }),
  ],
  { error: "needs either an href, such as /about, or all: services, solutions, cases, guides or documents" },
);

const notice = z.strictObject({
  text: text.meta({ title: "Text", description: "One short sentence.", isOneLine: true }),
  href: href.optional().meta({ title: "Link", description: "Where the sentence leads, such as /news/webinar." }),
  until: date.optional().meta({ title: "Last day", description: "It goes at midnight in Oslo, with no deploy." }),
});

/** A menu that is left out is made from the pages that exist. */
export const navigationSchema = z
  .strictObject({
    notice: notice.meta({ title: "Notice", description: "A line across the top of every page." }),
    header: z.array(item).max(7),
    /** The red link in the header, which also stands beside each enquiry form. */
    alarm: link,
    footer: z.array(z.strictObject({ title: text, items: list(item) })).max(4),
    /** The last row of the footer. */
    legal: z.array(item),
    /** Offered on the 404 page, after an enquiry, and when a search finds nothing. */
    startingPoints: z.array(item),
    notFoundNote: text.meta({ title: "Note on the 404 page", description: "Small print at its end." }),
  })
  .partial();
