import { type RefObject, type SubmitEvent, type SyntheticEvent, useRef, useState } from "react";
import { type Answer, postJson } from "../../platform/post-json";
import { checkedNames, cleanField, type FieldErrors, type FieldMessages, problemsIn, type Values } from "../fields";
import { type EnquiryFormProps, type Failure, offersOtherWays } from "./enquiry-props";
import type { ToastMessage } from "./toast";
import { isBlank, useDraft, valuesOf } from "./use-draft";

/** Long enough for a double tap to end on the disabled button, not on whatever scrolls under the finger next. */
const shortestSendMs = 400;

export interface Receipt {
  reference: string;
  /** `changed`: the visitor typed on while it was being sent. `earlier`: the form has moved on to another message. */
  state: "sent" | "changed" | "earlier";
}

interface Enquiry {
  attachment: string | undefined;
  sourcePage: string;
  sending: boolean;
  receipt: Receipt | undefined;
  failure: Failure | undefined;
  toast: ToastMessage | undefined;
  /** Counts the outcomes that should take focus. */
  announcements: number;
  submit: (event: SubmitEvent<HTMLFormElement>) => void;
  edit: (event: SyntheticEvent<HTMLFormElement>) => void;
}

function errorsIn(values: Values, messages: FieldMessages): FieldErrors {
  const cleaned = Object.fromEntries(checkedNames.map((name) => [name, cleanField(name, values[name] ?? "")]));
  return Object.fromEntries(problemsIn(cleaned).map(({ name, problem }) => [name, messages[name][problem]]));
}

/** Drops the errors of those `edited` fields that are now valid, and the whole failure with its last error. */
function withoutMended(failure: Failure | undefined, remaining: FieldErrors, edited: string[]): Failure | undefined {
  const mended = checkedNames.filter((name) => edited.includes(name) && failure?.errors[name] && !remaining[name]);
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

  const draft = useDraft(formRef, props, (values, reference) => {
    const errors = errorsIn(values, messages);
    setFailure((shown) => (isBlank(values) && reference ? undefined : withoutMended(shown, errors, checkedNames)));
    setReceipt(reference ? { reference, state: isBlank(values) ? "sent" : "earlier" } : undefined);
  });

  function edit({ currentTarget, target }: SyntheticEvent<HTMLFormElement>): void {
    const { name } = target as HTMLInputElement;
    const values = valuesOf(currentTarget);
    setFailure((shown) => shown && withoutMended(shown, errorsIn(values, messages), [name]));
    draft.edited(name);
  }

  function fail(reason: Failure): void {
    setFailure(reason);
    setReceipt((shown) => shown && { ...shown, state: "earlier" });
    announce();
  }

  function succeed(form: HTMLFormElement, reference: string, isChanged: boolean): void {
    // A visitor who is still typing keeps the text and the cursor.
    if (!isChanged) {
      draft.clear(form);
      announce();
    }
    draft.sent(reference);
    setFailure(undefined);
    setReceipt({ reference, state: isChanged ? "changed" : "sent" });
    const description = isChanged ? labels.changedSince : labels.successDesc;
    setToast({ title: labels.success, description, destructive: false });
  }

  async function send(form: HTMLFormElement): Promise<void> {
    const values = valuesOf(form);
    if (inFlight.current || (receipt && isBlank(values))) return;

    const errors = errorsIn(values, messages);
    if (Object.keys(errors).length > 0) return fail({ message: labels.invalid, errors, offersOtherWays: false });

    inFlight.current = true;
    setSending(true);
    const fields = (): object => Object.fromEntries(new FormData(form));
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

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    // No error boundary sees a handler's error, such as an old browser's. Sending again is always safe.
    send(form).catch((error) => {
      console.error(error);
      form.submit();
    });
  }

  const { attachment, sourcePage } = draft;
  return { attachment, sourcePage, sending, receipt, failure, toast, announcements, submit, edit };
}
