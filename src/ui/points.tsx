import checkIcon from "virtual:icon/lucide/check";
import type { ReactElement, ReactNode } from "react";
import { Grid } from "./grid";
import { hyphenated } from "./hyphenated";
import { Icon } from "./icon";
import { ItemTitle } from "./section-head";

// The forms that a list of titles and texts can take.

export interface Point {
  title: string;
  text?: string | undefined;
  /** A word or two above the title. */
  label?: string | undefined;
  icon?: string | undefined;
  /** Follows the text. */
  more?: ReactNode;
}

interface Points {
  items: Point[];
}

function Words({ title, text, label, icon, more }: Point): ReactElement {
  return (
    <>
      {icon && <Icon svg={icon} className="point-icon mb-3" />}
      {label && <p className="eyebrow mb-1.5">{label}</p>}
      <ItemTitle>{title}</ItemTitle>
      {text && <p className="mt-2 max-w-[42em] text-note text-muted">{text}</p>}
      {more}
    </>
  );
}

export function PointGrid({ items }: Points): ReactElement {
  return (
    <Grid className="gap-10">
      {items.map((point) => (
        <li key={point.title} className="relative flex flex-col border-t pt-5">
          <Words {...point} />
        </li>
      ))}
    </Grid>
  );
}

export function CheckedPoints({ items }: Points): ReactElement {
  return (
    <Grid className="gap-x-10 gap-y-7">
      {items.map(({ title, text, label, icon = checkIcon, more }) => (
        <li key={title} className="relative flex gap-3">
          <Icon svg={icon} className="mt-[0.25em] text-link" />
          <div>
            {label && <p className="eyebrow">{label}</p>}
            <h3>{hyphenated(title)}</h3>
            {text && <p className="mt-0.5 text-note text-muted">{text}</p>}
            {more}
          </div>
        </li>
      ))}
    </Grid>
  );
}

/** Title on the left and text on the right, between rules. */
export function RuledList({ items }: Points): ReactElement {
  return (
    <ul className="@container border-b">
      {items.map(({ text, more, ...head }) => (
        <li
          key={head.title}
          className="relative grid items-center gap-x-10 gap-y-2 border-t py-6 @two:grid-cols-[2fr_3fr]"
        >
          <div>
            <Words {...head} />
          </div>
          <div>
            {text && <p className="text-muted">{text}</p>}
            {more}
          </div>
        </li>
      ))}
    </ul>
  );
}

/** Names, each with a line about it. */
export function Glossary({ items }: Points): ReactElement {
  return (
    <dl className="@container border-b text-note">
      {items.map(({ title, text, label, more }) => (
        <div key={title} className="relative grid gap-x-8 border-t py-3 @narrow:grid-cols-[minmax(10rem,1fr)_3fr]">
          <dt className="font-bold">
            {label && <span className="eyebrow block">{label}</span>}
            {hyphenated(title)}
          </dt>
          <dd className="text-muted">
            {text}
            {more}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function NumberedList({ items }: Points): ReactElement {
  return (
    <ol>
      {items.map(({ text, more, icon: _, ...head }, index) => (
        <li
          key={head.title}
          className="relative grid grid-cols-[2.25rem_1fr] items-baseline border-t py-5 sm:grid-cols-[3.5rem_1fr]"
        >
          <span className="text-subheading font-bold text-accent">{index + 1}</span>
          <div>
            <Words {...head} />
            {text && <p className="mt-1.5 max-w-text text-muted">{text}</p>}
            {more}
          </div>
        </li>
      ))}
    </ol>
  );
}

/** Cells that share their frames. */
export function PointTiles({ items }: Points): ReactElement {
  return (
    <Grid className="pl-px pt-px">
      {items.map((point) => (
        <li key={point.title} className="relative -ml-px -mt-px border bg-card p-[24px] lg:p-8">
          <Words {...point} />
        </li>
      ))}
    </Grid>
  );
}

/** Numbers on a line: down the side on a phone, across where there is room. */
export function Steps({ items }: Points): ReactElement {
  return (
    <Grid as="ol" className="@two:gap-y-14">
      {items.map((point, index) => (
        <li key={point.title} className="step">
          <span className="step-number">{index + 1}</span>
          <Words {...point} />
        </li>
      ))}
    </Grid>
  );
}
