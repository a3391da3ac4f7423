import { type Problem, problemIn } from "./problems";
import { firstDayOf, osloDate } from "./publication";
import type { Source } from "./read";

/** The id of a service, a solution or a job is also the topic of its enquiries. */
function clashingTopics(sources: Source[]): Problem[] {
  return ["services", "solutions", "jobs"]
    .flatMap((group) => sources.filter((source) => source.group === group))
    .filter(({ id }, index, topics) => id === "general" || topics.findIndex((other) => other.id === id) < index)
    .map((source) => problemIn(source, "", "another enquiry topic has this name. Give the file another"));
}

function missingEntries(published: Source[]): Problem[] {
  const missing: Problem[] = [];
  if (!published.some(({ group }) => group === "services"))
    missing.push({ file: "src/content/services", field: "", message: "needs one service or more that is no draft" });
  if (!published.some(({ group, id }) => group === "documents" && id === "privacy-policy")) {
    const message =
      "is missing or a draft, and every form links to it. Keep this file name; its title is free to change";
    missing.push({ file: "src/content/documents/privacy-policy.en.md", field: "", message });
  }
  return missing;
}

/** Most often, the year is mistyped. */
function datesBeforePublication(source: Source): Problem[] {
  const first = String(source.value.date ?? source.value.posted ?? "").slice(0, 10);
  return ["updated", "closes"]
    .filter((field) => first && source.value[field] && String(source.value[field]) < first)
    .map((field) => problemIn(source, field, `is before the day of publication, ${first}. Correct one of them`));
}

/** The mistakes that no schema can see, and that are the same in every language. */
export const checkEntries = (sources: Source[], now: Date): Problem[] => [
  ...clashingTopics(sources),
  ...missingEntries(sources.filter((source) => firstDayOf(source, now) === osloDate(now))),
  ...sources.flatMap(datesBeforePublication),
];
