import { type RefObject, useEffect, useState } from "react";
import { checkedNames, fieldNames, type Values } from "../fields";
import { arrivalAt, isGeneralPage, keepsTopic } from "./arrival";
import { hasStored, readDraft, readReference, storeDraft, storeReference } from "./enquiry-draft";
import type { EnquiryFormProps } from "./enquiry-props";

export function valuesOf(form: HTMLFormElement): Values {
  const data = new FormData(form);
  return Object.fromEntries(checkedNames.map((name) => [name, String(data.get(name) ?? "")]));
}

export const isBlank = (values: Values): boolean => Object.values(values).every((value) => !value?.trim());

const controlOf = (form: HTMLFormElement, name: string): HTMLInputElement | null =>
  form.elements.namedItem(name) as HTMLInputElement | null;

/** Not `form.reset()`, which would bring back the text that the server filled in. */
function fill(form: HTMLFormElement, values: Values): void {
  for (const name of fieldNames) {
    const control = controlOf(form, name);
    const value = values[name] ?? "";
    if (control && control.value !== value) control.value = value;
  }
}

/** What the visitor has overruled leaves the URL, so that a reload or a change of language does not bring it back. */
function dropParameters(names: string[]): void {
  const url = new URL(location.href);
  for (const name of names) url.searchParams.delete(name);
  history.replaceState(history.state, "", url);
}

const navigationType = (): string | undefined =>
  (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined)?.type;

/** The part of a draft that the visitor does not type. */
interface Context {
  attachment: string | undefined;
  sourcePage: string;
  isPicked: boolean;
}

interface DraftKeeper extends Context {
  /** Given the name of the control that was changed. */
  edited: (name: string) => void;
  sent: (reference: string) => void;
  clear: (form: HTMLFormElement) => void;
}

/**
 * Keeps the form in `sessionStorage`, from the first change. Each field is restored whole, and none is ever merged.
 * `onRestore` is called when the page opens, and again when Back brings it out of the browser's cache.
 */
export function useDraft(
  formRef: RefObject<HTMLFormElement | null>,
  props: EnquiryFormProps,
  onRestore: (values: Values, reference: string) => void,
): DraftKeeper {
  const { topic, sourcePage, attachment, attachmentParameters, isApplication, topics, refusal } = props;
  const slot = isApplication ? topic : "enquiry";
  const [context, setContext] = useState<Context>({ attachment, sourcePage, isPicked: false });

  function save(): void {
    const form = formRef.current;
    if (!form) return;
    const values = valuesOf(form);
    const isStarted = context.isPicked || !isBlank({ ...values, attachment: "" });
    const draft = { values, topic: controlOf(form, "topic")?.value ?? topic, sourcePage: context.sourcePage };
    if (isStarted || hasStored()) storeDraft(slot, isStarted ? { ...draft, isPicked: context.isPicked } : undefined);
  }

  function edited(name: string): void {
    if (name === "attachment") dropParameters(attachmentParameters);
    if (name === "topic") {
      dropParameters(["topic"]);
      setContext((current) => ({ ...current, isPicked: true }));
    } else save();
  }

  /** After Back, the browser has put back what the form held earlier, and what is stored is newer. */
  function restore(form: HTMLFormElement, isBack: boolean): void {
    const draft = readDraft(slot);
    const isOutdated = isBack && hasStored();
    const typed = isOutdated ? [] : Object.entries(valuesOf(form)).filter(([, value]) => value);
    const query = new URLSearchParams(location.search);
    const isAttached = attachmentParameters.some((name) => query.has(name));
    const values = {
      ...draft.values,
      ...Object.fromEntries(typed),
      attachment: isAttached ? attachment : draft.values.attachment,
    };
    fill(form, values);

    const arrival = arrivalAt(props);
    const list = controlOf(form, "topic");
    const isPickedHere = !isOutdated && list?.value !== topic;
    // After Back or a reload, the draft is newer than the button that led here.
    const isAskedFor = arrival.isAskedFor && !isBack && navigationType() === "navigate";
    const isKept = keepsTopic(draft, { ...arrival, isAskedFor }, topics);
    if (isPickedHere) dropParameters(["topic"]);
    else if (list) list.value = isKept ? draft.topic : arrival.topic;

    setContext({
      attachment: values.attachment,
      sourcePage: (isGeneralPage(arrival.sourcePage) && draft.sourcePage) || arrival.sourcePage,
      isPicked: isPickedHere || (isKept && draft.isPicked),
    });
    onRestore(values, readReference(sourcePage));
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: an island's props never change
  useEffect(() => {
    const form = formRef.current;
    if (!form) return;
    // A refused post's text is the draft, and a reload opens the form instead of posting again.
    if (refusal) history.replaceState(null, "", refusal.href);
    else restore(form, navigationType() === "back_forward" && !form.contains(document.activeElement));
    const restoreIfCached = ({ persisted }: PageTransitionEvent): void => {
      if (persisted) restore(form, true);
    };
    addEventListener("pageshow", restoreIfCached);
    return () => removeEventListener("pageshow", restoreIfCached);
  }, []);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the rest is read from the form, which saves as it is edited
  useEffect(save, [context]);

  return {
    ...context,
    edited,
    sent: (reference) => storeReference(sourcePage, reference),
    clear(form) {
      fill(form, {});
      dropParameters(attachmentParameters);
      setContext((current) => ({ ...current, attachment: undefined, isPicked: false }));
    },
  };
}
