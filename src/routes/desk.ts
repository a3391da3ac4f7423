import { zValidator } from "@hono/zod-validator";
import { eq } from "drizzle-orm";
import { drizzle } from "drizzle-orm/d1";
import type { Context } from "hono";
import { z } from "zod";
import { checkDeskToken, deskLinkDays } from "../alerts/desk-link";
import type { AppContext, Middleware } from "../context";
import { contactSubmissions as enquiries } from "../db/schema";
import { statuses } from "../db/statuses";
import { retention } from "../enquiries/retention";
import { stringsIn } from "../i18n/strings";
import { limitBody } from "../middleware/limit-body";
import { sameOrigin } from "../middleware/same-origin";
import { deskNotice, deskPage } from "../pages/desk";
import { log } from "../platform/log";
import { withRetry } from "../platform/retry";
import { routeGroup } from "./group";

const problems = { invalid: 403, expired: 403, deleted: 404, unknownStatus: 422 } as const;

function explain(c: AppContext, problem: keyof typeof problems): Response {
  const { title, text } = stringsIn(c.var.language).desk[problem];
  return c.html(deskNotice(c.var.language, title(), text({ days: deskLinkDays })), problems[problem]);
}

const referenceOf = (c: AppContext): string => (c.req.param("reference") ?? "").toUpperCase();

const keepPrivate: Middleware = async (c, next) => {
  await next();
  c.header("Cache-Control", "no-store");
  c.header("X-Robots-Tag", "noindex");
};

/** Checked before D1 is asked, so that a guess learns nothing of which references exist. */
const signedLink: Middleware = async (c, next) => {
  const secret = c.env.LINK_SECRET;
  const verdict = secret ? await checkDeskToken(secret, referenceOf(c), c.req.query("token") ?? "") : "invalid";
  return verdict === "valid" ? next() : explain(c, verdict);
};

const chosenStatus = zValidator("form", z.object({ status: z.enum(statuses) }), ({ success }, c: Context) =>
  success ? undefined : explain(c, "unknownStatus"),
);

/** Mail scanners follow links, so only a POST changes anything. */
export const desk = routeGroup()
  .use(keepPrivate)
  .get("/desk/:reference", signedLink, async (c) => {
    const reference = referenceOf(c);
    const query = drizzle(c.env.DB)
      .select({ status: enquiries.status })
      .from(enquiries)
      .where(eq(enquiries.reference, reference));
    const enquiry = await withRetry(() => query.get());
    return enquiry ? c.html(deskPage(c.var.language, reference, enquiry.status, retention)) : explain(c, "deleted");
  })
  .post("/desk/:reference", limitBody, sameOrigin, signedLink, chosenStatus, async (c) => {
    const { status } = c.req.valid("form");
    const update = drizzle(c.env.DB)
      .update(enquiries)
      .set({ status })
      .where(eq(enquiries.reference, referenceOf(c)))
      .returning({ id: enquiries.id });
    const enquiry = await withRetry(() => update.get());
    if (!enquiry) return explain(c, "deleted");
    log("enquiry.marked", { id: enquiry.id, status });
    return c.redirect(c.req.path + new URL(c.req.url).search, 303);
  });
