import { type SubmitEvent, useRef, useState } from "react";
import { cleanField, type FieldErrors, type FieldMessages, fieldNames, problemWith } from "../enquiries/fields";
import { type EnquiryFormProps, type Failure, offersOtherWays } from "./enquiry-props";
import { postJson } from "./post-json";
import type { ToastMessage } from "./toast";

type Outcome = { reference: string; failure?: never } | { failure: Failure; reference?: never };

interface Enquiry {
  sending: boolean;
  outcome: Outcome | undefined;
  toast: ToastMessage | undefined;
  submit: (event: SubmitEvent<HTMLFormElement>) => Promise<void>;
}

function check(fields: Record<string, FormDataEntryValue>, messages: FieldMessages): FieldErrors {
  const errors: FieldErrors = {};
  for (const name of fieldNames) {
    const problem = problemWith(name, cleanField(name, String(fields[name] ?? "")));
    if (problem) errors[name] = messages[name][problem] ?? "";
  }
  return errors;
}

/** A contact button on another page leads to `/#contact`, and the home page reads no query. */
function pageThatLedHere(): string | undefined {
  if (location.hash !== "#contact" || !document.referrer.startsWith(`${location.origin}/`)) return undefined;
  return new URL(document.referrer).pathname.replace(/^\/no(\/|$)/, "/");
}

/** Not `form.reset()`, which would bring back the text that the server filled in. */
function clear(form: HTMLFormElement): void {
  for (const name of fieldNames) (form.elements.namedItem(name) as HTMLInputElement).value = "";
}

/** The form's states: idle, sending, then a reference or a failure. */
export function useEnquiry({ failure, labels, messages, sourcePage }: EnquiryFormProps): Enquiry {
  const inFlight = useRef(false);
  const [sending, setSending] = useState(false);
  const [outcome, setOutcome] = useState<Outcome | undefined>(failure && { failure });
  const [toast, setToast] = useState<ToastMessage>();

  const fail = (reason: Failure, description: string): void => {
    setOutcome({ failure: reason });
    setToast({ title: labels.error, description, destructive: true });
  };

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (inFlight.current) return;
    const form = event.currentTarget;
    const fields = Object.fromEntries(new FormData(form));
    const errors = check(fields, messages);
    if (Object.keys(errors).length > 0)
      return setOutcome({ failure: { message: labels.invalid, errors, offersOtherWays: false } });

    inFlight.current = true;
    setSending(true);
    const source = (sourcePage === "/" && pageThatLedHere()) || sourcePage;
    const answer = await postJson<{ reference: string }>(form.action, { ...fields, sourcePage: source });
    inFlight.current = false;
    setSending(false);

    if (answer.outcome === "accepted") {
      clear(form);
      setOutcome({ reference: answer.body.reference });
      setToast({ title: labels.success, description: labels.successDesc, destructive: false });
    } else if (answer.outcome === "refused") {
      const message = answer.message || labels.errorDesc;
      fail(
        { message, errors: answer.errors, offersOtherWays: offersOtherWays(answer.status) },
        `${answer.status}: ${message}`,
      );
    } else {
      const message = answer.outcome === "offline" ? labels.offline : labels.noAnswer;
      fail({ message, errors: {}, offersOtherWays: true }, labels.errorDesc);
    }
  }

  return { sending, outcome, toast, submit };
}
