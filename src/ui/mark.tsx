import type { ReactElement } from "react";
import { markShapes } from "./mark-shapes";

export function Mark({ className }: { className: string }): ReactElement {
  return (
    <svg viewBox="0 0 32 32" aria-hidden="true" className={className}>
      <path className="fill-highlight" d={markShapes.flame} />
      <path fill="currentColor" d={markShapes.stones} />
    </svg>
  );
}
