import { type RefObject, useEffect, useRef, useState } from "react";
import { currentQuery, replaceParameters } from "../../site/page-url";
import { fieldNames, textNames, type Values } from "../fields";
import { arrivalAt, isGeneralPage, keepsTopic } from "./arrival";
import { hasStored, readDraft, readReference, storeDraft, storeReference } from "./enquiry-draft";
import type { EnquiryFormProps } from "./enquiry-props";

export function valuesOf(form: HTMLFormElement): Values {
  const data = new FormData(form);
  return Object.fromEntries(textNames.map((name) => [name, String(data.get(name) ?? "")]));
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

const navigationType = (): string | undefined =>
  (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined)?.type;

/** The part of a draft that the visitor does not type. */
interface Untyped {
  attachment: string | undefined;
  sourcePage: string;
  isPicked: boolean;
}

export interface DraftKeeper extends Untyped {
  form: RefObject<HTMLFormElement | null>;
  /** Given the name of the control that was changed. */
  edited: (name: string) => void;
  keepReference: (reference: string) => void;
  clear: (form: HTMLFormElement) => void;
}

/**
 * Keeps the form in `sessionStorage`, from the first change. Each field is restored whole, and none is ever merged.
 * `onRestore` is called when the page opens, and again when Back brings it out of the browser's cache.
 */
export function useDraft(props: EnquiryFormProps, onRestore: (values: Values, reference: string) => void): DraftKeeper {
  const formRef = useRef<HTMLFormElement>(null);
  const { topic, sourcePage, attachment, attachmentParameters, isApplication, topics, refusal } = props;
  const slot = isApplication ? topic : "enquiry";
  const [untyped, setUntyped] = useState<Untyped>({ attachment, sourcePage, isPicked: false });

  function save(): void {
    const form = formRef.current;
    if (!form) return;
    const values = valuesOf(form);
    const isStarted = untyped.isPicked || !isBlank({ ...values, attachment: "" });
    const chosen = controlOf(form, "topic")?.value ?? topic;
    if (isStarted)
      storeDraft(slot, { values, topic: chosen, isPicked: untyped.isPicked, sourcePage: untyped.sourcePage });
    else if (hasStored()) storeDraft(slot, undefined);
  }

  /** What the visitor overrules leaves the URL, so that a reload or a change of language does not bring it back. */
  function edited(name: string): void {
    if (name === "attachment") replaceParameters(attachmentParameters);
    if (name === "topic") {
      replaceParameters(["topic"]);
      setUntyped((current) => ({ ...current, isPicked: true }));
    } else save();
  }

  /** What is already in the form wins over the draft, except after Back, when the browser has put older text there. */
  function restore(form: HTMLFormElement, isBack: boolean): void {
    const draft = readDraft(slot);
    const isOutdated = isBack && hasStored();
    const typed = isOutdated ? [] : Object.entries(valuesOf(form)).filter(([, value]) => value);
    const values: Values = { ...draft.values, ...Object.fromEntries(typed) };
    // The page's own attachment counts for as long as the URL describes it.
    values.attachment = attachmentParameters.some((name) => currentQuery().has(name))
      ? attachment
      : draft.values.attachment;
    fill(form, values);

    const arrival = arrivalAt(props);
    const list = controlOf(form, "topic");
    const isPickedHere = !isOutdated && list?.value !== topic;
    // After Back or a reload, the draft is newer than the button that led here.
    const isAskedFor = arrival.isAskedFor && !isBack && navigationType() === "navigate";
    const isKept = keepsTopic(draft, { ...arrival, isAskedFor }, topics);
    if (isPickedHere) replaceParameters(["topic"]);
    else if (list) list.value = isKept ? draft.topic : arrival.topic;

    setUntyped({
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
  useEffect(save, [untyped]);

  return {
    ...untyped,
    form: formRef,
    edited,
    keepReference: (reference) => storeReference(sourcePage, reference),
    clear(form) {
      fill(form, {});
      replaceParameters(attachmentParameters);
      setUntyped((current) => ({ ...current, attachment: undefined, isPicked: false }));
    },
  };
}
