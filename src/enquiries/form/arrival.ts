import { splitPath } from "../../site/paths";
import type { Draft } from "./enquiry-draft";
import type { EnquiryFormProps, Topic } from "./enquiry-props";
import { referringPath } from "./referring-path";

/** What the way to this form says of the enquiry. */
interface Arrival {
  topic: string;
  /** The visitor pressed a button for this topic, and did not only open a page about it. */
  isAskedFor: boolean;
  sourcePage: string;
}

/** As a source, the pages with the general form say nothing about what led there. */
export const isGeneralPage = (path: string): boolean => path === "/" || path === "/contact";

/** A link that names no source, such as the header's Contact, takes its source and topic from the page it was on. */
export function arrivalAt({ topic, sourcePage, topics }: EnquiryFormProps): Arrival {
  const query = new URLSearchParams(location.search);
  const referrer = isGeneralPage(sourcePage) && referringPath();
  const source = referrer ? splitPath(referrer).path : sourcePage;
  const ofSource = topic === "general" && topics.find(({ id }) => source.endsWith(`/${id}`));
  if (!ofSource) return { topic, isAskedFor: query.has("topic"), sourcePage: source };
  // With `from`, the visitor has only changed language since.
  return { topic: ofSource.id, isAskedFor: !!ofSource.urgent && !query.has("from"), sourcePage: source };
}

/** A page's own topic replaces neither a picked one nor an urgent one. A button's replaces any but a picked urgent one. */
export function keepsTopic(
  draft: Pick<Draft, "topic" | "isPicked">,
  arrival: Omit<Arrival, "sourcePage">,
  topics: Topic[],
): boolean {
  const topic = topics.find(({ id }) => id === draft.topic);
  if (!topic) return false;
  if (arrival.topic === "general" || arrival.topic === draft.topic) return true;
  return arrival.isAskedFor ? draft.isPicked && !!topic.urgent : draft.isPicked || !!topic.urgent;
}
