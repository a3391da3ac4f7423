DROP VIEW IF EXISTS `inbox`;--> statement-breakpoint
DROP VIEW IF EXISTS `monthly_report`;--> statement-breakpoint
ALTER TABLE `subscribers` ADD `first_id` integer;--> statement-breakpoint
CREATE VIEW `inbox` AS select "reference", "created_at", "status", "topic", "first_name", "last_name", "email", "phone", "company", "message", "language", "source_page", "note", "link", "attachment", "campaign" from "contact_submissions" where "contact_submissions"."status" not in ('spam', 'closed') order by "contact_submissions"."created_at" desc, "contact_submissions"."id" desc;--> statement-breakpoint
CREATE VIEW `monthly_report` AS WITH leads AS (
  SELECT
    substr(created_at, 1, 7) AS month,
    coalesce(kind, 'enquiry') AS kind,
    topic,
    round((julianday(replied_at) - julianday(created_at)) * 1440) AS reply_minutes,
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
    json_object('leads', NULL, 'topic', topic, 'page', page, 'campaign', replace(replace(replace(replace(replace(replace(replace(lower(campaign), 'Æ', 'æ'), 'Ø', 'ø'), 'Å', 'å'), 'Ä', 'ä'), 'Ö', 'ö'), 'Ü', 'ü'), 'É', 'é')))) AS part
)
SELECT month, section, name, count(*) AS count, replied,
  round(avg(iif(place IN ((replied + 1) / 2, (replied + 2) / 2), reply_minutes, NULL))) AS median_reply_minutes
FROM ranked GROUP BY month, section, name ORDER BY month DESC, section, count DESC, name;
--> statement-breakpoint
-- Mail was named by the place of an address in its list. Where some still waits, note which places have had it.
-- The Worker knows the lists, and turns each place into its address.
INSERT INTO `outbox` (`reference`, `channel`, `sent_at`, `queued_at`)
SELECT `reference`, iif(instr(`channel`, ':'), replace(`channel`, ':', '#'), `channel` || '#1'), `sent_at`, `queued_at`
FROM `outbox` WHERE `sent_at` IS NOT NULL AND `channel` NOT IN ('chat', 'receipt', 'webhook')
AND `reference` IN (SELECT `reference` FROM `outbox` WHERE `sent_at` IS NULL AND `channel` NOT IN ('chat', 'receipt', 'webhook'));--> statement-breakpoint
-- What waited for a later place now waits for the role. It keeps its time of next try, as the older Worker may be sending it.
INSERT INTO `outbox` (`reference`, `channel`, `next_try_at`, `queued_at`)
SELECT `reference`, substr(`channel`, 1, instr(`channel`, ':') - 1), max(`next_try_at`), min(`queued_at`)
FROM `outbox` WHERE `sent_at` IS NULL AND instr(`channel`, ':') GROUP BY 1, 2
ON CONFLICT (`reference`, `channel`) DO UPDATE SET `sent_at` = NULL, `next_try_at` = excluded.`next_try_at`;--> statement-breakpoint
DELETE FROM `outbox` WHERE `sent_at` IS NULL AND instr(`channel`, ':');--> statement-breakpoint
-- The counts of deleted leads lose each campaign that could be an address, and each page that is not known to be ours.
UPDATE `deleted_leads` SET `campaign` = NULL WHERE replace(`campaign`, ' / ', ' ') GLOB '*[@.:/%]*';--> statement-breakpoint
UPDATE `deleted_leads` SET `page` = NULL
WHERE `page` NOT IN ('/', '/contact', '/services/' || `topic`, '/security-solutions/' || `topic`, '/careers/' || `topic`);--> statement-breakpoint
-- The key of an erased subscriber was a time alone. Where others share that time, it becomes a key for each id that is gone.
WITH RECURSIVE `ids`(`id`) AS (
  SELECT `seq` FROM `sqlite_sequence` WHERE `name` = 'subscribers' UNION ALL SELECT `id` - 1 FROM `ids` WHERE `id` > 1
)
INSERT INTO `erasures` (`key`) SELECT `key` || ' ' || `id` FROM `erasures` CROSS JOIN `ids`
WHERE `key` IN (SELECT `created_at` FROM `subscribers`) AND `id` NOT IN (SELECT `id` FROM `subscribers`);--> statement-breakpoint
DELETE FROM `erasures` WHERE `key` IN (SELECT `created_at` FROM `subscribers`);
