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
  /** Classes for the column, which lay out the children. */
  layout?: string | undefined;
  children: ReactNode;
}

/** One section of a page, from edge to edge, with its content in the column. */
export function Band({ id, tone = "plain", screenOnly, layout, children }: BandProps): ReactElement {
  const look = screenOnly ? `${tones[tone]} print:hidden` : tones[tone];
  return (
    <section id={id} className={`py-16 max-sm:py-12 lg:py-26 print:py-6 ${look}`}>
      <div className={layout ? `column ${layout}` : "column"}>{children}</div>
    </section>
  );
}
