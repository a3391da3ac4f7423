import type { Destinations } from "./drop-dangling";
import { linkMistake, publicFileOf } from "./links";
import { type Problem, problemIn } from "./problems";
import type { Resolved } from "./resolve";

/** A link in a sentence cannot just be left out: somebody must reword the sentence. */
export function checkLinks(page: Resolved, path: string, { pages, files }: Destinations): Problem[] {
  return page.links.flatMap(({ href, ...place }) => {
    const message = linkMistake(href, { path, firstDay: page.firstDay }, pages, files);
    return message ? [{ ...place, message }] : [];
  });
}

/** Everything in `public` is published, so an advisory's attachment there would be out before the advisory. */
export function checkEmbargoedFiles(all: Resolved[], today: string, files: Set<string>): Problem[] {
  const origin = String(all.find(({ source }) => source.group === "company")?.entry.origin);
  const filesOf = ({ links, pointers }: Resolved): string[] =>
    [...links.map(({ href }) => href), ...pointers.map(({ target }) => target)].flatMap(
      (href) => publicFileOf(href, origin, files) ?? [],
    );
  const published = new Set(all.filter(({ firstDay }) => firstDay === today).flatMap(filesOf));
  return all.flatMap((page) =>
    filesOf(page)
      .filter((name) => !published.has(name))
      .map((name) => ({
        file: `public${name}`,
        field: "",
        message: `would be published before ${page.source.file}, which links to it. Move it to src/content/files, or a picture to src/content/photos, and link to it by its name`,
      })),
  );
}

/** The id of a service, a solution or a job is also the topic of its enquiries. */
export function checkTopics(all: Resolved[]): Problem[] {
  return ["services", "solutions", "jobs"]
    .flatMap((group) => all.map(({ source }) => source).filter((source) => source.group === group))
    .filter(({ id }, index, topics) => id === "general" || topics.findIndex((other) => other.id === id) < index)
    .map((source) => problemIn(source, "", "another enquiry topic has this name. Give the file another"));
}

export function checkRequired(published: Resolved[]): Problem[] {
  const has = (group: string, id?: string): boolean =>
    published.some(({ source }) => source.group === group && (!id || source.id === id));
  const missing: Problem[] = [];
  if (!has("services"))
    missing.push({ file: "src/content/services", field: "", message: "needs one service or more that is no draft" });
  if (!has("documents", "privacy-policy")) {
    const message =
      "is missing or a draft, and every form links to it. Keep this file name; its title is free to change";
    missing.push({ file: "src/content/documents/privacy-policy.en.md", field: "", message });
  }
  return missing;
}

/** A later day that stands before the first one is a slip, most often in the year. */
export function checkDates({ source }: Resolved): Problem[] {
  const first = source.value.date ?? source.value.posted;
  return ["updated", "closes"]
    .filter((field) => first && source.value[field] && String(source.value[field]) < String(first))
    .map((field) => problemIn(source, field, `is before the day of publication, ${first}. Correct one of them`));
}
