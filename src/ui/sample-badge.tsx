import type { ReactElement } from "react";

export function SampleBadge({ label, meaning }: { label: string; meaning: string }): ReactElement {
  return (
    <span data-sample="" title={meaning} className="sample-mark">
      {label}
      <span className="sr-only">{`: ${meaning}`}</span>
    </span>
  );
}
