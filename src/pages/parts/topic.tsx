import type { ComponentProps, ReactElement, ReactNode } from "react";
import { Band } from "../../ui/band";
import { SectionHead } from "../../ui/section-head";

type TopicProps = Omit<ComponentProps<typeof Band>, "children"> & {
  head: Omit<ComponentProps<typeof SectionHead>, "children">;
  /** A link that follows the heading. */
  action?: ReactNode;
  /** Puts the heading to the left of the content instead of above it. */
  beside?: boolean;
  children: ReactNode;
};

/** A band with a heading. */
export function Topic({ head, action, beside, children, ...band }: TopicProps): ReactElement {
  return (
    <Band {...band}>
      <div className={beside ? "split max-sm:gap-y-6" : "grid gap-6 sm:gap-10 lg:gap-14"}>
        <SectionHead {...head}>{action}</SectionHead>
        {children}
      </div>
    </Band>
  );
}
