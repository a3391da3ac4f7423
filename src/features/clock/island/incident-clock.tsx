import { type ReactElement, useEffect, useMemo, useState } from "react";
import { flushSync } from "react-dom";
import type { Language } from "../../../i18n/languages";
import type { FieldName } from "../rules/clock";
import { type ClockWords, clockText, fieldLabel, warningsOf } from "../rules/clock-text";
import { type ReportingRule, reportingRules } from "../rules/reporting-rules";
import { ClockForm } from "./clock-form";
import { DeadlineList } from "./deadline-list";
import { FieldLink } from "./field-link";
import { NextDeadline } from "./next-deadline";
import { OfflineCopy, type OfflineCopyProps } from "./offline-copy";
import { PrintedDeadlines } from "./printed-deadlines";
import { ClockContext, useClock } from "./use-clock";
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

/** Reasons to doubt the deadlines, and the answers that must be corrected. */
function Notices(): ReactElement | undefined {
  const { text, clock, now } = useClock();
  const warnings = clock.schedule ? warningsOf(clock.schedule, now, text) : [];
  const problems = Object.entries(clock.problems);
  if (warnings.length + problems.length === 0) return undefined;
  return (
    <div role="alert" className="grid gap-2 rounded border-2 border-alarm bg-card p-5 text-note">
      <h3 className="text-item">{clock.schedule ? text.t.warnings.title() : text.t.problems.title()}</h3>
      {warnings.map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
      {problems.map(([name, problem]) => (
        <p key={name} className="grid justify-items-start">
          <FieldLink name={name as FieldName}>{fieldLabel(name as FieldName, text)}</FieldLink>
          {text.t.problems[problem]()}
        </p>
      ))}
    </div>
  );
}

interface RuleListProps {
  title: string;
  rules: readonly ReportingRule[];
  describe: (rule: ReportingRule) => string;
}

function RuleList({ title, rules, describe }: RuleListProps): ReactElement {
  const { reporting } = useClock().text;
  return (
    <div>
      <h3 className="mb-4 text-item">{title}</h3>
      <dl>
        {rules.map((rule) => (
          <div key={rule} className="grid gap-x-8 gap-y-1 border-t py-4 md:grid-cols-[13rem_1fr]">
            <dt className="font-bold">{reporting.rules[rule].name}</dt>
            <dd className="text-note text-muted">{describe(rule)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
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
