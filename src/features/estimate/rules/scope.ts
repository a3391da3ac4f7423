import { asId } from "../../../site/query";

export const targets = ["web", "api", "external", "internal", "cloud"] as const;

/** Smallest first. */
export const sizes = ["small", "medium", "large"] as const;

export type Target = (typeof targets)[number];
export type Size = (typeof sizes)[number];

/** For each target: a size, "" if it is not to be tested, or whatever else a link says. */
export type Scope = Record<Target, string>;

export const asSize = (answer: string): Size | undefined => sizes.find((size) => size === answer);

export const isUnclear = (answer: string): boolean => answer !== "" && !asSize(answer);

/** Reads `web=small&api=large`. Values that disagree are joined, which makes that answer unclear. */
export function readScope(query: URLSearchParams): Scope {
  const answerFor = (target: Target): string =>
    [...new Set(query.getAll(target).map(asId))].filter(Boolean).join(" / ");
  return Object.fromEntries(targets.map((target) => [target, answerFor(target)])) as Scope;
}

export const scopeQuery = (scope: Scope): URLSearchParams =>
  new URLSearchParams(Object.entries(scope).filter(([, answer]) => answer));
