import type { ReactElement } from "react";
import { type PageTools, useSite } from "../../../pages/use-site";
import { answerTo } from "../../../site/answers";
import type { Check } from "../rules/nis2-check";
import { type FigureName, figureNames } from "../rules/nis2-terms";
import { figureText } from "./check-words";

type Question = keyof Check["problems"];

export interface Asked {
  check: Check;
  query: URLSearchParams;
}

export function problemText(name: Question, { check, query }: Asked, { t }: PageTools): string | undefined {
  const words = t.compliance.problems;
  const problem = check.problems[name];
  if (name === "sector") return problem && words.sector();
  if (typeof problem !== "object") return problem && words[problem]();
  return "readings" in problem ? words[problem.kind]({ typed: answerTo(query, name) }) : words[problem.kind]();
}

/** A link for each number that may have been meant. */
function Readings({ name, check, query }: Asked & { name: FigureName }): ReactElement | undefined {
  const tools = useSite();
  const problem = check.problems[name];
  if (!problem || !("readings" in problem)) return undefined;
  const links = problem.readings.map((reading) => {
    // A fourth decimal keeps 1.234 from being asked about again.
    const plain = String(reading).replace(/\.\d{3}$/, "$&0");
    const answered = new URLSearchParams(query);
    answered.set(name, (tools.language === "no" ? plain.replace(".", ",") : plain) + (name === "staff" ? "" : " m"));
    return (
      <a
        key={reading}
        href={tools.to(`/compliance/check?${answered}#answer`)}
        className="button-secondary min-h-11 px-4"
      >
        {name === "staff" && Number.isInteger(reading) ? reading : figureText(name, reading, tools)}
      </a>
    );
  });
  return <p className="unless-stale actions mt-3">{links}</p>;
}

/** What must be settled before there is an answer. */
export function Questions(asked: Asked): ReactElement {
  const tools = useSite();
  const { compliance } = tools.t;
  const labelOf = (name: Question): string => compliance[name === "designated" ? "designation" : name]();
  return (
    <div role="alert" className="rounded border-2 border-alarm p-5">
      <h2 className="text-item">{compliance.problems.title()}</h2>
      <ul className="mt-2 grid gap-3">
        {(Object.keys(asked.check.problems) as Question[]).map((name) => {
          const figure = figureNames.find((figureName) => figureName === name);
          return (
            <li key={name}>
              <a href={`#${name}`} className="inline-block py-2 font-bold text-alarm">
                {labelOf(name)}
              </a>
              <p className="text-note">{problemText(name, asked, tools)}</p>
              {figure && <Readings name={figure} {...asked} />}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
