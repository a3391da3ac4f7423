import { asId } from "../../../site/query";

export const targets = ["web", "api", "external", "internal", "cloud"] as const;

/** Smallest first. */
export const sizes = ["small", "medium", "large"] as const;

export type Target = (typeof targets)[number];
export type Size = (typeof sizes)[number];

/** What to test, and how large each thing is. */
export type Scope = Partial<Record<Target, Size>>;

/** The query parameters of a scope, each with its longest length. */
export const scopeParameters = Object.fromEntries(targets.map((target) => [target, 40])) as Record<Target, number>;

export interface ScopeReading {
  scope: Scope;
  /** The values given for a target, where they do not name exactly one size. */
  unclear: Partial<Record<Target, string[]>>;
}

/** Ignores case, spaces and the punctuation that a link picks up at the end of a sentence. */
function sizeOf(value: string): Size | undefined {
  return sizes.find((size) => size === asId(value));
}

/** Reads `web=small&api=large`. An empty value leaves that target out. */
export function readScope(query: URLSearchParams): ScopeReading {
  const reading: ScopeReading = { scope: {}, unclear: {} };
  for (const target of targets) {
    const values = query
      .getAll(target)
      .map((value) => value.trim())
      .filter(Boolean);
    if (values.length === 0) continue;
    const [size, ...others] = values.map(sizeOf);
    if (size && others.every((other) => other === size)) reading.scope[target] = size;
    else reading.unclear[target] = [...new Set(values)];
  }
  return reading;
}

/** The shortest query that reads the same. */
export function scopeQuery({ scope, unclear }: ScopeReading): URLSearchParams {
  return new URLSearchParams(
    targets.flatMap((target) => {
      const size = scope[target];
      return (size ? [size] : (unclear[target] ?? [])).map((value) => [target, value]);
    }),
  );
}
