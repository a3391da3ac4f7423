import type { ReactElement, ReactNode } from "react";

const tones = {
  // Two plain bands in a row share one gap.
  plain: "plain [.plain+&]:pt-0",
  tint: "bg-tint",
  dark: "dark-band",
};

interface BandProps {
  id?: string;
  tone?: keyof typeof tones;
  /** Leaves the band out of a printout. */
  screenOnly?: boolean;
  children: ReactNode;
}

/** One section of a page, from edge to edge, with its content in the column. */
export function Band({ id, tone = "plain", screenOnly, children }: BandProps): ReactElement {
  return (
    <section
      id={id}
      className={`py-16 max-sm:py-12 lg:py-26 print:py-6 ${tones[tone]}${screenOnly ? " print:hidden" : ""}`}
    >
      <div className="column">{children}</div>
    </section>
  );
}
