import { asId } from "../../../site/query";

export const targets = ["web", "api", "external", "internal", "cloud"] as const;

/** Smallest first. */
export const sizes = ["small", "medium", "large"] as const;

export type Target = (typeof targets)[number];
export type Size = (typeof sizes)[number];

/** For each target: a size, "" if it is not to be tested, or `unclear`, which stands for whatever else a link says. */
export type Scope = Record<Target, Size | "" | "unclear">;

/** Reads `web=small&api=large`. */
export function readScope(query: URLSearchParams): Scope {
  function answerFor(target: Target): Scope[Target] {
    const [first, ...others] = new Set(query.getAll(target).map(asId).filter(Boolean));
    if (!first) return "";
    return sizes.find((size) => size === first && others.length === 0) ?? "unclear";
  }
  return Object.fromEntries(targets.map((target) => [target, answerFor(target)])) as Scope;
}

export const scopeQuery = (scope: Scope): URLSearchParams =>
  new URLSearchParams(Object.entries(scope).filter(([, answer]) => answer));
