DROP VIEW IF EXISTS `inbox`;--> statement-breakpoint
CREATE TABLE `outbox` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`reference` text NOT NULL,
	`channel` text NOT NULL,
	`recipient_hash` text,
	`tries` integer DEFAULT 0 NOT NULL,
	`next_try_at` text,
	`claim` text,
	`alone_at` text,
	`last_error` text,
	`sent_at` text
);--> statement-breakpoint
CREATE UNIQUE INDEX `outbox_by_enquiry` ON `outbox` (`reference`,`channel`);--> statement-breakpoint
CREATE INDEX `outbox_by_sent` ON `outbox` (`channel`,`sent_at`);--> statement-breakpoint
CREATE INDEX `outbox_sent_alone` ON `outbox` (`channel`,`alone_at`) WHERE alone_at is not null;--> statement-breakpoint
ALTER TABLE `contact_submissions` ADD `note` text;--> statement-breakpoint
ALTER TABLE `contact_submissions` ADD `link` text;--> statement-breakpoint
CREATE VIEW `inbox` AS select "reference", "created_at", "status", "topic", "first_name", "last_name", "email", "phone", "company", "message", "language", "source_page", "note", "link" from "contact_submissions" where "contact_submissions"."status" not in ('spam', 'closed') order by "contact_submissions"."created_at" desc, "contact_submissions"."id" desc;
--> statement-breakpoint
-- What is still unsent moves to the outbox. A mail that the older Worker may be sending now keeps its two-minute claim.
INSERT INTO `outbox` (`reference`, `channel`, `next_try_at`)
SELECT `reference`, 'mail', strftime('%Y-%m-%dT%H:%M:%fZ', `notify_tried_at`, '+2 minutes')
FROM `contact_submissions` WHERE `status` = 'new' AND `notified_at` IS NULL ORDER BY `id`;--> statement-breakpoint
-- The on-call copy went with every try at the mail to the firm, so only an incident that was never tried still needs one.
INSERT INTO `outbox` (`reference`, `channel`)
SELECT `reference`, 'on-call' FROM `contact_submissions`
WHERE `status` = 'new' AND `notified_at` IS NULL AND `notify_tried_at` IS NULL AND `topic` = 'incident-response' ORDER BY `id`;
