/**
 * Does the work once for each key. The key must hold all that the result depends on, since one process makes every build
 * of `npm run dev`.
 */
export function remembered<Args extends unknown[], Result>(
  work: (...args: Args) => Result,
  keyOf = (...args: Args): string => args.join("\0"),
): (...args: Args) => Result {
  const results = new Map<string, Result>();
  return (...args) => {
    const key = keyOf(...args);
    if (!results.has(key)) results.set(key, work(...args));
    return results.get(key) as Result;
  };
}
