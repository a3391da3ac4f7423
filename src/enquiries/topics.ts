import type { Enquiry } from "../db/schema";
import { defaultLanguage } from "../i18n/languages";
import { siteIn } from "../site/site";

// What the content says of a topic. The firm's own mails are in the default language.

function jobIds(): string[] {
  const { jobs, closedJobs } = siteIn(defaultLanguage);
  return [...jobs, ...closedJobs].map(({ id }) => id);
}

export const kindOf = (topic: string): Enquiry["kind"] => (jobIds().includes(topic) ? "application" : "enquiry");
