import { type RefObject, type SubmitEvent, type SyntheticEvent, useRef, useState } from "react";
import { type Answer, postJson } from "../../platform/post-json";
import { cleanField, type FieldErrors, type FieldName, fieldNames, problemWith } from "../fields";
import type { Values } from "./enquiry-draft";
import { type EnquiryFormProps, type Failure, offersOtherWays } from "./enquiry-props";
import type { ToastMessage } from "./toast";
import { fill, isBlank, useDraft, valuesOf } from "./use-draft";

/** Long enough for a double tap to end on the disabled button, not on whatever scrolls under the finger next. */
const shortestSendMs = 400;

export interface Receipt {
  reference: string;
  /** `changed`: the visitor typed on while it was being sent. `earlier`: the form has moved on to another message. */
  state: "sent" | "changed" | "earlier";
}

interface Enquiry {
  sending: boolean;
  receipt: Receipt | undefined;
  failure: Failure | undefined;
  toast: ToastMessage | undefined;
  /** Counts the outcomes that should take focus. */
  announcements: number;
  submit: (event: SubmitEvent<HTMLFormElement>) => Promise<void>;
  edit: (event: SyntheticEvent<HTMLFormElement>) => void;
}

const problemIn = (values: Values, name: FieldName): ReturnType<typeof problemWith> =>
  problemWith(name, cleanField(name, values[name] ?? ""));

/** Drops the errors of those `edited` fields that are now valid, and the whole failure with its last error. */
function withoutMended(failure: Failure | undefined, values: Values, edited: FieldName[]): Failure | undefined {
  const mended = edited.filter((name) => failure?.errors[name] && !problemIn(values, name));
  if (!failure || mended.length === 0) return failure;
  const errors = { ...failure.errors };
  for (const name of mended) delete errors[name];
  return Object.keys(errors).length > 0 ? { ...failure, errors } : undefined;
}

function failureOf(
  answer: Exclude<Answer<never>, { outcome: "accepted" }>,
  labels: EnquiryFormProps["labels"],
): Failure {
  if (answer.outcome === "offline") return { message: labels.offline, errors: {}, offersOtherWays: true };
  if (answer.outcome === "unknown")
    return { message: labels.noAnswer, errors: {}, offersOtherWays: true, isUnconfirmed: true };
  const { message, errors, status } = answer;
  return { message: message ?? labels.errorDesc, errors, offersOtherWays: !message || offersOtherWays(status) };
}

/** The form's states: idle, sending, then a receipt or a failure. A receipt outlasts later failures. */
export function useEnquiry(formRef: RefObject<HTMLFormElement | null>, props: EnquiryFormProps): Enquiry {
  const { labels, messages } = props;
  const inFlight = useRef(false);
  const [sending, setSending] = useState(false);
  const [receipt, setReceipt] = useState<Receipt>();
  const [failure, setFailure] = useState(props.refusal?.failure);
  const [toast, setToast] = useState<ToastMessage>();
  const [announcements, setAnnouncements] = useState(0);
  const announce = (): void => setAnnouncements((count) => count + 1);

  const { sourcePage, saveDraft, saveReference } = useDraft(formRef, props, (form, reference) => {
    const values = valuesOf(form);
    setFailure((shown) => (isBlank(values) && reference ? undefined : withoutMended(shown, values, fieldNames)));
    setReceipt(reference ? { reference, state: isBlank(values) ? "sent" : "earlier" } : undefined);
  });

  function edit({ currentTarget, target }: SyntheticEvent<HTMLFormElement>): void {
    const values = valuesOf(currentTarget);
    const edited = fieldNames.filter((name) => name === (target as HTMLInputElement).name);
    setFailure((shown) => withoutMended(shown, values, edited));
    saveDraft();
  }

  function fail(reason: Failure): void {
    setFailure(reason);
    setReceipt((shown) => shown && { ...shown, state: "earlier" });
    announce();
  }

  function succeed(form: HTMLFormElement, reference: string, isChanged: boolean): void {
    // A visitor who is still typing keeps the text and the cursor.
    if (!isChanged) {
      fill(form, {});
      announce();
    }
    saveDraft();
    saveReference(reference);
    setFailure(undefined);
    setReceipt({ reference, state: isChanged ? "changed" : "sent" });
    const description = isChanged ? labels.changedSince : labels.successDesc;
    setToast({ title: labels.success, description, destructive: false });
  }

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    const values = valuesOf(form);
    if (inFlight.current || (receipt && isBlank(values))) return;

    const errors: FieldErrors = {};
    for (const name of fieldNames) {
      const problem = problemIn(values, name);
      if (problem) errors[name] = messages[name][problem] ?? "";
    }
    if (Object.keys(errors).length > 0) return fail({ message: labels.invalid, errors, offersOtherWays: false });

    inFlight.current = true;
    setSending(true);
    const fields = (): object => ({ ...Object.fromEntries(new FormData(form)), sourcePage: sourcePage() });
    const sent = fields();
    const [answer] = await Promise.all([
      postJson<{ reference: string }>(form.action, sent, "reference"),
      new Promise((resolve) => setTimeout(resolve, shortestSendMs)),
    ]);
    inFlight.current = false;
    setSending(false);

    if (answer.outcome === "accepted")
      return succeed(form, answer.body.reference, JSON.stringify(fields()) !== JSON.stringify(sent));
    const reason = failureOf(answer, labels);
    fail(reason);
    const advice = reason.isUnconfirmed ? labels.safeToResend : reason.message;
    setToast({
      title: reason.isUnconfirmed ? labels.unconfirmed : labels.error,
      description: "status" in answer ? `${answer.status}: ${advice}` : advice,
      destructive: true,
    });
  }

  return { sending, receipt, failure, toast, announcements, submit, edit };
}
