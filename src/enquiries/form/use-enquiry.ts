import { type SubmitEvent, type SyntheticEvent, useEffect, useRef, useState } from "react";
import { type Failure, postJson } from "../../platform/post-json";
import { replaceParameters } from "../../site/page-url";
import { cleanField, type FieldErrors, problemsIn, textNames } from "../fields";
import { explain, type Receipt } from "./enquiry-outcome";
import type { EnquiryFormProps } from "./enquiry-props";
import type { ToastMessage } from "./toast";
import { clearUnsent, isBlank, referenceSentFrom, replacedTopicOf, storeReference } from "./unsent";

const fieldsOf = (form: HTMLFormElement) => Object.fromEntries(new FormData(form));

function errorsIn(form: HTMLFormElement, { messages, needsMessage }: EnquiryFormProps): FieldErrors {
  const fields = fieldsOf(form);
  const values = Object.fromEntries(textNames.map((name) => [name, cleanField(name, String(fields[name] ?? ""))]));
  if (!needsMessage && !values.message) delete values.message;
  return Object.fromEntries(problemsIn(values).map(({ name, problem }) => [name, messages[name][problem]]));
}

/** The form's states: idle, sending, then a receipt or a failure. A receipt outlasts later failures. */
export function useEnquiry(props: EnquiryFormProps) {
  const { labels, sourcePage } = props;
  const formRef = useRef<HTMLFormElement>(null);
  const [attachment, setAttachment] = useState(props.attachment);
  const [replacedTopic, setReplacedTopic] = useState("");
  const [sending, setSending] = useState(false);
  const [receipt, setReceipt] = useState<Receipt>();
  const [failure, setFailure] = useState(props.refusal?.failure);
  const [news, announce] = useState<{ focus?: "alert" | "status"; toast?: ToastMessage }>({});

  useEffect(() => {
    const box = news.focus && formRef.current?.querySelector<HTMLElement>(`[role=${news.focus}]`);
    box?.scrollIntoView({ block: "nearest" });
    box?.focus({ preventScroll: true });
  }, [news]);

  useEffect(() => {
    const showStored = (): void => {
      const [form, reference] = [formRef.current as HTMLFormElement, referenceSentFrom(sourcePage)];
      const hasUnsent = !isBlank(form) || form.elements.namedItem("attachment");
      setReceipt(reference ? { reference, state: hasUnsent ? "earlier" : "sent" } : undefined);
      setReplacedTopic(replacedTopicOf(form));
    };
    showStored();
    addEventListener("pageshow", showStored);
    return () => removeEventListener("pageshow", showStored);
  }, [sourcePage]);

  /** So that a reload or a change of language does not bring back what was unticked or sent. */
  function keepAttachmentInUrl(isKept: boolean): void {
    const query = new URLSearchParams(attachment?.query);
    replaceParameters([...query.keys()], isKept ? query : []);
  }

  function edit({ currentTarget, target }: SyntheticEvent<HTMLFormElement>): void {
    const { name, checked } = target as HTMLInputElement;
    if (name === "attachment") keepAttachmentInUrl(checked);
    if (name === "topic") setReplacedTopic("");
    if (receipt?.state === "sent") setReceipt({ ...receipt, state: "earlier" });
    if (!failure?.errors?.[name] || name in errorsIn(currentTarget, props)) return;
    const { [name]: _mended, ...errors } = failure.errors;
    setFailure(Object.keys(errors).length > 0 ? { ...failure, errors } : undefined);
  }

  function fail(reason: Failure, toast?: ToastMessage): void {
    setFailure(reason);
    setReceipt(receipt && { ...receipt, state: "earlier" });
    announce({ focus: "alert", toast });
  }

  function succeed(form: HTMLFormElement, reference: string, isChanged: boolean): void {
    storeReference(sourcePage, reference);
    setFailure(undefined);
    setReceipt({ reference, state: isChanged ? "changed" : "sent" });
    const toast = { title: labels.success, description: isChanged ? labels.changedSince : labels.successDesc };
    // A visitor who is still typing keeps the cursor and the text.
    announce({ focus: isChanged ? undefined : "status", toast });
    if (isChanged) return;
    clearUnsent(form);
    keepAttachmentInUrl(false);
    setAttachment(undefined);
    setReplacedTopic("");
  }

  async function send(form: HTMLFormElement): Promise<void> {
    if (sending || receipt?.state === "sent") return;
    const errors = errorsIn(form, props);
    if (Object.keys(errors).length > 0) return fail({ outcome: "refused", message: labels.invalid, errors });

    setSending(true);
    const sent = fieldsOf(form);
    const answer = await postJson<{ reference: string }>(form.action, sent, "reference");
    setSending(false);
    if (answer.outcome === "accepted")
      return succeed(form, answer.body.reference, JSON.stringify(fieldsOf(form)) !== JSON.stringify(sent));
    const { title, brief } = explain(answer, labels);
    fail(answer, { title, description: answer.status ? `${answer.status}: ${brief}` : brief, destructive: true });
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    // An error boundary does not catch a handler's errors, so this falls back to a plain post. Sending twice is safe.
    send(event.currentTarget).catch((error) => {
      console.error(error);
      formRef.current?.submit();
    });
  }

  return { formRef, attachment, replacedTopic, sending, receipt, failure, toast: news.toast, submit, edit };
}
