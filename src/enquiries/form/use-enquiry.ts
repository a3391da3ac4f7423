import { type SubmitEvent, type SyntheticEvent, useEffect, useRef, useState } from "react";
import { type Answer, postJson } from "../../platform/post-json";
import { replaceParameters } from "../../site/page-url";
import { cleanField, type FieldErrors, problemsIn, type TextName, textNames } from "../fields";
import type { Receipt } from "./enquiry-outcome";
import { type EnquiryFormProps, type Failure, offersOtherWays } from "./enquiry-props";
import type { ToastMessage } from "./toast";
import { clearUnsent, isBlank, referenceSentFrom, replacedTopicOf, storeReference } from "./unsent";

const fieldsOf = (form: HTMLFormElement) => Object.fromEntries(new FormData(form));

function errorsIn(form: HTMLFormElement, { messages, needsMessage }: EnquiryFormProps): FieldErrors {
  const fields = fieldsOf(form);
  const values = Object.fromEntries(textNames.map((name) => [name, cleanField(name, String(fields[name] ?? ""))]));
  if (!needsMessage && !values.message) delete values.message;
  return Object.fromEntries(problemsIn(values).map(({ name, problem }) => [name, messages[name][problem]]));
}

function failureOf(answer: Exclude<Answer<never>, { outcome: "accepted" }>, { labels }: EnquiryFormProps): Failure {
  if (answer.outcome === "offline") return { message: labels.offline, errors: {}, offersOtherWays: true };
  if (answer.outcome === "unknown")
    return { message: labels.noAnswer, errors: {}, offersOtherWays: true, isUnconfirmed: true };
  const { message, errors, status } = answer;
  return { message: message ?? labels.errorDesc, errors, offersOtherWays: !message || offersOtherWays(status) };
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
  const [toast, setToast] = useState<ToastMessage>();
  const [focused, setFocused] = useState<{ role: "alert" | "status" }>();

  useEffect(() => {
    const box = focused && formRef.current?.querySelector<HTMLElement>(`[role=${focused.role}]`);
    box?.scrollIntoView({ block: "nearest" });
    box?.focus({ preventScroll: true });
  }, [focused]);

  useEffect(() => {
    const showStored = (): void => {
      const form = formRef.current;
      if (!form) return;
      const reference = referenceSentFrom(sourcePage);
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
    if (!failure || !(name in failure.errors) || name in errorsIn(currentTarget, props)) return;
    const { [name as TextName]: _mended, ...errors } = failure.errors;
    setFailure(Object.keys(errors).length > 0 ? { ...failure, errors } : undefined);
  }

  function fail(reason: Failure): void {
    setFailure(reason);
    setReceipt((shown) => shown && { ...shown, state: "earlier" });
    setFocused({ role: "alert" });
  }

  function succeed(form: HTMLFormElement, reference: string, isChanged: boolean): void {
    // A visitor who is still typing keeps the text and the cursor.
    if (!isChanged) {
      clearUnsent(form);
      keepAttachmentInUrl(false);
      setAttachment(undefined);
      setReplacedTopic("");
      setFocused({ role: "status" });
    }
    storeReference(sourcePage, reference);
    setFailure(undefined);
    setReceipt({ reference, state: isChanged ? "changed" : "sent" });
    const description = isChanged ? labels.changedSince : labels.successDesc;
    setToast({ title: labels.success, description, destructive: false });
  }

  async function send(form: HTMLFormElement): Promise<void> {
    if (sending || receipt?.state === "sent") return;
    const errors = errorsIn(form, props);
    if (Object.keys(errors).length > 0) return fail({ message: labels.invalid, errors, offersOtherWays: false });

    setSending(true);
    const sent = fieldsOf(form);
    const answer = await postJson<{ reference: string }>(form.action, sent, "reference");
    setSending(false);

    if (answer.outcome === "accepted")
      return succeed(form, answer.body.reference, JSON.stringify(fieldsOf(form)) !== JSON.stringify(sent));
    const reason = failureOf(answer, props);
    fail(reason);
    const advice = reason.isUnconfirmed ? labels.safeToResend : reason.message;
    setToast({
      title: reason.isUnconfirmed ? labels.unconfirmed : labels.error,
      description: "status" in answer ? `${answer.status}: ${advice}` : advice,
      destructive: true,
    });
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    // An error boundary does not catch a handler's errors, so this falls back to a plain post. Sending twice is safe.
    send(form).catch((error) => {
      console.error(error);
      form.submit();
    });
  }

  return { formRef, attachment, replacedTopic, sending, receipt, failure, toast, submit, edit };
}
