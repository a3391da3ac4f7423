import { desc, getTableColumns, notInArray, sql } from "drizzle-orm";
import { check, index, integer, sqliteTable, sqliteView, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { statuses } from "./statuses";

const id = () => integer("id").primaryKey({ autoIncrement: true });

/** Times are ISO 8601 in UTC, which sorts as text and reads well in the console. */
const timeNow = (name: string) => text(name).notNull().default(sql`(strftime('%Y-%m-%dT%H:%M:%fZ', 'now'))`);

const kinds = ["enquiry", "application"] as const;

export const enquiries = sqliteTable(
  "contact_submissions",
  {
    id: id(),
    reference: text("reference").notNull().unique(),
    firstName: text("first_name").notNull(),
    lastName: text("last_name").notNull(),
    email: text("email").notNull(),
    phone: text("phone"),
    company: text("company"),
    message: text("message").notNull(),
    topic: text("topic").notNull().default("general"),
    language: text("language").notNull().default("en"),
    sourcePage: text("source_page"),
    status: text("status", { enum: statuses }).notNull().default("new"),
    fingerprint: text("fingerprint").notNull().unique(),
    createdAt: timeNow("created_at"),
    /** When the firm's mail first went, whole or in a digest. It follows the outbox. */
    notifiedAt: text("notified_at"),
    /** Earlier releases wrote this. Nothing does now. */
    notifyTriedAt: text("notify_tried_at"),
    /** The firm's own notes, one to a line. */
    note: text("note"),
    link: text("link"),
    /** What the visitor brought along from another page, such as an estimate, as plain text. */
    attachment: text("attachment"),
    campaign: text("campaign"),
    /** Null on a row that did not come through the form, until the cron has looked up its topic. */
    kind: text("kind", { enum: kinds }),
    /** When the status was set. It holds only while `stamped_status` equals `status`, as the console sets neither. */
    statusAt: text("status_at"),
    stampedStatus: text("stamped_status", { enum: statuses }),
    /** The first change to `replied` since it was last `new`. */
    repliedAt: text("replied_at"),
    /** When it was put in the outbox, which happens once. */
    queuedAt: text("queued_at"),
    // A new column goes last, so that the columns of an export stay in place.
  },
  (table) => [
    // A slip in the console must not hide an enquiry under a status that nothing looks for.
    check("known_status", sql.raw(`status in ('${statuses.join("', '")}')`)),
    index("contact_submissions_by_status").on(table.status, table.createdAt),
    index("contact_submissions_by_time").on(table.createdAt),
    // These keep the cron from reading every row.
    index("contact_submissions_unqueued").on(table.status, table.queuedAt).where(sql`queued_at is null`),
    index("contact_submissions_unclassified").on(table.kind).where(sql`kind is null`),
    index("contact_submissions_unstamped").on(table.id).where(sql`stamped_status is not status`),
  ],
);

export type Enquiry = typeof enquiries.$inferSelect;

/** What still needs an answer or a decision, newest first. */
export const inbox = sqliteView("inbox").as((query) => {
  const { id, fingerprint, notifiedAt, notifyTriedAt, kind, statusAt, stampedStatus, repliedAt, queuedAt, ...shown } =
    getTableColumns(enquiries);
  const { reference, createdAt, status, topic, ...rest } = shown;
  return query
    .select({ reference, createdAt, status, topic, ...rest })
    .from(enquiries)
    .where(notInArray(status, ["spam", "closed"]))
    .orderBy(desc(createdAt), desc(id));
});

/** One row for each enquiry or sign-up, and each role, mailbox or other channel that is to hear of it. */
export const outbox = sqliteTable(
  "outbox",
  {
    id: id(),
    // No foreign key: D1 always enforces them, so a migration that rebuilt the enquiries would fail or empty this table.
    reference: text("reference").notNull(),
    /** Such as `chat`, the role `on-call`, or the mailbox `to:kari@example.no`. */
    channel: text("channel").notNull(),
    /** On a receipt, a hash of the visitor's address, which gets one a day. */
    recipientHash: text("recipient_hash"),
    tries: integer("tries").notNull().default(0),
    /** Set as a try starts, so it is both the backoff and a lock against a second sender. */
    nextTryAt: text("next_try_at"),
    /** Identifies the sender that took the row last. */
    claim: text("claim"),
    /** When it got a message of its own, which counts towards the hourly limit. Null in a digest. */
    ownMessageAt: text("alone_at"),
    /** An error's code, never its message. */
    lastError: text("last_error"),
    sentAt: text("sent_at"),
    /** Set on a newsletter sign-up, whose `reference` is its own and no enquiry's. */
    subscriberId: integer("subscriber_id"),
    queuedAt: text("queued_at"),
  },
  (table) => [
    uniqueIndex("outbox_by_enquiry").on(table.reference, table.channel),
    index("outbox_by_sent").on(table.channel, table.sentAt),
    index("outbox_sent_alone").on(table.channel, table.ownMessageAt).where(sql`alone_at is not null`),
  ],
);

export const subscribers = sqliteTable("subscribers", {
  id: id(),
  email: text("email").notNull(),
  /** One spelling of the address, however it was cased or its domain encoded. */
  emailKey: text("email_key").notNull().unique(),
  language: text("language").notNull(),
  consentText: text("consent_text").notNull(),
  createdAt: timeNow("created_at"),
  /** The latest sign-up after the first, and the wording that it agreed to. */
  renewedAt: text("renewed_at"),
  renewedConsentText: text("renewed_consent_text"),
  /** The id that it had before a restore gave it another, so that its key in `erasures` stays the same. */
  firstId: integer("first_id"),
});

export type Subscriber = typeof subscribers.$inferSelect;

/** What was erased or has expired, so that a restore leaves it out. */
export const erasures = sqliteTable("erasures", {
  /** An enquiry's `reference`, or a subscriber's `created_at` and id. Neither is made from anything about the person. */
  key: text("key").primaryKey(),
});

/** What the report still counts of a deleted enquiry. The id is a hash, so that a row cannot be matched to `erasures` by its order. */
export const deletedLeads = sqliteTable("deleted_leads", {
  id: integer("id").primaryKey(),
  month: text("month").notNull(),
  kind: text("kind", { enum: kinds }).notNull(),
  topic: text("topic").notNull(),
  replyMinutes: integer("reply_minutes"),
  /** Only earlier releases kept these two. A link can put a person's name in either. */
  page: text("page"),
  campaign: text("campaign"),
});

/** What the report counts of an enquiry, also once it is deleted. */
export const leadFacts = sql.raw(`
    substr(created_at, 1, 7) AS month,
    coalesce(kind, 'enquiry') AS kind,
    topic,
    round((julianday(replied_at) - julianday(created_at)) * 1440) AS reply_minutes`);

/** Older rows have a campaign in any case. SQLite knows the case of ASCII letters only. */
const lowerCampaign = [..."ÆØÅÄÖÜÉ"].reduce(
  (text, letter) => `replace(${text}, '${letter}', '${letter.toLowerCase()}')`,
  "lower(campaign)",
);

/** Each UTC month's sales leads in all and by topic, page and campaign, and its applications. Spam is not counted. */
export const monthlyReport = sqliteView("monthly_report", {
  month: text("month").notNull(),
  section: text("section", { enum: ["leads", "topic", "page", "campaign", "applications"] }).notNull(),
  /** The topic, page or campaign. Null for a total, and for the leads that have none. */
  name: text("name"),
  count: integer("count").notNull(),
  /** How many have a time of reply, and so count towards the median. */
  replied: integer("replied").notNull(),
  medianReplyMinutes: integer("median_reply_minutes"),
}).as(sql`WITH leads AS (
  SELECT${leadFacts},
    substr(source_page, 1, min(instr(source_page || '?', '?'), instr(source_page || '#', '#')) - 1) AS page,
    campaign
  FROM contact_submissions WHERE status != 'spam'
  UNION ALL
  SELECT month, kind, topic, reply_minutes, page, campaign FROM deleted_leads
), ranked AS (
  SELECT month, part.key AS section, part.value AS name, reply_minutes,
    row_number() OVER (PARTITION BY month, part.key, part.value ORDER BY reply_minutes NULLS LAST) AS place,
    count(reply_minutes) OVER (PARTITION BY month, part.key, part.value) AS replied
  FROM leads, json_each(iif(kind = 'application',
    json_object('applications', NULL),
    json_object('leads', NULL, 'topic', topic, 'page', page, 'campaign', ${sql.raw(lowerCampaign)}))) AS part
)
SELECT month, section, name, count(*) AS count, replied,
  round(avg(iif(place IN ((replied + 1) / 2, (replied + 2) / 2), reply_minutes, NULL))) AS median_reply_minutes
FROM ranked GROUP BY month, section, name ORDER BY month DESC, section, count DESC, name`);

/** When each mailbox last got the morning mail. It holds nothing about a visitor. */
export const mailLog = sqliteTable(
  "mail_log",
  {
    id: id(),
    kind: text("kind", { enum: ["morning"] }).notNull(),
    sentAt: timeNow("sent_at"),
    /** Named as in the outbox. */
    channel: text("channel").notNull().default("mail"),
  },
  (table) => [index("mail_log_by_kind").on(table.kind, table.sentAt)],
);

// The last two tables are declared for later use. No route touches them.

export const users = sqliteTable("users", {
  id: id(),
  username: text("username").notNull().unique(),
  password: text("password").notNull(),
});

export const blogPosts = sqliteTable("blog_posts", {
  id: id(),
  title: text("title").notNull(),
  slug: text("slug").notNull().unique(),
  excerpt: text("excerpt").notNull(),
  content: text("content").notNull(),
  category: text("category").notNull(),
  // Not taken from the company file: renaming the firm must not need a migration.
  author: text("author").notNull().default("Varde Team"),
  tags: text("tags", { mode: "json" }).$type<string[]>().notNull().default([]),
  published: integer("published", { mode: "boolean" }).notNull().default(false),
  publishedAt: text("published_at"),
  createdAt: timeNow("created_at"),
  updatedAt: timeNow("updated_at").$onUpdateFn(() => new Date().toISOString()),
});
