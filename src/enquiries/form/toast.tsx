import xIcon from "virtual:icon/lucide/x";
import { type PointerEvent, type ReactElement, useEffect, useRef, useState } from "react";
import { Icon } from "../../ui/icon";
import type { EnquiryFormProps } from "./enquiry-props";

const shownMs = 5000;
const removedAfterMs = 1_000_000;
const swipePx = 50;

export interface ToastMessage {
  title: string;
  description: string;
  destructive: boolean;
}

/** A new message replaces the one before. */
export function Toast({
  message,
  labels,
}: { message?: ToastMessage } & Pick<EnquiryFormProps, "labels">): ReactElement {
  const region = useRef<HTMLElement>(null);
  const cameFrom = useRef<HTMLElement | null>(null);
  const swipeStart = useRef<number>(undefined);
  const [dismissed, setDismissed] = useState<ToastMessage>();
  const [removed, setRemoved] = useState<ToastMessage>();
  const [held, setHeld] = useState(false);
  const open = message !== dismissed;

  const dismiss = (): void => {
    if (region.current?.contains(document.activeElement)) cameFrom.current?.focus({ preventScroll: true });
    setDismissed(message);
    setHeld(false);
  };

  useEffect(() => {
    if (!message || (open && held)) return;
    const timer = open ? setTimeout(setDismissed, shownMs, message) : setTimeout(setRemoved, removedAfterMs, message);
    return () => clearTimeout(timer);
  }, [message, open, held]);

  useEffect(() => {
    const focusOnF8 = ({ key }: KeyboardEvent): void => {
      if (key === "F8") region.current?.focus();
    };
    addEventListener("keydown", focusOnF8);
    return () => removeEventListener("keydown", focusOnF8);
  }, []);

  const endSwipe = ({ clientX }: PointerEvent): void => {
    if (clientX - (swipeStart.current ?? clientX) >= swipePx) dismiss();
    swipeStart.current = undefined;
  };

  return (
    <section
      ref={region}
      aria-label={labels.notifications}
      aria-live="polite"
      tabIndex={-1}
      className="toast-region"
      onFocus={({ relatedTarget }) => {
        if (!region.current?.contains(relatedTarget)) cameFrom.current = relatedTarget as HTMLElement | null;
        setHeld(true);
      }}
      onBlur={() => setHeld(false)}
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={(event) => {
        endSwipe(event);
        setHeld(false);
      }}
      onPointerDown={({ clientX }) => {
        swipeStart.current = clientX;
      }}
      onPointerUp={endSwipe}
      onKeyDown={({ key }) => key === "Escape" && dismiss()}
    >
      {message && message !== removed && (
        <div
          hidden={!open}
          className={`toast dark-band relative rounded border border-l-4 py-4 pl-5 pr-14 ${message.destructive ? "border-alarm" : "border-highlight"}`}
        >
          <p key={message.title} className={`font-bold leading-snug ${message.destructive ? "text-alarm" : ""}`}>
            {message.title}
          </p>
          <p key={message.description} className="mt-1 text-note text-muted">
            {message.description}
          </p>
          <button
            type="button"
            aria-label={labels.close}
            onClick={dismiss}
            className="absolute right-1 top-1 grid size-11 place-items-center"
          >
            <Icon svg={xIcon} />
          </button>
        </div>
      )}
    </section>
  );
}
