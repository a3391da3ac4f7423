import type { Failure } from "../enquiries/form/enquiry-props";
import type { Route, RouteOf } from "../site/routes";

/** A plain post that was turned down, with what was typed. */
export interface Refusal extends Failure {
  typed: Record<string, string>;
}

/** All that a page may depend on, besides the language. */
export interface Visit {
  /** Left out for an unknown address. */
  route?: Route | undefined;
  /** Only the parameters that the route reads. */
  query: URLSearchParams;
  refusal?: Refusal | undefined;
}

export type PageProps<Kind extends Route["kind"]> = Visit & { route: RouteOf<Kind> };
