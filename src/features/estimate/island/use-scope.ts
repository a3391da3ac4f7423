import { type RefObject, useEffect, useRef, useState } from "react";
import { readScope, type ScopeReading, scopeQuery, targets } from "../rules/scope";

interface LiveScope {
  form: RefObject<HTMLFormElement | null>;
  reading: ScopeReading;
  /** The form is being followed, so it needs no sending. */
  live: boolean;
}

/** Follows the form's radio buttons, and keeps the URL in step with them. */
export function useScope(initial: ScopeReading): LiveScope {
  const form = useRef<HTMLFormElement>(null);
  const [followed, setFollowed] = useState<ScopeReading>();

  useEffect(() => {
    const element = form.current;
    if (!element) return;
    const follow = (): void => {
      // An unclear target has no button checked, so it keeps its value until it is answered.
      const query = scopeQuery(initial);
      for (const [target, size] of new FormData(element)) query.set(target, String(size));
      const reading = readScope(query);
      setFollowed(reading);
      const url = new URL(location.href);
      for (const target of targets) url.searchParams.delete(target);
      for (const [target, size] of scopeQuery(reading)) url.searchParams.append(target, size);
      if (url.href !== location.href) history.replaceState(history.state, "", url);
    };
    // A choice may have been made before this script arrived.
    follow();
    element.addEventListener("change", follow);
    return () => element.removeEventListener("change", follow);
  }, [initial]);

  return { form, reading: followed ?? initial, live: followed !== undefined };
}
