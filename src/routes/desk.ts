import { zValidator } from "@hono/zod-validator";
import { eq, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/d1";
import type { Context } from "hono";
import { z } from "zod";
import { checkDeskToken, deskLinkDays } from "../alerts/desk-link";
import type { AppContext, Middleware } from "../context";
import type { Database } from "../db/database";
import { type Enquiry, enquiries } from "../db/schema";
import { statuses } from "../db/statuses";
import { longestNote, oneLine } from "../enquiries/details";
import { setStatus } from "../enquiries/status";
import { stringsIn } from "../i18n/strings";
import { limitBody } from "../middleware/limit-body";
import { sameOrigin } from "../middleware/same-origin";
import { deskNotice, deskPage, versionOf } from "../pages/desk";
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

/** A status button sends `status`, and the other sends `save`. `shown` is the version that the page showed. */
const changeSchema = z
  .object({
    status: z.enum(statuses).optional(),
    save: z.string().optional(),
    shown: z.string().optional(),
    note: z.string().default(""),
  })
  .refine(({ status, save, note }) => status || note || save !== undefined);

const change = zValidator("form", changeSchema, ({ success }, c: Context) =>
  success ? undefined : explain(c, "unknownStatus"),
);

const findEnquiry = (db: Database, reference: string): Promise<Enquiry | undefined> =>
  withRetry(async () => db.select().from(enquiries).where(eq(enquiries.reference, reference)).get());

const longestDoubleTapMs = 10_000;

/** The second tap of two, or a retry, finds its own change already made. */
function isAlreadyMade(enquiry: Enquiry, status: Enquiry["status"], note: string, now: Date): boolean {
  if (enquiry.status !== status) return false;
  if (note) return !!enquiry.note?.endsWith(` ${status}: ${note}`);
  return now.getTime() - Date.parse(enquiry.statusAt ?? "") < longestDoubleTapMs;
}

/** Mail scanners follow links, so only a POST changes anything. Nothing is logged, as the URL would go with the line. */
export const desk = routeGroup()
  .use(keepPrivate)
  .get("/desk/:reference", signedLink, async (c) => {
    const enquiry = await findEnquiry(drizzle(c.env.DB), referenceOf(c));
    return enquiry ? c.html(deskPage(c.var.language, enquiry)) : explain(c, "deleted");
  })
  .post("/desk/:reference", limitBody, sameOrigin, signedLink, change, async (c) => {
    const [db, reference, form, now] = [drizzle(c.env.DB), referenceOf(c), c.req.valid("form"), new Date()];
    const before = await findEnquiry(db, reference);
    if (!before) return explain(c, "deleted");
    const [status, note] = [form.status ?? before.status, oneLine(form.note)];
    const isCurrent = !form.shown || form.shown === versionOf(before);
    if (isCurrent && [...note].length > longestNote)
      return c.html(deskPage(c.var.language, before, { reason: "noteTooLong", note: form.note }), 422);

    // Checked again in the statement, as a colleague may press a button at the same moment.
    const isAsRead = sql`${enquiries.id} = ${before.id} and ${enquiries.status} = ${before.status} and ${enquiries.note} is ${before.note}`;
    const isMade = isCurrent && (await withRetry(() => setStatus(db, isAsRead, status, now, note))) > 0;
    if (!isMade) {
      const current = (await findEnquiry(db, reference)) ?? before;
      if (!isAlreadyMade(current, status, note, now))
        return c.html(deskPage(c.var.language, current, { reason: "outdated", note: form.note }), 409);
    }
    return c.redirect(`${c.req.path}?${new URLSearchParams({ token: c.req.query("token") ?? "" })}`, 303);
  });
