import type { MouseEvent, ReactElement } from "react";
import { textNames } from "../fields";
import { type EnquiryFormProps, type Failure, fieldId } from "./enquiry-props";

export interface Receipt {
  reference: string;
  /** `changed`: the visitor typed on while it was being sent. `earlier`: the form has moved on to another message. */
  state: "sent" | "changed" | "earlier";
}

/** Brings the label into view as well, which a jump to the control would not. */
function focusField(event: MouseEvent<HTMLAnchorElement>): void {
  event.preventDefault();
  const control = document.querySelector<HTMLElement>(event.currentTarget.hash);
  control?.parentElement?.scrollIntoView();
  control?.focus({ preventScroll: true });
}

export function ErrorSummary({ labels, otherWays, failure }: EnquiryFormProps & { failure: Failure }): ReactElement {
  const title = failure.isUnconfirmed ? labels.unconfirmed : labels.error;
  const faulty = textNames.filter((name) => failure.errors[name]);
  return (
    <div
      role="alert"
      tabIndex={-1}
      // biome-ignore lint/a11y/noAutofocus: without JavaScript, this is how the summary takes focus
      autoFocus
      className="rounded border-2 border-alarm p-5 text-note sm:col-span-2"
    >
      <p key={title} className="text-item font-bold">
        {title}
      </p>
      <p key={failure.message} className="mt-2">
        {failure.message}
      </p>
      <ul className="mt-2 empty:hidden">
        {faulty.map((name) => (
          <li key={`${name} ${failure.errors[name]}`}>
            <a href={`#${fieldId(name)}`} onClick={focusField} className="inline-block py-1.5 font-bold text-alarm">
              {failure.errors[name]}
            </a>
          </li>
        ))}
      </ul>
      {failure.offersOtherWays && (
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
      <p key={state} className="font-bold">
        {state === "earlier" ? labels.earlier : labels.received}
      </p>
      <p translate="no" className={`mt-1 font-bold ${state === "earlier" ? "text-item" : "text-heading"}`}>
        {reference}
      </p>
      {state === "changed" && <p className="mt-3">{labels.changedSince}</p>}
      {state === "sent" && (
        <div className="mt-4 border-t pt-4">
          <p className="font-bold">{labels.nextTitle}</p>
          <p className="mt-1">{labels.next}</p>
        </div>
      )}
    </div>
  );
}
