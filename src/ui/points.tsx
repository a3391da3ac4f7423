import type { ReactElement } from "react";
import { Icon } from "./icon";
import { ItemTitle } from "./section-head";

// The forms that a list of titles and texts can take.

interface Point {
  title: string;
  text: string;
}

const columnClasses = {
  2: "gap-y-9 sm:grid-cols-2",
  3: "gap-y-10 sm:grid-cols-2 lg:grid-cols-3",
  4: "gap-y-10 sm:grid-cols-2 lg:grid-cols-4",
};

type Columns = keyof typeof columnClasses;

/** Three, unless two or four give full rows. */
const columnsFor = (count: number): Columns => (count % 4 === 0 ? 4 : count === 2 ? 2 : 3);

export function PointGrid({
  items,
  columns,
}: {
  items: (Point & { icon?: string })[];
  columns?: Columns;
}): ReactElement {
  return (
    <ul className={`grid content-start gap-x-10 ${columnClasses[columns ?? columnsFor(items.length)]}`}>
      {items.map(({ title, text, icon }) => (
        <li key={title} className="border-t pt-5">
          {icon && <Icon svg={icon} className="point-icon mb-3" />}
          <ItemTitle>{title}</ItemTitle>
          <p className="mt-2 text-note text-muted">{text}</p>
        </li>
      ))}
    </ul>
  );
}

/** Title on the left and text on the right, between rules. */
export function RuledList({ items }: { items: (Point & { eyebrow?: string })[] }): ReactElement {
  return (
    <ul className="self-start border-b">
      {items.map(({ title, text, eyebrow }) => (
        <li key={title} className="grid items-center gap-x-10 gap-y-2 border-t py-6 md:grid-cols-[2fr_3fr]">
          <div>
            {eyebrow && <p className="eyebrow mb-1.5">{eyebrow}</p>}
            <ItemTitle>{title}</ItemTitle>
          </div>
          <p className="text-muted">{text}</p>
        </li>
      ))}
    </ul>
  );
}

export function NumberedList({ items }: { items: Point[] }): ReactElement {
  return (
    <ol className="self-start">
      {items.map(({ title, text }, index) => (
        <li key={title} className="grid grid-cols-[2.25rem_1fr] items-baseline border-t py-5 sm:grid-cols-[3.5rem_1fr]">
          <span className="text-subheading font-bold text-accent">{index + 1}</span>
          <div>
            <ItemTitle>{title}</ItemTitle>
            <p className="mt-1.5 max-w-text text-muted">{text}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}

/** Cells in one ruled frame. */
export function PointTiles({ items }: { items: Point[] }): ReactElement {
  const columns = items.length % 3 === 0 ? "lg:grid-cols-3" : "lg:grid-cols-4";
  return (
    <ul className={`grid border-l border-t sm:grid-cols-2 ${columns}`}>
      {items.map(({ title, text }) => (
        <li key={title} className="border-b border-r bg-card p-6 lg:p-8">
          <ItemTitle>{title}</ItemTitle>
          <p className="mt-2 text-note text-muted">{text}</p>
        </li>
      ))}
    </ul>
  );
}

/** Numbers on a line: down the side on a phone, across on a wide screen. */
export function Steps({ items }: { items: (Point & { when?: string })[] }): ReactElement {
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
