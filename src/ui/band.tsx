import type { ReactElement, ReactNode } from "react";

// Neighbours of one tone share one gap.
const tones = { plain: "plain-band", tint: "tint-band", dark: "dark-band" };

export type Tone = keyof typeof tones;

interface BandProps {
  id?: string | undefined;
  tone?: Tone | undefined;
  /** Leaves the band out of a printout. */
  screenOnly?: boolean;
  /** Classes for the column, which lay out the children. */
  layout?: string | undefined;
  children: ReactNode;
}

/** One stripe of a page, from edge to edge, with its content in the column. */
export function Band({ id, tone = "plain", screenOnly, layout, children }: BandProps): ReactElement {
  return (
    <section id={id} className={`band ${tones[tone]}${screenOnly ? " print:hidden" : ""}`}>
      <div className={layout ? `column ${layout}` : "column"}>{children}</div>
    </section>
  );
}
