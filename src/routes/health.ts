import { eq } from "drizzle-orm";
import { drizzle } from "drizzle-orm/d1";
import { Hono } from "hono/tiny";
import { alertStates } from "../alerts/health";
import type { App, AppContext } from "../context";
import type { Database } from "../db/database";
import { enquiries } from "../db/schema";
import { rateKeyOf } from "../middleware/rate-limit";
import { isWithinLimit } from "../platform/limiter";
import { logError } from "../platform/log";
import { withTimeout } from "../platform/timeout";
import { inEachLanguage } from "../site/paths";
import { routeGroup } from "./group";

const longestQueryMs = 5000;

/** Resolves to undefined, and logs the event, if the query fails or stalls. */
const tryQuery = <Value>(event: string, query: Promise<Value>): Promise<Value | undefined> =>
  withTimeout(longestQueryMs, query).catch((error) => void logError(event, error));

/** Stores an enquiry and deletes it in one transaction, so that nothing else ever sees it. */
async function writeTrialEnquiry(db: Database): Promise<true> {
  const text = "health check";
  const fields = { reference: text, fingerprint: text, firstName: text, lastName: text, email: text, message: text };
  // A negative id does not use up a real one.
  const trial = { ...fields, id: -1 };
  await db.batch([db.insert(enquiries).values(trial), db.delete(enquiries).where(eq(enquiries.id, trial.id))]);
  return true;
}

/** A group with no routes of its own serves pages. */
const uncached = routeGroup();

/** Skips the page cache, which would hide the fault. A render that fails logs why, and never reaches the closing tag. */
async function rendersHome(c: AppContext): Promise<boolean> {
  const renders = inEachLanguage("/").map(async (path) => {
    const response = await uncached.fetch(new Request(new URL(path, c.req.url)), c.env, c.executionCtx);
    return (await response.text()).endsWith("</html>") && response.ok;
  });
  return (await Promise.all(renders)).every(Boolean);
}

// Anyone can call this route, and the write and the renders are costly. So a caller over the rate gets their last results.
let [isWritable, isRendered]: (boolean | undefined)[] = [true, true];

export const health = new Hono<App>().get("/", async (c) => {
  // A deploy waits for its own version to answer.
  c.header("Worker-Version", c.env.VERSION.id);
  const db = drizzle(c.env.DB);
  if (await isWithinLimit(c.env.FORM_LIMITER, rateKeyOf(c), "allow"))
    [isWritable, isRendered] = await Promise.all([
      tryQuery("health.unwritable", writeTrialEnquiry(db)),
      rendersHome(c),
    ]);
  const checks = { database: isWritable ? "ok" : "unwritable", pages: isRendered ? "ok" : "failing" };
  const channels = await tryQuery("health.unreadable", alertStates(c.env, db, new Date()));
  if (!channels) return c.json({ status: "failing", ...checks, database: "unreadable", mail: "unknown" }, 503);
  const isWell = isWritable && isRendered && !Object.values(channels).includes("late");
  return c.json({ status: isWell ? "ok" : "failing", ...checks, ...channels }, isWell ? 200 : 503);
});
