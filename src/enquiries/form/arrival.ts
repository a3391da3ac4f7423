import { currentQuery } from "../../site/page-url";
import { splitPath } from "../../site/paths";
import type { FormDraft } from "./enquiry-draft";
import type { EnquiryFormProps, Topic } from "./enquiry-props";
import { referringPath } from "./referring-path";

/** The topic and source that follow from how the visitor got to this form. */
interface Arrival {
  topic: string;
  /** The visitor pressed a button for this topic, and did not only open a page about it. */
  isAskedFor: boolean;
  sourcePage: string;
}

/** These have the general form, so as a source they do not say what the enquiry is about. */
export const isGeneralPage = (path: string): boolean => path === "/" || path === "/contact";

/** A link that names no source, such as the header's Contact, takes its source and topic from the page it was on. */
export function arrivalAt({ topic, sourcePage, topics }: EnquiryFormProps): Arrival {
  const query = currentQuery();
  const referrer = isGeneralPage(sourcePage) && referringPath();
  const source = referrer ? splitPath(referrer).path : sourcePage;
  const sourceTopic = topic === "general" && topics.find(({ id }) => source.endsWith(`/${id}`));
  if (!sourceTopic) return { topic, isAskedFor: query.has("topic"), sourcePage: source };
  // Contact on an urgent service's page asks for that topic. A change of language, which adds `from`, does not ask again.
  return { topic: sourceTopic.id, isAskedFor: !!sourceTopic.urgent && !query.has("from"), sourcePage: source };
}

/** Whether the draft's topic stays. Against a page's topic, it must be picked or urgent. Against a button's, both. */
export function keepsTopic(
  draft: Pick<FormDraft, "topic" | "isPicked">,
  arrival: Omit<Arrival, "sourcePage">,
  topics: Topic[],
): boolean {
  const topic = topics.find(({ id }) => id === draft.topic);
  if (!topic) return false;
  if (arrival.topic === "general" || arrival.topic === draft.topic) return true;
  return arrival.isAskedFor ? draft.isPicked && !!topic.urgent : draft.isPicked || !!topic.urgent;
}
