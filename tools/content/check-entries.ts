import { asLanguage } from "../../src/i18n/languages";
import { fieldsIn } from "./fields-in";
import { type Problem, problemIn } from "./problems";
import { firstDayOf, osloDate } from "./publication";
import type { Source } from "./read";

/** The id of a service, a solution, a job or a landing page is also the topic of its enquiries. */
function clashingTopics(sources: Source[], published: Source[]): Problem[] {
  const inGroup = (name: string): Source[] => sources.filter(({ group }) => group === name);
  const offerings = [...inGroup("services"), ...inGroup("solutions")];
  // A page is its own topic while its service is gone or unpublished. It may be named as that service.
  const hasService = ({ id, value }: Source): boolean =>
    offerings.some((service) => service.id === value.topic && (published.includes(service) || service.id === id));
  return [...offerings, ...inGroup("jobs"), ...sources.filter((page) => hasOwnForm(page) && !hasService(page))]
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

type Form = { type?: string; needsMessage?: boolean };

const formsIn = ({ value }: Source): [number, Form][] =>
  [...((value.sections ?? []) as Form[]).entries()].filter(([, section]) => section?.type === "form");

/** Such a page is its own topic, unless it names a service. */
const hasOwnForm = (source: Source): boolean =>
  ["pages", "guides"].includes(source.group) && !["home", "contact"].includes(source.id) && formsIn(source).length > 0;

function misplacedForms(source: Source): Problem[] {
  const forms = formsIn(source);
  if (source.group === "pages" && source.id === "contact" && !source.broken && forms.length === 0)
    return [problemIn(source, "sections", "needs a section of the type form, as every Contact button can lead here")];
  return forms.flatMap(([place, { needsMessage }], index) => {
    if (index > 0) return problemIn(source, `sections.${place}`, "is a second form. A page has room for one");
    const advice = "can be false only on a page that is its own topic, as an enquiry about a service needs its message";
    return needsMessage === false && (source.value.topic || !hasOwnForm(source))
      ? problemIn(source, `sections.${place}.needsMessage`, advice)
      : [];
  });
}

/** `npm run new` starts each text that must be replaced with this word. */
function templateTextIn(source: Source): Problem[] {
  const isCopy = (language = ""): boolean =>
    !!asLanguage(language) && !source.languages.some((own) => own === language);
  return fieldsIn(source.value)
    .filter(
      ({ field, value }) => typeof value === "string" && /^TODO /m.test(value) && !isCopy(field.split(".").at(-1)),
    )
    .map(({ field }) => problemIn(source, field, "still starts with TODO"));
}

/** GDPR art. 13 has an applicant told what becomes of the application. */
function unexplainedApplications(published: Source[]): Problem[] {
  const policy = published.find(({ id }) => id === "privacy-policy");
  // A policy that is missing or has a mistake is named for that.
  if (!policy || policy.broken) return [];
  const explains = fieldsIn(policy.value.sections).some(({ value }) => value === "applications");
  const message =
    "takes applications, so the privacy policy needs a section on them, with {#applications} after its heading";
  return published.flatMap((job) =>
    job.group === "jobs" && !job.value.applyUrl && !explains ? problemIn(job, "", message) : [],
  );
}

/** A build only warns of these. They stop a launch. */
export const unfinishedIn = (published: Source[]): Problem[] => [
  ...published.flatMap(templateTextIn),
  ...unexplainedApplications(published),
];

/** The mistakes that no schema can see, and that are the same in every language. */
export function checkEntries(sources: Source[], now: Date): Problem[] {
  const published = sources.filter((source) => firstDayOf(source, now) === osloDate(now));
  return [
    ...clashingTopics(sources, published),
    ...missingEntries(published),
    ...sources.flatMap(misplacedForms),
    ...sources.flatMap(datesBeforePublication),
    ...unfinishedIn(published).map((problem) => ({ ...problem, isWarning: true })),
  ];
}
