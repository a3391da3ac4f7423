DROP VIEW IF EXISTS `inbox`;--> statement-breakpoint
CREATE TABLE `deleted_leads` (
	`id` integer PRIMARY KEY NOT NULL,
	`month` text NOT NULL,
	`kind` text NOT NULL,
	`topic` text NOT NULL,
	`page` text,
	`campaign` text,
	`reply_minutes` integer
);--> statement-breakpoint
CREATE TABLE `erasures` (
	`key` text PRIMARY KEY NOT NULL
);--> statement-breakpoint
DROP INDEX `contact_submissions_unsent`;--> statement-breakpoint
ALTER TABLE `contact_submissions` ADD `attachment` text;--> statement-breakpoint
ALTER TABLE `contact_submissions` ADD `campaign` text;--> statement-breakpoint
ALTER TABLE `contact_submissions` ADD `kind` text;--> statement-breakpoint
ALTER TABLE `contact_submissions` ADD `status_at` text;--> statement-breakpoint
ALTER TABLE `contact_submissions` ADD `stamped_status` text;--> statement-breakpoint
ALTER TABLE `contact_submissions` ADD `replied_at` text;--> statement-breakpoint
ALTER TABLE `contact_submissions` ADD `queued_at` text;--> statement-breakpoint
CREATE INDEX `contact_submissions_unqueued` ON `contact_submissions` (`status`,`queued_at`) WHERE queued_at is null;--> statement-breakpoint
CREATE INDEX `contact_submissions_unclassified` ON `contact_submissions` (`kind`) WHERE kind is null;--> statement-breakpoint
CREATE INDEX `contact_submissions_unstamped` ON `contact_submissions` (`id`) WHERE stamped_status is not status;--> statement-breakpoint
ALTER TABLE `mail_log` ADD `channel` text DEFAULT 'mail' NOT NULL;--> statement-breakpoint
ALTER TABLE `outbox` ADD `subscriber_id` integer;--> statement-breakpoint
ALTER TABLE `outbox` ADD `queued_at` text;--> statement-breakpoint
ALTER TABLE `subscribers` ADD `renewed_at` text;--> statement-breakpoint
ALTER TABLE `subscribers` ADD `renewed_consent_text` text;--> statement-breakpoint
CREATE VIEW `inbox` AS select "reference", "created_at", "status", "topic", "first_name", "last_name", "email", "phone", "company", "message", "language", "source_page", "note", "link", "attachment", "campaign" from "contact_submissions" where "contact_submissions"."status" not in ('spam', 'closed') order by "contact_submissions"."created_at" desc, "contact_submissions"."id" desc;--> statement-breakpoint
CREATE VIEW `monthly_report` AS WITH leads AS (
  SELECT
    substr(created_at, 1, 7) AS month,
    coalesce(kind, 'enquiry') AS kind,
    topic,
    substr(source_page, 1, min(instr(source_page || '?', '?'), instr(source_page || '#', '#')) - 1) AS page,
    campaign,
    round((julianday(replied_at) - julianday(created_at)) * 1440) AS reply_minutes
  FROM contact_submissions WHERE status != 'spam'
  UNION ALL
  SELECT month, kind, topic, page, campaign, reply_minutes FROM deleted_leads
), ranked AS (
  SELECT month, part.key AS section, part.value AS name, reply_minutes,
    row_number() OVER (PARTITION BY month, part.key, part.value ORDER BY reply_minutes NULLS LAST) AS place,
    count(reply_minutes) OVER (PARTITION BY month, part.key, part.value) AS replied
  FROM leads, json_each(iif(kind = 'application',
    json_object('applications', NULL),
    json_object('leads', NULL, 'topic', topic, 'page', page, 'campaign', campaign))) AS part
)
SELECT month, section, name, count(*) AS count, replied,
  round(avg(iif(place IN ((replied + 1) / 2, (replied + 2) / 2), reply_minutes, NULL))) AS median_reply_minutes
FROM ranked GROUP BY month, section, name ORDER BY month DESC, section, count DESC, name;
--> statement-breakpoint
DELETE FROM `mail_log` WHERE `kind` != 'weekly';--> statement-breakpoint
-- What the firm has heard of, or dealt with, is not put in the outbox again. So a new channel gets no old rows.
UPDATE `contact_submissions` SET `queued_at` = `created_at`
WHERE `status` IN ('replied', 'closed') OR `notified_at` IS NOT NULL OR `reference` IN (SELECT `reference` FROM `outbox`);--> statement-breakpoint
-- The cron finds the applications for the current vacancies. This finds those whose vacancy has left the content.
UPDATE `contact_submissions` SET `kind` = 'application' WHERE instr(`source_page`, '/careers/' || `topic`) > 0;
