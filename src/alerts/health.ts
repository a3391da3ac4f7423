import { and, lt } from "drizzle-orm";
import { drizzle } from "drizzle-orm/d1";
import { contactSubmissions as enquiries } from "../db/schema";
import { logError } from "../platform/log";
import { withTimeout } from "../platform/retry";
import { mailPolicy } from "./mail-policy";
import { mailerOf, minutesBefore } from "./mailer";
import { unsent } from "./notify";

const longestReadMs = 5000;

interface Health {
  status: "ok" | "failing";
  database: "ok" | "unreadable";
  mail: "ok" | "late" | "no recipient" | "unknown";
}

export async function checkHealth(env: Env): Promise<Health> {
  try {
    const overdue = and(unsent, lt(enquiries.createdAt, minutesBefore(new Date(), mailPolicy.lateAfterMinutes)));
    const late = await withTimeout(
      longestReadMs,
      drizzle(env.DB).select({ id: enquiries.id }).from(enquiries).where(overdue).limit(1).all(),
    );
    const mail = !mailerOf(env) ? "no recipient" : late.length > 0 ? "late" : "ok";
    return { status: mail === "late" ? "failing" : "ok", database: "ok", mail };
  } catch (error) {
    logError("health.unreadable", error);
    return { status: "failing", database: "unreadable", mail: "unknown" };
  }
}
