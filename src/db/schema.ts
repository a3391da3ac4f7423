import { desc, notInArray, sql } from "drizzle-orm";
import { check, index, integer, sqliteTable, sqliteView, text } from "drizzle-orm/sqlite-core";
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
    notifiedAt: text("notified_at"),
    /** When mailing it was last tried: a short claim against double sending, and its place in the queue. */
    notifyTriedAt: text("notify_tried_at"),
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
  const {
    reference,
    createdAt,
    status,
    topic,
    firstName,
    lastName,
    email,
    phone,
    company,
    message,
    language,
    sourcePage,
  } = contactSubmissions;
  return query
    .select({
      reference,
      createdAt,
      status,
      topic,
      firstName,
      lastName,
      email,
      phone,
      company,
      message,
      language,
      sourcePage,
    })
    .from(contactSubmissions)
    .where(notInArray(status, ["spam", "closed"]))
    .orderBy(desc(createdAt), desc(contactSubmissions.id));
});

export const subscribers = sqliteTable("subscribers", {
  id: id(),
  email: text("email").notNull(),
  /** One spelling of the address, however it was cased or its domain encoded. */
  emailKey: text("email_key").notNull().unique(),
  language: text("language").notNull(),
  consentText: text("consent_text").notNull(),
  createdAt: timeNow("created_at"),
});

/** When mail went to the firm, for the hourly limit and the weekly list. It holds nothing about anyone. */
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
