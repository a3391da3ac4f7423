import { type ReactElement, useEffect, useMemo, useState } from "react";
import type { Language } from "../../../i18n/languages";
import { incidentPath } from "../offline/saved-pages";
import { type ClockWords, clockText } from "../rules/clock-text";
import { reportingRules } from "../rules/reporting-rules";
import { ClockContext } from "./clock-context";
import { ClockForm } from "./clock-form";
import { DeadlineList } from "./deadline-list";
import { NextDeadline } from "./next-deadline";
import { Notices } from "./notices";
import { OfflineCopy, type OfflineCopyProps } from "./offline-copy";
import { PrintedDeadlines } from "./printed-deadlines";
import { RuleList } from "./rule-list";
import { useClock } from "./use-clock";

interface IncidentClockProps {
  words: ClockWords;
  language: Language;
  query: string;
  /** The server's time, for the first countdown. */
  renderedAt: number;
  zones: string[];
  offline: OfflineCopyProps;
}

const tickMs = 5000;

/** The device's time, once there is a device. It is read at each render, as "Now" must not lie ahead of it. */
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

/** The times go into the URL, and a browser would send all of that with each link that it follows or prefetches. */
function keepQueryOutOfReferer(): void {
  document.head.appendChild(
    Object.assign(document.createElement("meta"), { name: "referrer", content: "strict-origin" }),
  );
}

function focusOn(id: string): void {
  const element = document.getElementById(id);
  element?.closest("details")?.setAttribute("open", "");
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: id === "deadlines" ? "start" : "center" });
}

export function IncidentClock({
  words,
  language,
  query,
  renderedAt,
  zones,
  offline,
}: IncidentClockProps): ReactElement {
  const text = useMemo(() => clockText(words), [words]);
  const path = incidentPath(language);
  const state = useClock(query, path);
  const now = useNow();
  const [editing, setEditing] = useState(new URLSearchParams(query).has("edit"));
  // Focus moves after the render that unfolds the form. An object, so that asking twice moves it twice.
  const [destination, setDestination] = useState<{ id: string }>();
  const ready = now !== undefined;
  // Only the script keeps the deadlines in step with the form. Without it, a page offers one or the other.
  const schedule = ready || !editing ? state.clock.schedule : undefined;
  const isLocked = schedule !== undefined && !ready;
  const { t, reporting } = text;

  useEffect(keepQueryOutOfReferer, []);
  useEffect(() => {
    if (state.initial !== query) focusOn("deadlines");
  }, [state.initial, query]);

  useEffect(() => {
    if (destination) focusOn(destination.id);
  }, [destination]);

  const goTo = (id: string): void => {
    setEditing(id !== "deadlines");
    setDestination({ id });
  };

  return (
    <ClockContext value={{ ...state, text, language, path, goTo, now: now ?? renderedAt, ready, isLocked }}>
      <div className={`split print:hidden ${isLocked ? "[@media(scripting:none)]:block" : ""}`}>
        {/* On a phone the form gives way to the deadlines until the visitor wants to change it. */}
        <div
          inert={isLocked}
          className={`${isLocked ? "needs-script" : ""} ${schedule && !editing ? "max-lg:hidden" : ""}`}
        >
          <ClockForm key={state.initial} zones={zones} onUse={() => setEditing(true)} />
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
