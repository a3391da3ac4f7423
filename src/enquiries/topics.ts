import { isNull, sql } from "drizzle-orm";
import { among, type Database, type Statement } from "../db/database";
import { type Enquiry, contactSubmissions as enquiries } from "../db/schema";
import { defaultLanguage, type Language } from "../i18n/languages";
import { siteIn, topicsOf } from "../site/site";

// What the content says of an enquiry's topic.

export const urgentTopics = (): string[] =>
  topicsOf(siteIn(defaultLanguage)).flatMap(({ id, urgent }) => (urgent ? id : []));

export const isUrgent = ({ topic }: { topic: string }): boolean => urgentTopics().includes(topic);

/** A topic with no entry, such as `general`, goes by its id. */
export const titleOfTopic = (topic: string, language: Language = defaultLanguage): string =>
  topicsOf(siteIn(language)).find(({ id }) => id === topic)?.title ?? topic;

function jobIds(): string[] {
  const { jobs, closedJobs } = siteIn(defaultLanguage);
  return [...jobs, ...closedJobs].map(({ id }) => id);
}

export const kindOf = (topic: string): Enquiry["kind"] => (jobIds().includes(topic) ? "application" : "enquiry");

/** Sets `kind` on the rows that did not come through the form. It is stored, as a vacancy leaves the content in time. */
export const classify = (db: Database): Statement =>
  db
    .update(enquiries)
    .set({ kind: sql`iif(${among(enquiries.topic, jobIds())}, 'application', 'enquiry')` })
    .where(isNull(enquiries.kind));
