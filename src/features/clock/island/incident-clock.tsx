import { type ReactElement, useEffect, useMemo, useState } from "react";
import { flushSync } from "react-dom";
import type { Language } from "../../../i18n/languages";
import { type ClockWords, clockText } from "../rules/clock-text";
import { reportingRules } from "../rules/reporting-rules";
import { ClockForm } from "./clock-form";
import { DeadlineList } from "./deadline-list";
import { NextDeadline } from "./next-deadline";
import { Notices } from "./notices";
import { OfflineCopy, type OfflineCopyProps } from "./offline-copy";
import { PrintedDeadlines } from "./printed-deadlines";
import { RuleList } from "./rule-list";
import { ClockContext } from "./use-clock";
import { useClockForm } from "./use-clock-form";

interface IncidentClockProps {
  words: ClockWords;
  language: Language;
  path: string;
  query: string;
  /** The server's time, for the first countdown. */
  renderedAt: number;
  zones: string[];
  offline: OfflineCopyProps;
}

const tickMs = 5000;

/** The browser's time, after hydration. It is read at each render, so that a time set with "Now" is never ahead of it. */
function useNow(): number | undefined {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const tick = (): void => setTicks((count) => count + 1);
    tick();
    const timer = setInterval(tick, tickMs);
    return () => clearInterval(timer);
  }, []);
  return ticks > 0 ? Date.now() : undefined;
}

function focusOn(id: string): void {
  const element = document.getElementById(id);
  element?.closest("details")?.setAttribute("open", "");
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: id === "deadlines" ? "start" : "center" });
}

export function IncidentClock(props: IncidentClockProps): ReactElement {
  const { words, language, path, query, renderedAt, zones, offline } = props;
  const text = useMemo(() => clockText(words), [words]);
  const state = useClockForm(query, path);
  const now = useNow();
  const [editing, setEditing] = useState(state.initial.has("edit"));
  const isLive = now !== undefined;
  // Only the script keeps the deadlines in step with the form. Without it, a page offers one or the other.
  const schedule = isLive || !editing ? state.clock.schedule : undefined;
  const isLocked = schedule !== undefined && !isLive;
  const { t, reporting } = text;

  // The saved copy starts with no deadlines. Move to them once it has read its URL.
  useEffect(() => {
    if (String(state.initial) !== query) focusOn("deadlines");
  }, [state.initial, query]);

  function goTo(id: string): void {
    flushSync(() => setEditing(id !== "deadlines"));
    focusOn(id);
  }

  return (
    <ClockContext value={{ ...state, text, language, path, goTo, now: now ?? renderedAt, isLive, isLocked }}>
      {/* Keeps the times out of Referer. Only once there are any, as Referer also carries the campaign. */}
      {isLive && String(state.query) && <meta name="referrer" content="strict-origin" />}
      <div className={`split print:hidden ${isLocked ? "[@media(scripting:none)]:block" : ""}`}>
        {/* On a phone the form gives way to the deadlines until the visitor wants to change it. */}
        <div
          inert={isLocked}
          className={`${isLocked ? "needs-script" : ""} ${schedule && !editing ? "max-lg:hidden" : ""}`}
        >
          <ClockForm key={String(state.initial)} zones={zones} onUse={() => setEditing(true)} />
        </div>
        <div id="deadlines" tabIndex={-1} className="grid content-start gap-8 outline-none">
          <Notices />
          {schedule && <NextDeadline schedule={schedule} />}
          <p className="border-l-3 border-alarm pl-4 text-note">{reporting.sooner}</p>
          {schedule && <DeadlineList schedule={schedule} />}
          {schedule && (
            <RuleList title={t.alsoTell()} rules={state.clock.rules} describe={(rule) => reporting.alsoTell[rule]} />
          )}
          <RuleList
            title={t.whoIsCovered()}
            rules={reportingRules}
            describe={(rule) => reporting.rules[rule].appliesIf}
          />
        </div>
      </div>
      <OfflineCopy {...offline} />
      <PrintedDeadlines />
    </ClockContext>
  );
}
