import xIcon from "virtual:icon/lucide/x";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { Icon } from "../../ui/icon";
import type { Labels } from "./enquiry-props";

const shownMs = 5000;
const removedAfterMs = 1_000_000;
const swipePx = 50;

export type ToastMessage = { title: string; description: string; destructive?: boolean };

/** A new message replaces the one before. */
export function Toast({ message, labels }: { message: ToastMessage | undefined; labels: Labels }): ReactElement {
  const region = useRef<HTMLElement>(null);
  const cameFrom = useRef<HTMLElement | null>(null);
  const swipeStart = useRef(Infinity);
  const [dismissed, setDismissed] = useState<ToastMessage>();
  const [removed, setRemoved] = useState<ToastMessage>();

  function dismiss(): void {
    if (region.current?.matches(":focus-within")) cameFrom.current?.focus({ preventScroll: true });
    setDismissed(message);
  }

  useEffect(() => {
    if (!message) return;
    const dismissUnlessHeld = () => region.current?.matches(":hover, :focus-within") || setDismissed(message);
    const timer =
      message === dismissed ? setTimeout(setRemoved, removedAfterMs, message) : setInterval(dismissUnlessHeld, shownMs);
    return () => clearTimeout(timer);
  }, [message, dismissed]);

  useEffect(() => {
    const focusOnF8 = ({ key }: KeyboardEvent) => key === "F8" && region.current?.focus();
    addEventListener("keydown", focusOnF8);
    return () => removeEventListener("keydown", focusOnF8);
  }, []);

  return (
    <section
      ref={region}
      aria-label={labels.notifications}
      aria-live="polite"
      tabIndex={-1}
      className="toast-region"
      onFocus={({ currentTarget, relatedTarget }) => {
        if (!currentTarget.contains(relatedTarget)) cameFrom.current = relatedTarget as HTMLElement | null;
      }}
      onPointerDown={({ clientX }) => (swipeStart.current = clientX)}
      onPointerMove={({ buttons, clientX }) => buttons && clientX - swipeStart.current >= swipePx && dismiss()}
      onKeyDown={({ key }) => key === "Escape" && dismiss()}
    >
      {message && message !== removed && (
        <div
          key={message.description}
          hidden={message === dismissed}
          className={`toast dark-band relative rounded border border-l-4 py-4 pl-5 pr-14 ${message.destructive ? "border-alarm" : "border-highlight"}`}
        >
          <p className={`font-bold leading-snug ${message.destructive ? "text-alarm" : ""}`}>{message.title}</p>
          <p className="mt-1 text-note text-muted">{message.description}</p>
          <button
            type="button"
            aria-label={labels.close}
            onClick={dismiss}
            className="icon-button absolute right-1 top-1"
          >
            <Icon svg={xIcon} />
          </button>
        </div>
      )}
    </section>
  );
}
