import { z } from "zod";
import { date, href, labelled, link, listOf, text, title } from "./blocks";

/** A link, labelled with its page's title unless it has a label; or every entry of a folder. */
const item = z
  .union(
    [
      labelled(z.strictObject({ href, label: title.optional().describe("That page's title, when left out.") }), "Link"),
      labelled(
        z.strictObject({ all: z.enum(["services", "solutions", "cases", "guides", "documents"]) }),
        "All of a kind",
      ),
    ],
    { error: "needs either an href, such as /about, or all: services, solutions, cases, guides or documents" },
  )
  .meta({ title: "Item" });

const notice = z.strictObject({
  text: text.meta({ title: "Text", description: "One short sentence.", isOneLine: true }),
  href: href.optional().meta({ title: "Link", description: "Where the sentence leads, such as /news/webinar." }),
  until: date.optional().meta({ title: "Last day", description: "It goes at midnight in Oslo, with no deploy." }),
});

/** A menu that is left out is made from the pages that exist. */
export const navigationSchema = z
  .strictObject({
    notice: notice.meta({ title: "Notice", description: "A line across the top of every page." }),
    header: labelled(z.array(item).max(7), "Menu at the top"),
    alarm: labelled(link, "Alarm link", "The red link in the header, which also stands beside each enquiry form."),
    footer: labelled(z.array(z.strictObject({ title, items: listOf(item) })).max(4), "Columns of the footer"),
    legal: labelled(z.array(item), "Last row of the footer", "Such as the legal pages."),
    startingPoints: labelled(
      z.array(item),
      "Starting points",
      "Offered on the 404 page, after an enquiry, and when a search finds nothing.",
    ),
    notFoundNote: labelled(text, "Note on the 404 page", "Small print at its end."),
  })
  .partial();
