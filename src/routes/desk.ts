import { zValidator } from "@hono/zod-validator";
import { eq } from "drizzle-orm";
import { drizzle } from "drizzle-orm/d1";
import type { Context } from "hono";
import { z } from "zod";
import { checkDeskToken, deskLinkDays } from "../alerts/desk-link";
import type { AppContext, Middleware } from "../context";
import type { Database } from "../db/database";
import { contactSubmissions as enquiries } from "../db/schema";
import { type Status, statuses } from "../db/statuses";
import { oneLine } from "../enquiries/details";
import { longestNote, setStatus } from "../enquiries/status";
import { stringsIn } from "../i18n/strings";
import { limitBody } from "../middleware/limit-body";
import { sameOrigin } from "../middleware/same-origin";
import { deskNotice, deskPage } from "../pages/desk";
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

const anyStatus = z.enum(statuses).optional();

/** Each button of the page sends one of `status`, `undo` and `save`. */
const changeSchema = z
  .object({
    status: anyStatus,
    undo: anyStatus,
    shown: anyStatus,
    save: z.string().optional(),
    note: z.string().default(""),
  })
  .refine(({ status, undo, save, note }) => status || undo || note || save !== undefined);

const change = zValidator("form", changeSchema, ({ success }, c: Context) =>
  success ? undefined : explain(c, "unknownStatus"),
);

async function statusOf(db: Database, reference: string): Promise<Status | undefined> {
  const query = db.select({ status: enquiries.status }).from(enquiries).where(eq(enquiries.reference, reference));
  return (await withRetry(async () => query.get()))?.status;
}

/** Mail scanners follow links, so only a POST changes anything. Nothing is logged, as the URL would go with the line. */
export const desk = routeGroup()
  .use(keepPrivate)
  .get("/desk/:reference", signedLink, async (c) => {
    const reference = referenceOf(c);
    const status = await statusOf(drizzle(c.env.DB), reference);
    if (!status) return explain(c, "deleted");
    const previous = statuses.find((known) => known === c.req.query("was"));
    const isNoteSaved = c.req.query("noted") === "yes";
    return c.html(deskPage(c.var.language, { reference, status, previous, isNoteSaved }, longestNote));
  })
  .post("/desk/:reference", limitBody, sameOrigin, signedLink, change, async (c) => {
    const [db, reference, form, now] = [drizzle(c.env.DB), referenceOf(c), c.req.valid("form"), new Date()];
    const before = await statusOf(db, reference);
    if (!before) return explain(c, "deleted");
    const note = oneLine(form.note);
    if ([...note].length > longestNote)
      return c.html(deskPage(c.var.language, { reference, status: before, refusedNote: form.note }, longestNote), 422);

    const status = form.undo ?? form.status ?? before;
    const isUndo = !!form.undo && status !== before;
    await withRetry(() => setStatus(db, eq(enquiries.reference, reference), { status, note, isUndo }, now));
    // After a double tap the status has already changed, so Undo goes back to the one that the page showed.
    const was = status === before ? form.shown : before;
    const query = new URLSearchParams({
      token: c.req.query("token") ?? "",
      ...(was && !isUndo && { was }),
      ...(note && { noted: "yes" }),
    });
    return c.redirect(`${c.req.path}?${query}`, 303);
  });
