import { isNull, sql } from "drizzle-orm";
import { among, type Database, type Statement } from "../db/database";
import { enquiries } from "../db/schema";
import { defaultLanguage, type Language } from "../i18n/languages";
import type { Topic } from "../site/outline";
import { siteIn } from "../site/site";

// What the content says of an enquiry's topic. An open form or a stored row may have the id from before a renaming.

export function findTopic(id: string, language: Language = defaultLanguage): Topic | undefined {
  const { topics, formerIds } = siteIn(language);
  return topics.find((topic) => topic.id === id) ?? topics.find((topic) => topic.id === formerIds[id]);
}

export function urgentTopics(): string[] {
  const site = siteIn(defaultLanguage);
  const urgent = site.topics.flatMap(({ id, urgent }) => (urgent ? id : []));
  return [...urgent, ...Object.entries(site.formerIds).flatMap(([former, id]) => (urgent.includes(id) ? former : []))];
}

export const isUrgent = ({ topic }: { topic: string }): boolean => !!findTopic(topic)?.urgent;

/** Closed jobs too, as one may close while somebody writes an application. */
export const jobIds = (): string[] =>
  siteIn(defaultLanguage).topics.flatMap(({ id, kind }) => (kind === "job" ? id : []));

/** Sets `kind` on the rows that did not come through the form. It is stored, as a vacancy leaves the content in time. */
export const classify = (db: Database): Statement =>
  db
    .update(enquiries)
    .set({ kind: sql`iif(${among(enquiries.topic, jobIds())}, 'application', 'enquiry')` })
    .where(isNull(enquiries.kind));
