import type { ReactElement } from "react";
import { ItemTitle } from "./section-head";

interface Step {
  title: string;
  text: string;
  when?: string;
}

/** Numbered stations on a line: down the side on a phone, across on a wide screen. */
export function Steps({ items }: { items: Step[] }): ReactElement {
  return (
    <ol className={`grid md:gap-y-14 ${items.length === 4 ? "md:grid-cols-2 lg:grid-cols-4" : "md:grid-cols-3"}`}>
      {items.map(({ title, text, when }, index) => (
        <li
          key={title}
          className="relative ml-5 border-l border-edge pb-10 pl-9 max-md:last:border-transparent max-md:last:pb-0 md:ml-0 md:mt-5 md:border-l-0 md:border-t md:pb-0 md:pl-0 md:pr-10 md:pt-10"
        >
          <span className="absolute -left-5 top-0 grid size-10 place-items-center rounded-full bg-highlight text-note font-bold text-on-highlight md:-top-5 md:left-0">
            {index + 1}
          </span>
          {when && <p className="eyebrow mb-1.5">{when}</p>}
          <ItemTitle>{title}</ItemTitle>
          <p className="mt-2 text-note text-muted">{text}</p>
        </li>
      ))}
    </ol>
  );
}
