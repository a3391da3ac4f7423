import { offlineCacheName, serviceWorkerPath } from "../client/storage-names";
import { languageCookie } from "../i18n/languages";

/** Everything the site can put on a device. The trust page lists it, and a browser test holds it true. */
export const deviceStorage = {
  cookie: languageCookie.name,
  serviceWorker: serviceWorkerPath,
  cache: offlineCacheName,
} as const;

/** Every table in D1 and its columns. The trust page lists them, and a test holds them to the migrations. */
export const databaseStorage = {
  contact_submissions: [
    "id",
    "reference",
    "first_name",
    "last_name",
    "email",
    "phone",
    "company",
    "message",
    "topic",
    "language",
    "source_page",
    "status",
    "fingerprint",
    "created_at",
    "notified_at",
    "notify_tried_at",
  ],
  subscribers: ["id", "email", "email_key", "language", "consent_text", "created_at"],
  mail_log: ["id", "kind", "sent_at"],
  users: ["id", "username", "password"],
  blog_posts: [
    "id",
    "title",
    "slug",
    "excerpt",
    "content",
    "category",
    "author",
    "tags",
    "published",
    "published_at",
    "created_at",
    "updated_at",
  ],
} as const;
