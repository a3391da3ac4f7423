import type { Topic } from "../site/outline";
import { asId } from "../site/query";
import type { Route, RouteOf } from "../site/routes";
import type { Site } from "../site/site";
import type { Teaser } from "../site/teasers";

/** A form that was posted without JavaScript and refused, with what was typed in it. */
export interface Refusal {
  status: number;
  message: string;
  errors: Record<string, string>;
  typed: Record<string, string>;
}

/** All that a page may depend on. */
export interface PageContext {
  site: Site;
  /** Left out for an unknown path. */
  route?: Route | undefined;
  /** Only the parameters that the route reads. */
  query: URLSearchParams;
  /** Such as `?page=2`, when that is another page to a search engine. */
  canonicalQuery?: string | undefined;
  refusal?: Refusal | undefined;
  /** On the contact page: the result of the estimate or the like, which goes with the enquiry. */
  attachment?: string | undefined;
  /** On an article. */
  readNext?: Teaser[] | undefined;
}

/** Only the contact page is asked for one. */
export const topicAskedFor = ({ refusal, query }: PageContext): string | undefined =>
  refusal?.typed.topic ?? asId(query.get("topic"));

export const jobAppliedFor = (context: PageContext): Topic | undefined =>
  context.site.jobs.find(({ id }) => id === topicAskedFor(context));

export type PageProps<Kind extends Route["kind"]> = PageContext & { route: RouteOf<Kind> };
