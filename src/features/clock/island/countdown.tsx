import type { ReactElement } from "react";
import { timeLeft } from "../rules/clock-text";
import { type Deadline, standingOf } from "../rules/deadlines";
import { useClock } from "./use-clock";

/** Plain text outside any live region, so that a screen reader reads it only when asked. */
export function Countdown({ deadline, className }: { deadline: Deadline; className: string }): ReactElement {
  const { text, now } = useClock();
  const colour = standingOf(deadline, now) === "overdue" ? "text-alarm" : "";
  return (
    <p data-countdown="" className={`font-bold [word-spacing:0.08em] ${colour} ${className}`}>
      {timeLeft(deadline, now, text)}
      <noscript className="block text-small font-normal text-muted">{text.t.whenLoaded()}</noscript>
    </p>
  );
}
