import { type RefObject, useEffect, useRef } from "react";
import { draftStorageKey } from "../../site/island-names";
import { type FieldName, fieldNames } from "../fields";
import { type Arrival, type Draft, resumeDraft, type Values, withReferrer } from "./enquiry-draft";
import type { EnquiryFormProps } from "./enquiry-props";

interface Stored {
  /** One enquiry, and one application for each job. */
  drafts: Record<string, Draft | undefined>;
  /** By the page that each was sent from. */
  references: Record<string, string | undefined>;
}

function readStored(): Stored | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(draftStorageKey) ?? "");
  } catch {
    return undefined;
  }
}

function updateStored(change: (stored: Stored) => void): void {
  const stored = readStored() ?? { drafts: {}, references: {} };
  change(stored);
  try {
    sessionStorage.setItem(draftStorageKey, JSON.stringify(stored));
  } catch {
    // Storage is blocked or full. The form works without it.
  }
}

const controlOf = (form: HTMLFormElement, name: FieldName | "topic"): HTMLInputElement | null =>
  form.elements.namedItem(name) as HTMLInputElement | null;

export const valuesOf = (form: HTMLFormElement): Values =>
  Object.fromEntries(fieldNames.map((name) => [name, controlOf(form, name)?.value ?? ""]));

export const isBlank = (values: Values): boolean => Object.values(values).every((value) => !value?.trim());

/** Not `form.reset()`, which would bring back the text that the server filled in. */
export function fill(form: HTMLFormElement, values: Values): void {
  for (const name of fieldNames) {
    const control = controlOf(form, name);
    const value = values[name] ?? "";
    if (control && control.value !== value) control.value = value;
  }
}

function referrerPath(): string | undefined {
  // A visitor who scrolled down the home page to its form was not led there by a link.
  const followedLink = location.hash === "#contact" || location.pathname.endsWith("/contact");
  return followedLink && document.referrer.startsWith(`${location.origin}/`)
    ? new URL(document.referrer).pathname
    : undefined;
}

const cameBack = (): boolean =>
  (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined)?.type === "back_forward";

interface DraftKeeper {
  sourcePage: () => string;
  saveDraft: () => void;
  saveReference: (reference: string) => void;
}

/**
 * Keeps the form's text and its last reference in `sessionStorage`, from the first keystroke.
 * `onRestore` is given the reference when the page opens, and again when Back brings it out of the browser's cache.
 */
export function useDraft(
  formRef: RefObject<HTMLFormElement | null>,
  props: EnquiryFormProps,
  onRestore: (form: HTMLFormElement, reference: string | undefined) => void,
): DraftKeeper {
  const { arrival, isApplication, topics, refusal } = props;
  const slot = isApplication ? arrival.topic : "enquiry";
  const draft = useRef<Draft>(resumeDraft(undefined, arrival));

  function saveDraft(): void {
    const form = formRef.current;
    if (!form) return;
    const values = valuesOf(form);
    const topic = controlOf(form, "topic")?.value ?? arrival.topic;
    updateStored(({ drafts }) => {
      drafts[slot] = isBlank(values) ? undefined : { ...draft.current, values, topic };
    });
  }

  /** `isStale`: the browser has put back what the form held earlier, and what is stored is newer. */
  function restore(form: HTMLFormElement, isStale: boolean): void {
    const stored = readStored();
    const reference = stored?.references[arrival.page];
    const shown = stored && isStale ? [] : Object.entries(valuesOf(form));
    const typed = shown.filter(([name, value]) => value && (name !== "message" || value !== arrival.prepared));
    const topicIds = topics.map(({ id }) => id);
    const here: Arrival = {
      ...withReferrer(arrival, referrerPath(), topicIds),
      // With a reference, this page's prepared message has been sent.
      prepared: reference ? undefined : arrival.prepared,
    };
    draft.current = resumeDraft(stored?.drafts[slot], here, Object.fromEntries(typed));
    fill(form, draft.current.values);
    const topic = controlOf(form, "topic");
    const isUnchosen = (stored && isStale) || topic?.value === arrival.topic;
    if (topic && isUnchosen && topicIds.includes(draft.current.topic)) topic.value = draft.current.topic;
    if (typed.length > 0) saveDraft();
    onRestore(form, reference);
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: an island's props never change
  useEffect(() => {
    const form = formRef.current;
    if (!form) return;
    if (refusal) {
      // The post's text becomes the draft, and a reload opens the form instead of posting again.
      saveDraft();
      history.replaceState(null, "", refusal.href);
      onRestore(form, undefined);
    } else restore(form, cameBack() && !form.contains(document.activeElement));
    const restoreIfCached = ({ persisted }: PageTransitionEvent): void => {
      if (persisted) restore(form, true);
    };
    addEventListener("pageshow", restoreIfCached);
    return () => removeEventListener("pageshow", restoreIfCached);
  }, []);

  return {
    sourcePage: () => draft.current.sourcePage,
    saveDraft,
    saveReference: (reference) =>
      updateStored(({ references }) => {
        references[arrival.page] = reference;
      }),
  };
}
