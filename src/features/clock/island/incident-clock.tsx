import { type ReactElement, useEffect, useMemo, useState } from "react";
import { type ClockWords, clockText } from "../rules/clock-text";
import { ClockContext } from "./clock-context";
import { ClockForm } from "./clock-form";
import { DeadlineList } from "./deadline-list";
import { NextDeadline } from "./next-deadline";
import { OfflineCopy, type OfflineCopyProps } from "./offline-copy";
import { PrintedDeadlines } from "./printed-deadlines";
import { ProblemList } from "./problem-list";
import { RuleList } from "./rule-list";
import { useClock } from "./use-clock";

interface IncidentClockProps {
  words: ClockWords;
  /** The page's own path, in its language. */
  path: string;
  query: string;
  /** The server's time, for the first countdown. */
  renderedAt: number;
  offline: Omit<OfflineCopyProps, "path">;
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

export function IncidentClock({ words, path, query, renderedAt, offline }: IncidentClockProps): ReactElement {
  const text = useMemo(() => clockText(words), [words]);
  const state = useClock(query, path);
  const now = useNow();
  const [editing, setEditing] = useState(false);
  // Focus moves after the render that unfolds the form. An object, so that asking twice moves it twice.
  const [destination, setDestination] = useState<{ id: string }>();
  const { schedule } = state.clock;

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
    <ClockContext value={{ ...state, text, goTo, now: now ?? renderedAt, ready: now !== undefined }}>
      <div className="split print:hidden">
        <ClockForm
          key={state.initial}
          path={path}
          folded={schedule !== undefined && !editing}
          onUse={() => setEditing(true)}
        />
        <div id="deadlines" tabIndex={-1} className="grid content-start gap-8 outline-none">
          <p className="if-stale panel font-bold">{text.t.stale()}</p>
          <div className="unless-stale grid gap-8">
            {schedule ? <NextDeadline schedule={schedule} path={path} /> : <ProblemList path={path} />}
            <p className="border-l-3 border-alarm pl-4 text-note">{text.reporting.sooner}</p>
            {schedule && <DeadlineList schedule={schedule} />}
          </div>
          <RuleList />
        </div>
      </div>
      <OfflineCopy {...offline} path={path} />
      <PrintedDeadlines />
    </ClockContext>
  );
}
