import type { ComponentType } from "react";
import type { Failure } from "../enquiries/form/enquiry-props";
import type { Route, RouteOf } from "../site/routes";
import type { Site } from "../site/site";

/** A plain post that was turned down, with what was typed. */
export interface Refusal extends Failure {
  typed: Record<string, string>;
}

/** All that a page may depend on. */
export interface Visit {
  site: Site;
  /** Left out for an unknown address. */
  route?: Route | undefined;
  /** Only the parameters that the route reads. */
  query: URLSearchParams;
  refusal?: Refusal | undefined;
  /** On the contact page: the answer from another page that the query describes. */
  attachment?: string | undefined;
  /** On a service's page: the exhibit that it borrows from another page. */
  Exhibit?: ComponentType<{ caption: string }> | undefined;
}

export type PageProps<Kind extends Route["kind"]> = Visit & { route: RouteOf<Kind> };
