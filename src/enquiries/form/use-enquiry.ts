import { type SubmitEvent, type SyntheticEvent, useState } from "react";
import { type Answer, postJson } from "../../platform/post-json";
import { cleanField, type FieldErrors, type FieldMessages, problemsIn, textNames, type Values } from "../fields";
import { type EnquiryFormProps, type Failure, offersOtherWays } from "./enquiry-props";
import type { ToastMessage } from "./toast";
import { type DraftKeeper, isBlank, useDraft, valuesOf } from "./use-draft";

/** Long enough for a double tap to end on the disabled button, not on whatever scrolls under the finger next. */
const shortestSendMs = 400;

export interface Receipt {
  reference: string;
  /** `changed`: the visitor typed on while it was being sent. `earlier`: the form has moved on to another message. */
  state: "sent" | "changed" | "earlier";
}

interface EnquiryState {
  draft: DraftKeeper;
  sending: boolean;
  receipt: Receipt | undefined;
  failure: Failure | undefined;
  toast: ToastMessage | undefined;
  /** Goes up whenever the receipt or the error summary should take focus. */
  outcomes: number;
  submit: (event: SubmitEvent<HTMLFormElement>) => void;
  edit: (event: SyntheticEvent<HTMLFormElement>) => void;
}

function errorsIn(values: Values, messages: FieldMessages): FieldErrors {
  const cleaned = Object.fromEntries(textNames.map((name) => [name, cleanField(name, values[name] ?? "")]));
  return Object.fromEntries(problemsIn(cleaned).map(({ name, problem }) => [name, messages[name][problem]]));
}

/** Without one field's error, or nothing if that was its last. */
function withoutError(failure: Failure, name: string): Failure | undefined {
  const others = Object.entries(failure.errors).filter(([other]) => other !== name);
  return others.length > 0 ? { ...failure, errors: Object.fromEntries(others) } : undefined;
}

function failureOf(answer: Exclude<Answer<never>, { outcome: "accepted" }>, { labels }: EnquiryFormProps): Failure {
  if (answer.outcome === "offline") return { message: labels.offline, errors: {}, offersOtherWays: true };
  if (answer.outcome === "unknown")
    return { message: labels.noAnswer, errors: {}, offersOtherWays: true, isUnconfirmed: true };
  const { message, errors, status } = answer;
  return { message: message ?? labels.errorDesc, errors, offersOtherWays: !message || offersOtherWays(status) };
}

/** The form's states: idle, sending, then a receipt or a failure. A receipt outlasts later failures. */
export function useEnquiry(props: EnquiryFormProps): EnquiryState {
  const { labels, messages } = props;
  const [sending, setSending] = useState(false);
  const [receipt, setReceipt] = useState<Receipt>();
  const [failure, setFailure] = useState(props.refusal?.failure);
  const [toast, setToast] = useState<ToastMessage>();
  const [outcomes, setOutcomes] = useState(0);
  const focusOutcome = (): void => setOutcomes((count) => count + 1);

  const draft = useDraft(props, (values, reference) => {
    setFailure(undefined);
    setReceipt(reference ? { reference, state: isBlank(values) ? "sent" : "earlier" } : undefined);
  });

  function edit({ currentTarget, target }: SyntheticEvent<HTMLFormElement>): void {
    const { name } = target as HTMLInputElement;
    const isMended = failure && name in failure.errors && !(name in errorsIn(valuesOf(currentTarget), messages));
    if (isMended) setFailure(withoutError(failure, name));
    draft.edited(name);
  }

  function fail(reason: Failure): void {
    setFailure(reason);
    setReceipt((shown) => shown && { ...shown, state: "earlier" });
    focusOutcome();
  }

  function succeed(form: HTMLFormElement, reference: string, isChanged: boolean): void {
    // A visitor who is still typing keeps the text and the cursor.
    if (!isChanged) {
      draft.clear(form);
      focusOutcome();
    }
    draft.keepReference(reference);
    setFailure(undefined);
    setReceipt({ reference, state: isChanged ? "changed" : "sent" });
    const description = isChanged ? labels.changedSince : labels.successDesc;
    setToast({ title: labels.success, description, destructive: false });
  }

  async function send(form: HTMLFormElement): Promise<void> {
    const values = valuesOf(form);
    if (sending || (receipt && isBlank(values))) return;

    const errors = errorsIn(values, messages);
    if (Object.keys(errors).length > 0) return fail({ message: labels.invalid, errors, offersOtherWays: false });

    setSending(true);
    const fields = (): object => Object.fromEntries(new FormData(form));
    const sent = fields();
    const [answer] = await Promise.all([
      postJson<{ reference: string }>(form.action, sent, "reference"),
      new Promise((resolve) => setTimeout(resolve, shortestSendMs)),
    ]);
    setSending(false);

    if (answer.outcome === "accepted")
      return succeed(form, answer.body.reference, JSON.stringify(fields()) !== JSON.stringify(sent));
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

  return { draft, sending, receipt, failure, toast, outcomes, submit, edit };
}
