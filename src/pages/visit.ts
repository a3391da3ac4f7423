import type { ComponentType } from "react";
import type { Failure } from "../enquiries/form/enquiry-props";
import type { Route, RouteOf } from "../site/routes";
import type { Site } from "../site/site";

/** A form that was posted without JavaScript and refused, with what was typed in it. */
export interface Refusal extends Failure {
  typed: Record<string, string>;
}

/** All that a page may depend on. */
export interface Visit {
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
  /** On a service's page: an exhibit that a feature draws, such as the estimate's table. */
  FeatureExhibit?: ComponentType<{ caption: string }> | undefined;
}

export type PageProps<Kind extends Route["kind"]> = Visit & { route: RouteOf<Kind> };
