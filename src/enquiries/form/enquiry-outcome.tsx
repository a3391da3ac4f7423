import type { MouseEvent, ReactElement } from "react";
import type { Failure } from "../../platform/post-json";
import { textNames } from "../fields";
import { type EnquiryFormProps, fieldId, type Labels } from "./enquiry-props";

/** `changed`: the visitor typed on while it was being sent. `earlier`: the form has moved on to another message. */
export type Receipt = { reference: string; state: "sent" | "changed" | "earlier" };

/** `brief` is for the toast, which is soon gone. */
export function explain({ outcome, message }: Failure, labels: Labels): Record<"title" | "full" | "brief", string> {
  if (outcome === "unknown") return { title: labels.unconfirmed, full: labels.noAnswer, brief: labels.safeToResend };
  const full = outcome === "offline" ? labels.offline : (message ?? labels.errorDesc);
  return { title: labels.error, full, brief: full };
}

/** Brings the label into view as well, which a jump to the control would not. */
function focusField(event: MouseEvent<HTMLAnchorElement>): void {
  event.preventDefault();
  const control = document.querySelector<HTMLElement>(event.currentTarget.hash);
  control?.parentElement?.scrollIntoView();
  control?.focus({ preventScroll: true });
}

export function ErrorSummary({ labels, otherWays, failure }: EnquiryFormProps & { failure: Failure }): ReactElement {
  const { status = 0, message, errors = {} } = failure;
  const { title, full } = explain(failure, labels);
  const faulty = textNames.filter((name) => errors[name]);
  const isBeyondVisitor = !message || status === 429 || status >= 500;
  return (
    // biome-ignore lint/a11y/noAutofocus: without JavaScript, this is how the summary takes focus
    <div role="alert" tabIndex={-1} autoFocus className="rounded border-2 border-alarm p-5 text-note sm:col-span-2">
      <p key={title} className="text-item font-bold">
        {title}
      </p>
      <p key={full} className="mt-2">
        {full}
      </p>
      <ul className="mt-2 empty:hidden">
        {faulty.map((name) => (
          <li key={`${name} ${errors[name]}`}>
            <a href={`#${fieldId(name)}`} onClick={focusField} className="inline-block py-1.5 font-bold text-alarm">
              {errors[name]}
            </a>
          </li>
        ))}
      </ul>
      {isBeyondVisitor && (
        <p className="mt-2 flex flex-wrap items-center gap-x-4">
          <span>{labels.otherWays}</span>
          {otherWays.map(({ href, text }) => (
            <a key={href} href={href} className="py-2.5 font-bold">
              {text}
            </a>
          ))}
        </p>
      )}
    </div>
  );
}

export function ReceiptBox({ labels, reference, state }: EnquiryFormProps & Receipt): ReactElement {
  return (
    <div role="status" tabIndex={-1} className="rounded border-2 border-link p-5 text-note sm:col-span-2">
      <p className="font-bold">{state === "earlier" ? labels.earlier : labels.received}</p>
      <p translate="no" className={`mt-1 font-bold ${state === "earlier" ? "text-item" : "text-heading"}`}>
        {reference}
      </p>
      {state === "changed" && <p className="mt-3">{labels.changedSince}</p>}
      {state === "sent" && <p className="mt-4 border-t pt-4 font-bold">{labels.nextTitle}</p>}
      {state === "sent" && <p className="mt-1">{labels.next}</p>}
    </div>
  );
}
