import { isNull, sql } from "drizzle-orm";
import { among, type Database, type Statement } from "../db/database";
import { enquiries } from "../db/schema";
import { defaultLanguage, type Language } from "../i18n/languages";
import { siteIn, topicsOf } from "../site/site";

// What the content says of an enquiry's topic. An open form or a stored row may have the id from before a renaming.

type Topic = ReturnType<typeof topicsOf>[number];

export function findTopic(id: string, language: Language = defaultLanguage): Topic | undefined {
  const site = siteIn(language);
  const topics = topicsOf(site);
  return topics.find((topic) => topic.id === id) ?? topics.find((topic) => topic.id === site.formerIds[id]);
}

export function urgentTopics(): string[] {
  const site = siteIn(defaultLanguage);
  const urgent = topicsOf(site).flatMap(({ id, urgent }) => (urgent ? id : []));
  return [...urgent, ...Object.entries(site.formerIds).flatMap(([former, id]) => (urgent.includes(id) ? former : []))];
}

export const isUrgent = ({ topic }: { topic: string }): boolean => !!findTopic(topic)?.urgent;

/** A job may close while somebody writes an application. */
export function jobIds(): string[] {
  const { jobs, closedJobs } = siteIn(defaultLanguage);
  return [...jobs, ...closedJobs].map(({ id }) => id);
}

/** Sets `kind` on the rows that did not come through the form. It is stored, as a vacancy leaves the content in time. */
export const classify = (db: Database): Statement =>
  db
    .update(enquiries)
    .set({ kind: sql`iif(${among(enquiries.topic, jobIds())}, 'application', 'enquiry')` })
    .where(isNull(enquiries.kind));
