import type { ReactElement } from "react";
import { useSite } from "../../../pages/use-site";

/** What stands above the deadlines on paper. */
export function SheetHead(): ReactElement {
  const { company, page } = useSite().site;
  const { hero, nationalLine, lifeAtRisk, firstSteps, avoid } = page("incident");
  const line = company.incidentLine;
  return (
    <div className="hidden gap-1.5 print:grid">
      <p className="text-item font-bold">{`${hero.title} ${company.name} ${(line ?? company).phone}`}</p>
      <p>{`${line ? `${line.hours}. ` : ""}${nationalLine.name}: ${nationalLine.phone}. ${lifeAtRisk}`}</p>
      <div className="grid grid-cols-[4fr_3fr] gap-6">
        <ol className="grid content-start gap-0.5">
          {firstSteps.items.map(({ title, text }, index) => (
            <li key={title}>
              <strong>{`${index + 1}. ${title}. `}</strong>
              {text}
            </li>
          ))}
        </ol>
        <ul className="grid content-start gap-0.5">
          {avoid.items.map((item) => (
            <li key={item}>{`× ${item}`}</li>
          ))}
        </ul>
      </div>
    </div>
  );
}

// More than ever fit: the log takes what the text leaves of a Letter sheet, which is shorter than A4.
const logLines = Array.from({ length: 26 }, (_, line) => line);

export function SheetLog(): ReactElement {
  const { log } = useSite().t.incident;
  return (
    <div className="hidden grow basis-16 [contain:strict] print:block">
      <p className="grid grid-cols-[7rem_1fr_8rem] border-b-2 border-ink pb-1 font-bold">
        <span>{`${log.title()}: ${log.time()}`}</span>
        <span>{log.event()}</span>
        <span>{log.who()}</span>
      </p>
      {logLines.map((line) => (
        <div key={line} className="h-8 border-b border-edge" />
      ))}
    </div>
  );
}
