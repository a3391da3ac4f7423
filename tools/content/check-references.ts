import { existsSync } from "node:fs";
import type { CollectionName, Entries } from "../../src/content/schema/resolved";
import { pathOf, routesOf } from "../../src/site/routes";
import { inProject } from "../paths";
import type { Problem } from "./problems";

export interface Link {
  file: string;
  field: string;
  href: string;
}

export const isPublicFile = (href: string): boolean =>
  /^\/.*\.\w+$/.test(href) && existsSync(inProject("public", href));

const fileOf = (collection: CollectionName, id: string): string => `src/content/${collection}/${id}`;

/** The mistakes that no single file shows: a link to nowhere, an unknown id, an address or a topic used twice. */
export function checkReferences(entries: Entries, links: Link[]): Problem[] {
  const paths = routesOf(entries).map(({ path }) => path);
  const offerings = [...entries.services, ...entries.solutions].map(({ id }) => id);
  const topics = ["general", ...offerings, ...entries.jobs.map(({ id }) => id)];
  const twice = (list: string[], item: string): boolean => list.indexOf(item) !== list.lastIndexOf(item);

  const deadLinks = links
    .filter(({ href }) => !/^(https:|mailto:|tel:|#)/.test(href) && !paths.includes(href.replace(/[?#].*/, "")))
    .filter(({ href }) => !isPublicFile(href))
    .map(({ href, ...place }) => ({ ...place, message: `links to ${href}, which is no page` }));

  const unknownOfferings = entries.cases.flatMap((study) =>
    study.offerings
      .filter((id) => !offerings.includes(id))
      .map((id) => ({
        file: fileOf("cases", study.id),
        field: "offerings",
        message: `${id} is no service or solution`,
      })),
  );

  const takenAddresses = (["documents", "guides"] as const).flatMap((collection) =>
    entries[collection]
      .filter((entry) => twice(paths, pathOf(collection, entry)))
      .map(({ id }) => ({ file: fileOf(collection, id), field: "", message: "another page has this address" })),
  );

  const takenTopics = (["solutions", "jobs"] as const).flatMap((collection) =>
    entries[collection]
      .filter(({ id }) => twice(topics, id))
      .map(({ id }) => ({ file: fileOf(collection, id), field: "", message: "another enquiry topic has this name" })),
  );

  return [...deadLinks, ...unknownOfferings, ...takenAddresses, ...takenTopics];
}
