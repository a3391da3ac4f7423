import checkIcon from "virtual:icon/lucide/check";
import xIcon from "virtual:icon/lucide/x";
import type { ReactElement } from "react";
import { Icon } from "./icon";

const marks = {
  tick: <Icon svg={checkIcon} className="mt-[0.25em] text-link" />,
  cross: <Icon svg={xIcon} className="mt-[0.25em] text-alarm" />,
};

export function Checklist({ items, mark = "tick" }: { items: string[]; mark?: keyof typeof marks }): ReactElement {
  return (
    <ul className="grid content-start gap-3">
      {items.map((item) => (
        <li key={item} className="flex gap-3">
          {marks[mark]}
          <span>{item}</span>
        </li>
      ))}
    </ul>
  );
}
