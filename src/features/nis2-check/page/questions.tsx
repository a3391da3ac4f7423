import type { ReactElement } from "react";
import { type PageTools, useSite } from "../../../pages/use-site";
import type { Check, Question } from "../rules/nis2-check";
import type { FigureName } from "../rules/nis2-terms";
import { figureText } from "./check-words";

export interface CheckProps {
  check: Check;
  query: URLSearchParams;
}

export function problemText(name: Question, check: Check, tools: PageTools): string | undefined {
  const { compliance } = tools.t;
  const problem = check.problems[name];
  if (problem !== "implausible") return problem && compliance.problems[problem]();
  return compliance.implausible({ sum: figureText(name as FigureName, check, tools) ?? "" });
}

/** What must be settled before there is an answer. Only its own button sends `confirmed`, so a later change is checked again. */
export function Questions({ check }: { check: Check }): ReactElement {
  const tools = useSite();
  const { compliance } = tools.t;
  const names = Object.keys(check.problems) as Question[];
  return (
    <div
      role="alert"
      className="grid justify-items-start gap-3 self-start rounded border-2 border-alarm p-5 lg:order-last"
    >
      <h2 className="text-item">{compliance.problems.title()}</h2>
      {names.map((name) => (
        <p key={name} className="grid justify-items-start text-note">
          <a href={`#${name}`} className="arrow-link text-alarm underline">
            {compliance[name === "designated" ? "designation" : name]()}
          </a>
          {problemText(name, check, tools)}
        </p>
      ))}
      {names.every((name) => check.problems[name] === "implausible") && (
        <>
          {/* Enter presses a form's first button, and that must not be the one that confirms. */}
          <button type="submit" form="check" tabIndex={-1} aria-hidden="true" className="sr-only" />
          <button type="submit" form="check" name="confirmed" value="yes" className="button-secondary">
            {compliance.confirm()}
          </button>
        </>
      )}
    </div>
  );
}
