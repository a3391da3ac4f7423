import type { ComponentProps, ReactElement, ReactNode } from "react";
import { Band } from "../../ui/band";
import { type Heading, SectionHead } from "../../ui/section-head";

interface TitledBandProps extends Omit<ComponentProps<typeof Band>, "layout"> {
  head: Heading;
  /** A link that follows the heading. */
  action?: ReactNode;
  /** Puts the heading to the left of the content instead of above it. */
  beside?: boolean;
}

/** For a typed page. A section has `Frame` instead. */
export function TitledBand({ head, action, beside, children, ...band }: TitledBandProps): ReactElement {
  return (
    <Band {...band} layout={beside ? "split max-sm:gap-y-6" : "grid gap-6 sm:gap-10 lg:gap-14"}>
      <SectionHead {...head} action={action} />
      {children}
    </Band>
  );
}
