import { desc, getTableColumns, notInArray, sql } from "drizzle-orm";
import { check, index, integer, sqliteTable, sqliteView, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { channelNames } from "./channels";
import { statuses } from "./statuses";

const id = () => integer("id").primaryKey({ autoIncrement: true });

/** Times are ISO 8601 in UTC, which sorts as text and reads well in the console. */
const timeNow = (name: string) => text(name).notNull().default(sql`(strftime('%Y-%m-%dT%H:%M:%fZ', 'now'))`);

export const contactSubmissions = sqliteTable(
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
    /** When the firm's mail went, alone or in a digest. */
    notifiedAt: text("notified_at"),
    /** When the firm's mail was last tried. */
    notifyTriedAt: text("notify_tried_at"),
    /** The firm's own notes, one to a line. */
    note: text("note"),
    // A new form field goes last, so that the columns of an export stay in place.
    link: text("link"),
  },
  (table) => [
    // A slip in the console must not hide an enquiry under a status that nothing looks for.
    check("known_status", sql.raw(`status in ('${statuses.join("', '")}')`)),
    index("contact_submissions_by_status").on(table.status, table.createdAt),
    index("contact_submissions_by_time").on(table.createdAt),
    index("contact_submissions_unsent")
      .on(table.status, table.notifiedAt, table.createdAt)
      .where(sql`notified_at is null`),
  ],
);

export type Enquiry = typeof contactSubmissions.$inferSelect;

/** What still needs an answer or a decision, newest first. */
export const inbox = sqliteView("inbox").as((query) => {
  const { id, fingerprint, notifiedAt, notifyTriedAt, reference, createdAt, status, topic, ...rest } =
    getTableColumns(contactSubmissions);
  return query
    .select({ reference, createdAt, status, topic, ...rest })
    .from(contactSubmissions)
    .where(notInArray(status, ["spam", "closed"]))
    .orderBy(desc(createdAt), desc(id));
});

/** One row for each enquiry and each channel that is to tell of it. */
export const outbox = sqliteTable(
  "outbox",
  {
    id: id(),
    // No foreign key: D1 always enforces them, so a migration that rebuilt the enquiries would fail or empty this table.
    reference: text("reference").notNull(),
    channel: text("channel", { enum: channelNames }).notNull(),
    /** On a receipt, a hash of the visitor's address, which gets one a day. */
    recipientHash: text("recipient_hash"),
    tries: integer("tries").notNull().default(0),
    /** Set as a try starts, so it is both the backoff and a lock against a second sender. */
    nextTryAt: text("next_try_at"),
    /** Identifies the sender that took the row last. */
    claim: text("claim"),
    /** When it got a message of its own, which counts towards the hourly limit. Null in a digest. */
    aloneAt: text("alone_at"),
    /** An error's code, never its message. */
    lastError: text("last_error"),
    sentAt: text("sent_at"),
  },
  (table) => [
    uniqueIndex("outbox_by_enquiry").on(table.reference, table.channel),
    index("outbox_by_sent").on(table.channel, table.sentAt),
    index("outbox_sent_alone").on(table.channel, table.aloneAt).where(sql`alone_at is not null`),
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
});

/** When the weekly list went. It holds nothing about anyone. Only an older Worker writes the other two kinds. */
export const mailLog = sqliteTable(
  "mail_log",
  {
    id: id(),
    kind: text("kind", { enum: ["enquiry", "summary", "weekly"] }).notNull(),
    sentAt: timeNow("sent_at"),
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
